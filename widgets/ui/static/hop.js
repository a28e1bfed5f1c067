// The arrow keys hop between the things to choose, which may be dozens of Tab presses apart.

const HOPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** Whether the key was used. Up or down, from outside the map, goes to the first piece. */
function hop(root, { key, target }) {
  const pieces = [...root.querySelectorAll(".world [role=button]")];
  if (!HOPS[key]) return false;
  const [across, down] = HOPS[key];
  if (!pieces.length || pieces[0].closest("[inert]")) return hopInOrder(root, target, down);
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

/** With no map to steer on, up and down go round the choices, if there are any. */
function hopInOrder(root, target, down) {
  const all = root.querySelectorAll("[data-choice], [role=button][tabindex]");
  const choices = [...all].filter((each) => !each.closest("[inert]"));
  if (!down || !choices.length) return false;
  const here = choices.indexOf(target);
  choices.at(here < 0 ? 0 : (here + down) % choices.length).focus();
  return true;
}
