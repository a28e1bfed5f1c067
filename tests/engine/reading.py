"""Reading a game's rules back, without the game's prefix: "swap" for "panic.swap"."""

import pytest

from rulesengine import Refused


def told(game):
    """The rule of each entry so far."""
    return [_short(game, entry.rule) for entry in game.entries[: game.cursor]]


def refused(game, action, seat=None):
    """The rule that refuses an answer, or a card that `seat` tries out of turn."""
    with pytest.raises(Refused) as caught:
        game.answer(action) if seat is None else game.interrupt(seat, action)
    return _short(game, caught.value.rule)


def _short(game, rule):
    return rule.removeprefix(f"{game.box.name}.")
