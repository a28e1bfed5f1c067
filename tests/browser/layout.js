/**
 * What is out of view, covered, spilt or sideways on the screen that is on show.
 * @param {Element} root
 * @param {{ outOfView: (root: Element, selector: string) => string[], mayScroll: boolean }} given
 *   With `mayScroll`, scrolling down to something is allowed.
 * @returns {string[]}
 */
(root, { outOfView, mayScroll }) => {
  const SLACK = 2; // pixels
  const QUESTION = ".talk .what, .talk .task, .talk .hint, [data-refusal] p";
  const BUTTONS = `.controls button, .prompt .actions button, .talk .outcomes:not(.many) button,
    .answers button, .exercise > .actions button, .bar button, .zoom button, .dialog [data-autofocus]`;
  const PIECES = `.seat[data-follow] :is([data-choice], .token.acting), .comparing .token.acting,
    .lit[aria-pressed], .tray`;
  // Rows of chips, of players and of rounds are strips to swipe, and they show it by a cut-off end.
  const STRIPS = ".chips, .roster, .rounds";

  const scope = root.querySelector(".dialog") ?? root;
  /** @param {string} selector */
  const shown = (selector) =>
    [...scope.querySelectorAll(selector)].filter(
      (each) => each.checkVisibility() && !each.closest(".unseen"),
    );
  /** @param {Element} part */
  const named = (part) =>
    `${part.tagName}.${part.getAttribute("class") ?? part.getAttribute("data-action")}`;

  /** @param {Element} control */
  const spills = (control) => {
    const box = control.getBoundingClientRect();
    const texts = document.createTreeWalker(control, NodeFilter.SHOW_TEXT);
    for (let text = texts.nextNode(); text; text = texts.nextNode()) {
      const holder = /** @type {Element} */ (text.parentElement);
      const { textOverflow, opacity } = getComputedStyle(holder);
      const isUnseen = !holder.checkVisibility({ opacityProperty: true }) || opacity === "0";
      if (isUnseen || textOverflow === "ellipsis" || holder.closest("svg")) continue;
      const range = document.createRange();
      range.selectNode(text);
      const { left, right, top, bottom, width } = range.getBoundingClientRect();
      const over = [box.left - left, right - box.right, box.top - top - 2, bottom - box.bottom - 2];
      if (width && Math.max(...over) > SLACK) return true;
    }
    return false;
  };

  /** @param {Element} part */
  const goesSideways = (part) =>
    part.scrollWidth > part.clientWidth + SLACK &&
    /auto|scroll/.test(getComputedStyle(part).overflowX) &&
    !part.matches(STRIPS);

  /** @param {Element} part */
  const sticksOut = (part) => {
    const { left, right } = part.getBoundingClientRect();
    return (left < -SLACK || right > innerWidth + SLACK) && !part.closest(`${STRIPS}, .map`);
  };

  const needed = (mayScroll ? [] : shown(`${QUESTION}, ${BUTTONS}, ${PIECES}`)).filter(
    (each) => !each.closest(".over .board"), // the ending takes its place
  );
  for (const each of needed) each.setAttribute("data-needed", "");
  const hidden = outOfView(scope, "[data-needed]");
  for (const each of needed) each.removeAttribute("data-needed");
  const controls = shown("button, .upload, a.plain");
  return [
    ...hidden.map((each) => `out of view: ${each}`),
    ...controls.filter(spills).map((each) => `spills: ${named(each)}`),
    ...controls.filter(sticksOut).map((each) => `off the side: ${named(each)}`),
    ...[...shown("div, section, nav, ul"), scope]
      .filter(goesSideways)
      .map((each) => `sideways: ${named(each)}`),
    ...(document.documentElement.scrollWidth > innerWidth ? ["sideways: the page"] : []),
  ];
};
