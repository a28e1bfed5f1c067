// The arrow keys hop between a map's lit pieces, which may be dozens of Tab presses apart.

const HOPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** Whether the key was used. Up or down, from outside the map, goes to the first piece. */
function hop(root, { key, target }) {
  const pieces = [...root.querySelectorAll(".world [role=button]")];
  if (!HOPS[key] || !pieces.length || pieces[0].closest("[inert]")) return false;
  const [across, down] = HOPS[key];
  if (!pieces.includes(target)) {
    if (down) pieces[0].focus({ preventScroll: true });
    return Boolean(down);
  }
  const here = target.getBBox();
  const ways = pieces.map((piece) => {
    const [x, y] = [piece.getBBox().x - here.x, piece.getBBox().y - here.y];
    const ahead = x * across + y * down;
    return { piece, ahead, cost: ahead + 3 * Math.abs(x * down - y * across) };
  });
  const [best] = ways.filter((way) => way.ahead > 0).sort((one, other) => one.cost - other.cost);
  best?.piece.focus({ preventScroll: true });
  return true;
}
