// Keeps what matters in view. It scrolls only the app's own panels, never the notebook.

const calm = matchMedia("(prefers-reduced-motion: reduce)");

/** In each panel, scroll to the first `data-follow`, if it is new or either's height changed. */
function follow(root, followed) {
  const seen = new Set();
  for (const target of root.querySelectorAll("[data-follow]")) {
    const panel = target.closest(".scroll");
    if (!panel || seen.has(panel) || !target.getClientRects().length) continue;
    seen.add(panel);
    const last = followed.get(panel);
    const room = panel.clientHeight - target.clientHeight;
    if (last?.target !== target || last.room !== room) reveal(panel, target);
    followed.set(panel, { target, room });
  }
  for (const panel of root.querySelectorAll(".scroll")) {
    if (!seen.has(panel)) followed.delete(panel);
  }
}

function reveal(panel, target, toTheTop = false) {
  const view = panel.getBoundingClientRect();
  const box = target.getBoundingClientRect();
  const pinned = panel.querySelector("[data-pinned]");
  const covered = pinned && pinned !== target && getComputedStyle(pinned).position === "sticky" ? pinned.offsetHeight : 0;
  panel.scrollBy({
    top: shortfall(box.top, toTheTop ? Infinity : box.bottom, view.top + covered, view.bottom),
    left: shortfall(box.left, box.right, view.left, view.right),
    behavior: panel.matches(".stage, .home") && !calm.matches ? "smooth" : "instant",
  });
}

/** How far to scroll to show a span. If it is too long to fit, its start wins. */
function shortfall(start, end, viewStart, viewEnd) {
  const margin = 4;
  return Math.min(start - viewStart - margin, Math.max(0, end - viewEnd + margin));
}
