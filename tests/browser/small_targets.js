// Whatever can be pressed and is under 44 by 44 pixels. The map's overview has a test of its own.
(root) =>
  [...root.querySelectorAll("button, a, input, select, summary, [role=button][tabindex]")]
    .filter((each) => each.checkVisibility() && !each.closest(".world, [inert]"))
    .map((each) => [each, (each.closest("label") ?? each).getBoundingClientRect()])
    .filter(([, { width, height }]) => Math.min(width, height) < 43.9)
    .map(([each, { width, height }]) => `${each.outerHTML.slice(0, 90)}: ${width.toFixed()} by ${height.toFixed()}`)
