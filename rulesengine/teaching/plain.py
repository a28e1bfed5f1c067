"""What teaching can do with any game: its positions are read from the fields of its state."""

from collections.abc import Iterator, Mapping
from dataclasses import fields
from typing import Any

from rulesengine.core import Action, Box, Message, State
from rulesengine.core.settings import usual_name
from rulesengine.files.fields import Field
from rulesengine.files.values import Values
from rulesengine.game import Game, with_settings
from rulesengine.teaching.given import Given

PLAYED = "entries-played"
"""A field of any such position: bots first play that many entries."""

_EVERY_GAMES = {each.name for each in fields(State)}
_MOST_PLAYED = 1000
_OPENINGS = (0, 0, 1, 2, 3, 4, 6, 8, 12, 20, 30, 50, 80)  # entries before a referee's turn


def own_fields(state: State) -> list[str]:
    return [each.name for each in fields(state) if each.name not in _EVERY_GAMES]


def position_fields(box: Box[Any]) -> list[str]:
    state = box.start(tuple(map(usual_name, range(box.players[0]))))
    return [*(name for name in own_fields(state) if name != "players"), PLAYED]


def arrange(game: Game, **given: Any) -> Game:
    """The game's first position, with those fields changed."""
    played = Given(PLAYED, given.pop(PLAYED, 0)).number(0, _MOST_PLAYED)
    bots = (game.box.usual_bot,) * len(game.settings.names)
    state = with_settings(game, bots=bots, outcomes=()).go(played).state
    values = Values(game.box)
    for name, value in given.items():
        target = values.target(type(state), [name], ((), name))
        written = Field(values.write(Given(name, value).plain), ((), name))
        setattr(state, name, target.change(None, *written))
    return game.from_position(state)


def aspects(game: Game) -> dict[str, Message]:
    """Each field; a seat's item of a list, as "scores 0"; and any other item, as "squares-4"."""
    state = game.state
    found = dict(_aspects_of(state))
    for seat, who in enumerate(state.names):
        ending = state.endings.get(seat, "none")
        found[f"ending {seat}"] = Message("aspect-plain", name=who, who=who, value=ending)
    return found


def _aspects_of(state: State) -> Iterator[tuple[str, Message]]:
    for field in own_fields(state):
        name, value = field.replace("_", "-"), getattr(state, field)
        if not isinstance(value, list | tuple | Mapping):
            yield name, Message("aspect-plain", name=name, value=value)
            continue
        by_seat = isinstance(value, list) and len(value) == len(state.names)
        for key, item in value.items() if isinstance(value, Mapping) else enumerate(value):
            if by_seat:
                who = state.names[key]
                yield f"{name} {key}", Message("aspect-plain", name=name, who=who, value=item)
            else:
                yield f"{name}-{key}", Message("aspect-plain", name=f"{name} {key}", value=item)


def referee_topics(box: Box[Any]) -> dict[str, Any]:
    """For each misreading, a few turns of a game of bots in which it may be played."""
    return {
        name: {
            "kind": "referee",
            "rules": (rule,),
            "misreadings": (name,),
            "let": {"played": _OPENINGS},
            "position": {PLAYED: "$played"},
            "turns": 12,
            "carry_on": True,
        }
        for name, (rule, _) in box.misreadings.items()
    }


def advice(action: Action) -> Message:
    if len(action) == 1:
        return Message(f"choose-{action[0]}")  # as its button reads
    return Message("advice-plain", move=" ".join(map(str, action)))
