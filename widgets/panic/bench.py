"""One player's table: the dummy, five saw tracks, three motors and this round's dice."""

from collections.abc import Callable
from functools import cache
from typing import Any

from markupsafe import Markup

from rulesengine.panic.components import HEAD
from rulesengine.panic.rules.endings import SURVIVED
from rulesengine.panic.table import Table
from widgets.art import Scene
from widgets.markup import el, joined
from widgets.panic import pieces
from widgets.panic.dummy import dummy
from widgets.panic.pieces import DARK_SLATE, GOLD, INK, RED, at, line, tile

WIDTH, HEIGHT = 348, 294
_MIDDLE = WIDTH // 2
_SQUARE = "#6f98a5"

# Each track: the x of its base and of its red square, its y, and where its die face is shown.
_TRACKS = {
    "head": (60, 152, 68, (32, 68)),
    "left-arm": (22, 114, 116, (22, 143)),
    "right-arm": (326, 234, 116, (326, 143)),
    "left-leg": (44, 136, 216, (17, 216)),
    "right-leg": (304, 212, 216, (331, 216)),
}
_MOTORS = {"head": (284, 68), "arms": (284, 166), "legs": (284, 266)}
_CABLES = "M60 68H284M22 116H326M284 116V166M44 216H304M284 216V266"

Handle = Callable[[str], dict[str, Any]]
"""Gives the attributes that make a piece, by its name, something to touch."""


def bench(scene: Scene, seat: int, handle: Handle) -> Markup:
    table: Table = scene.state
    player, before = table.players[seat], scene.before.players[seat]
    entry = scene.entry
    target = entry and entry.message.args.get("other", entry.message.args.get("who"))
    named = entry.message.args.get("saw") if entry and target == table.names[seat] else None
    tracks = (
        el(
            "g",
            _track(saw, face, table.parts.red),
            _saw(saw, player.saws[saw] / table.parts.red, scene.cursor if saw == named else None),
            **handle(f"saw {seat} {saw}"),
        )
        for face, saw in enumerate(table.parts.saws, 1)
    )
    switched = set(player.motors_off) ^ set(before.motors_off)
    motors = (
        at(
            *_MOTORS[motor],
            _target(56, 46),
            el("g", _halo(27, scene.cursor) if motor in switched else None),
            pieces.motor(motor in player.motors_off),
            **handle(f"motor {seat} {motor}"),
        )
        for motor in table.parts.motors
    )
    just_rolled = len(player.rolls) > len(before.rolls)
    owed = 0 if seat in table.endings else player.swapped
    return joined(
        line(_CABLES, DARK_SLATE, 7),
        _figure(table, seat),
        tracks,
        motors,
        _dice(player.rolls, owed, scene.cursor if just_rolled else None),
    )


def _figure(table: Table, seat: int) -> Markup:
    player, ending = table.players[seat], table.endings.get(seat)
    lost = frozenset(saw for saw, square in player.saws.items() if square == table.parts.red)
    if ending in SURVIVED:
        mood = "happy"
    elif ending in ("beheaded", "gears"):
        mood = "out"
    elif player.resting:
        mood = "asleep"
    else:
        mood = "worried" if lost or 2 * player.saws[HEAD] >= table.parts.red else "calm"
    if ending == "gears":
        lost = frozenset(player.saws)
    return at(_MIDDLE, 0, dummy(mood, lost))


def _target(width: float, height: float) -> Markup:
    """What a finger hits. The style sheet lights it while it is a legal choice."""
    return tile(width, height, 12, "none", class_="target", pointer_events="all")


def _halo(radius: int, cursor: int) -> Markup:
    return pieces.disc(radius, GOLD, class_="halo", opacity=0.85, data_key=cursor)


@cache
def _track(saw: str, face: int, red: int) -> Markup:
    base, end, y, label = _TRACKS[saw]
    pitch = (end - base) / red
    size = min(20, abs(pitch) - 2)
    squares = (
        at(base + pitch * n, y, tile(size, 20, 10 if n == 0 else 4, RED if n == red else _SQUARE))
        for n in range(red + 1)
    )
    return joined(
        at((base + end) / 2, y, _target(abs(end - base) + 36, 46)),
        squares,
        at(end, y, line("M-4-4 4 4M4-4-4 4", "#fff", 2.2)),
        at(*label, pieces.die(face), scale=0.66, opacity=0.9),
    )


def _saw(saw: str, progress: float, lit_at: int | None) -> Markup:
    base, end, y, _ = _TRACKS[saw]
    spin = el("g", pieces.blade(), class_="slides", transform=f"rotate({progress * 720:g})")
    halo = el("g", None if lit_at is None else _halo(20, lit_at))
    return at(base + (end - base) * progress, y, halo, spin, class_="slides")


def _dice(rolls: list[int], owed: int, rolled_at: int | None) -> Markup:
    """The dice rolled this round, then an outline for each that is still to roll."""
    dice = []
    for n, face in enumerate([*rolls, *[None] * (owed - len(rolls))]):
        drawn = pieces.die(face)
        if rolled_at is not None and n == len(rolls) - 1:
            frame = tile(31, 31, 8, GOLD, stroke=INK)
            drawn = el("g", frame, drawn, class_="tumbles", data_key=rolled_at)
        dice.append(at(24 + 32 * n, 268, drawn, scale=1.12))
    return el("g", dice)
