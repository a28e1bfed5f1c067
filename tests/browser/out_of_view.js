/**
 * Describes each element that matches a selector and is clipped, off the screen or covered.
 * @param {Element} root
 * @param {string} selector
 * @returns {string[]}
 */
(root, selector) => {
  const SLACK = 2; // pixels
  /** @param {Element} part */
  const cutOff = (part) => {
    const box = part.getBoundingClientRect();
    const windows = [new DOMRect(0, 0, innerWidth, innerHeight)];
    for (let outer = part.parentElement; outer; outer = outer.parentElement) {
      if (getComputedStyle(outer).overflow !== "visible")
        windows.push(outer.getBoundingClientRect());
    }
    return Math.max(
      ...windows.flatMap(({ top, right, bottom, left }) => [
        top - box.top,
        box.right - right,
        box.bottom - bottom,
        left - box.left,
      ]),
    );
  };
  /** @param {Element} part */
  const isCovered = (part) => {
    const { x, width, bottom } = part.getBoundingClientRect();
    return (
      part.matches("button") && !part.contains(document.elementFromPoint(x + width / 2, bottom - 4))
    );
  };
  return [...root.querySelectorAll(selector)]
    .filter((part) => !part.checkVisibility() || cutOff(part) > SLACK || isCovered(part))
    .map(
      (part) => `${part.tagName}.${part.getAttribute("class")} by ${Math.round(cutOff(part))}px`,
    );
};
