// Styles go into the page once, however many widgets carry them, and always in the same order.

/**
 * @param {Element} host
 * @param {{ rank: number, text: string }[]} sheets
 */
export function addSheets(host, sheets) {
  // Our text is sized in rem, which the classic notebook shrinks and does not use.
  if (document.body.matches(".notebook_app")) document.documentElement.style.fontSize = "100%";
  const top = host.getRootNode();
  const parent = top instanceof ShadowRoot ? top : document.head;
  for (const { rank, text } of sheets) {
    const present = [...parent.querySelectorAll("style[data-paso-sheet]")];
    const next = present.find((each) => Number(each.getAttribute("data-paso-sheet")) >= rank);
    let style = next;
    if (style?.getAttribute("data-paso-sheet") !== String(rank)) {
      style = parent.insertBefore(document.createElement("style"), next ?? null);
      style.setAttribute("data-paso-sheet", String(rank));
    }
    if (style.textContent !== text) style.textContent = text;
  }
}
