"""An exercise's position is written for our board. This moves it to an owner's."""

from dataclasses import replace
from typing import Any

from rulesengine.panic.components import BADGE, STANDARD, Components
from rulesengine.teaching.course import Data
from rulesengine.teaching.topics import Deal


def fit(deal: Deal, parts: Components) -> Deal:
    position = dict(deal.scenario.position)
    if "marker" in position:
        position["marker"] = _marker(position["marker"], parts)
    if "players" in position:
        position["players"] = tuple(_player(each, parts) for each in position["players"])
    return replace(deal, scenario=replace(deal.scenario, position=position))


def _marker(square: int, parts: Components) -> int:
    """As far from the nearest special square as it was, and never on an end."""
    ours = (STANDARD.blackout, BADGE, STANDARD.gears, STANDARD.start)
    theirs = (parts.blackout, BADGE, parts.gears, parts.start)
    if square == BADGE + 1:  # it is beside our blackout too, but the badge matters more
        return square
    was, now = min(zip(ours, theirs, strict=True), key=lambda pair: abs(pair[0] - square))
    return max(BADGE + 1, min(now + square - was, parts.gears - 1))


def _player(fields: Data, parts: Components) -> dict[str, Any]:
    return {
        name: _saw(value, STANDARD.red[name], parts.red[name]) if name in parts.red else value
        for name, value in fields.items()
    }


def _saw(square: int, our_red: int, red: int) -> int:
    """One that has cut, or is about to, stays so."""
    return red - (our_red - square) if square >= our_red - 1 else min(square, red - 1)
