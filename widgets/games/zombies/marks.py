"""What is drawn over the map to point something out: paths, arrows, rings and frames."""

from collections.abc import Iterable, Sequence
from itertools import pairwise, starmap
from typing import NamedTuple

from rulesengine.zombies.city import City
from rulesengine.zombies.rules.chase import ZombieStep
from rulesengine.zombies.tiles import Place, Square, place_of
from rulesengine.zombies.town import Town
from widgets.games.zombies import pieces
from widgets.games.zombies.geometry import SQUARE, TILE, corners, spot_of, through, tile_xy, xy
from widgets.ui import Markup, el, joined
from widgets.ui.game_view import Scene
from widgets.ui.shapes import GOLD, INK, at, disc, line, tile

_CHASE = "#ff6b5c"


class Marks(NamedTuple):
    under: Markup = Markup()  # the figures
    over: Markup = Markup()
    focus: Sequence[Square] = ()  # what the view has to show
    detail: Sequence[Square] = ()  # or this instead, where that would come out too small


def trail(path: Sequence[Square]) -> Markup:
    way = through(path)
    return joined(line(way, INK, 9), line(way, "#fff", 5), disc(6, "#fff", *xy(path[0])))


def ring(square: Square, colour: str = GOLD) -> Markup:
    return _outline(SQUARE, xy(square), colour)


def frame(place: Place, colour: str = GOLD) -> Markup:
    return _outline(TILE, tile_xy(place), colour)


def _outline(size: int, centre: tuple[int, int], colour: str) -> Markup:
    return joined(
        tile(size, size, 7, "none", *centre, stroke=INK, stroke_width=6),
        tile(size, size, 7, "none", *centre, stroke=colour, stroke_width=3.5),
    )


def dusk(city: City, lit: Sequence[tuple[int, tuple[int, int]]]) -> Markup:
    """A shade over the town, with a hole for each lit square or tile: its size and its centre."""
    boxes = [*((TILE, tile_xy(place)) for place in city.at), *lit]
    shape = "".join(f"M{x - s // 2} {y - s // 2}h{s}v{s}h-{s}z" for s, (x, y) in boxes)
    return el("path", d=shape, fill="#0b1c23", fill_opacity=0.55, fill_rule="evenodd")


def _arrow(origin: Square, goal: Square) -> Markup:
    (x, y), across, down = xy(origin), goal[0] - origin[0], goal[1] - origin[1]
    turned = f"matrix({across} {down} {-down} {across} {x} {y})"
    outline = {"stroke": INK, "stroke_width": 1.5, "stroke_linejoin": "round"}
    return el("path", d="M9-3H19V-8L30 0 19 8V3H9Z", transform=turned, fill=_CHASE, **outline)


def chase(town: Town, prey: int, steps: Iterable[ZombieStep]) -> Marks:
    """An arrow for each zombie's step, with how far from its prey that zombie was."""
    target, steps = town.players[prey].square, list(steps)
    distances = town.city.distances(target)
    arrows: list[Markup] = []
    badges = []
    for origin, goal, foe in steps:
        arrows += starmap(_arrow, pairwise((origin, *town.route(origin, goal))))
        x, y = xy(origin)
        badge = disc(8, "#fff", stroke=_CHASE, stroke_width=2)
        badges.append(at(x - 12, y - 12, badge, pieces.label(distances[origin], 11, INK)))
        if len({*town.zombies.get(origin, ())}) > 1:  # it has to be said which one goes
            badges.append(at(x + 12, y - 14, badge, at(0, 0, pieces.FOES[foe], scale=0.42)))
    focus = [target, *(step[0] for step in steps)]
    return Marks(ring(target, _CHASE), joined(arrows, badges), focus)


def with_pointers(marks: Marks, scene: Scene[Town]) -> Marks:
    """Rings round what a lesson speaks of. They, and all that is on offer, are kept in view."""
    rings, focus = [], []
    for name in scene.pointed + scene.on_offer:
        if name.startswith(("square ", "place ")):
            spot, is_place = spot_of(name), name.startswith("place")
            focus += corners(spot) if is_place else [spot]
            if name in scene.pointed:
                rings.append((frame if is_place else ring)(spot, "#fff"))
    if not focus:
        return marks
    learner = scene.state.players[scene.state.active or 0].square
    over = joined(marks.over, el("g", rings, class_="points"))
    # A correction may go anywhere, and the whole of a big map is too small to touch.
    detail = [learner] if scene.settings.followed else []
    return marks._replace(over=over, focus=[*marks.focus, *focus, learner], detail=detail)


def of_entry(scene: Scene[Town]) -> Marks:
    """What has just happened. Most entries say where in their arguments."""
    town, entry = scene.state, scene.entry
    if entry is None:  # a set position: every piece may matter
        pawns = [player.square for player in town.players] if town.city.tiles else []
        return Marks(focus=[*pawns, *town.zombies, *town.counters])
    key, args = entry.message.key, entry.message.args
    if "prey" in args:
        return chase(town, args["prey"], args.get("steps", ()))
    if "path" in args:
        return Marks(trail(args["path"]), focus=args["path"])
    if "place" in args:
        return Marks(frame(args["place"]), focus=corners(args["place"]))
    if key == "take-off" and entry.seat is not None:
        pad = place_of(town.players[entry.seat].square)
        flying = el("g", at(0, -46, pieces.ESCAPES[args["escape"]], scale=1.7), class_="lifts")
        return Marks(frame(pad), at(*tile_xy(pad), flying), corners(pad))
    if key == "set-up":
        return Marks(focus=list(town.city.links))
    squares: Sequence[Square] = ()
    if "square" in args or "squares" in args:
        squares = args.get("squares") or [args["square"]]
    elif roll := town.turn.roll or scene.before.turn.roll:
        squares = [roll.square]
    elif key in ("turn", "warm-up") or (entry.phase == "move" and entry.seat == town.active):
        squares = [town.players[town.active or 0].square]
    return Marks(joined(map(ring, squares)), focus=squares)
