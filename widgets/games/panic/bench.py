"""One player's table: the dummy, five saw tracks, three motors and this round's dice."""

from collections.abc import Mapping
from functools import cache, lru_cache
from typing import Any

from rulesengine.panic.components import STANDARD
from widgets.games.panic.dummy import dummy
from widgets.games.panic.pieces import DARK_SLATE, PIECES, blade
from widgets.games.panic.seats import Seat
from widgets.ui import Markup, Regions, el, joined
from widgets.ui.shapes import GOLD, INK, RED, at, die, disc, line, tile

Attributes = tuple[tuple[str, Any], ...]

WIDTH, HEIGHT = 348, 298
_SQUARE = "#6f98a5"

# Each track: the x of its base and of its red square, its y, and where its die face is shown.
_TRACKS = {
    "head": (60, 152, 68, (32, 68)),
    "left-arm": (22, 114, 116, (22, 143)),
    "right-arm": (326, 234, 116, (326, 143)),
    "left-leg": (44, 136, 216, (17, 216)),
    "right-leg": (304, 212, 216, (331, 216)),
}
_MOTORS = {"head": (284, 58), "arms": (284, 166), "legs": (284, 272)}
# What a finger hits is this tall, which is 44 pixels on a phone. Some are off centre, to fit.
_REACH = 54
_NUDGES = {"head": -10, "left-arm": -4, "right-arm": -4, "left-leg": 4, "right-leg": 4}


def backdrop(seat: Seat) -> Markup:
    """The dummy and the tracks. They seldom change, so the page keeps them apart from the rest."""
    tracks = (_track(saw, face, seat.red(saw)) for face, (saw, _) in enumerate(seat.saws, 1))
    figure = at(WIDTH / 2, 0, dummy(seat.mood, seat.lost))
    if dict(seat.wiring) == STANDARD.motor_of:
        return joined(line(_cables(seat.wiring), DARK_SLATE, 7), figure, tracks)
    return joined(figure, tracks, (_faces_driven(seat, motor) for motor, _ in seat.motors))


def _faces_driven(seat: Seat, motor: str) -> Markup:
    """An owner's cables would cross, so each motor shows the die faces of its saws instead."""
    x, y = _MOTORS[motor]
    faces = [face for face, (saw, _) in enumerate(seat.saws, 1) if (saw, motor) in seat.wiring]
    top = y - 8.5 * (len(faces) - 1)
    dice = (die(face, x - 33, top + 17 * n, 16) for n, face in enumerate(faces))
    return el("g", dice, data_drives=motor)


@cache
def _cables(wiring: tuple[tuple[str, str], ...]) -> str:
    """From each saw's base along its track, and then up or down to its motor."""
    cables = []
    for saw, motor in wiring:
        (base, _, y, _), (x, motor_y) = _TRACKS[saw], _MOTORS[motor]
        cables.append(f"M{base} {y}H{x}V{motor_y}")
    return "".join(cables)


def moving_parts(seat: Seat, handles: Mapping[str, Attributes]) -> Regions:
    """By their names, under which `handles` has what makes each something to touch."""
    parts = {}
    for saw, square in seat.saws:
        name, halo = f"saw {seat.number} {saw}", _halo(seat, f"saw {saw}", 21)
        parts[name] = _saw(saw, square / seat.red(saw), halo, handles.get(name, ()))
    for motor, off in seat.motors:
        name, halo = f"motor {seat.number} {motor}", _halo(seat, f"motor {motor}", 27)
        parts[name] = _motor(motor, off, halo, handles.get(name, ()))
    return parts | {f"dice {seat.number}": _dice(seat)}


@cache
def _target(x: float, y: float, width: float) -> Markup:
    """What a finger hits. The style sheet lights it while it is a legal choice."""
    return tile(width, _REACH, 12, "none", x, y, class_="target")


def _halo(seat: Seat, piece: str, radius: int) -> Markup:
    if piece not in seat.lit:
        return Markup("<g></g>")  # it keeps the place, so that its neighbours are not redrawn
    return disc(radius, GOLD, class_="halo", opacity=0.85, data_key=seat.pulse)


@cache
def _track(saw: str, face: int, red: int) -> Markup:
    base, end, y, label = _TRACKS[saw]
    pitch = (end - base) / red
    size = min(20, abs(pitch) - 2)
    squares = (
        tile(size, 20, 10 if n == 0 else 4, RED if n == red else _SQUARE, base + pitch * n, y)
        for n in range(red + 1)
    )
    cross = line(f"M{end - 4} {y - 4}l8 8m0-8l-8 8", "#fff", 2.2)
    return joined(squares, cross, die(face, *label, 16))


@lru_cache(maxsize=128)
def _saw(saw: str, progress: float, halo: Markup, handle: Attributes) -> Markup:
    base, end, y, _ = _TRACKS[saw]
    return el(
        "g",
        _target((base + end) / 2, y + _NUDGES[saw], abs(end - base) + 36),
        at(base + (end - base) * progress, y, halo, _blade(progress), class_="slides"),
        **dict(handle),
    )


@lru_cache(maxsize=64)
def _motor(motor: str, off: bool, halo: Markup, handle: Attributes) -> Markup:
    housing = PIECES["motor-off" if off else "motor-on"]
    return at(*_MOTORS[motor], _target(0, 0, 56), halo, housing, **dict(handle))


@cache
def _blade(progress: float) -> Markup:
    turned = el("g", blade(), class_="slides", transform=f"rotate({progress * 720:g})")
    return joined(disc(17, RED if progress == 1 else "none"), turned)


def _dice(seat: Seat) -> Markup:
    dice = [die(face) for face in seat.dice]
    if "die" in seat.lit:
        newest = len(dice) - seat.dice.count(None) - 1
        frame = tile(31, 31, 8, GOLD, stroke=INK)
        dice[newest] = el("g", frame, dice[newest], class_="tumbles", data_key=seat.pulse)
    pitch = 32 if len(dice) < 5 else 27  # five have to stop short of the dummy's foot
    placed = (at(24 + pitch * n, 268, die, scale=pitch * 0.035) for n, die in enumerate(dice))
    return el("g", placed)
