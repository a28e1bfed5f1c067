"""The pieces' numbers: ours in components.toml, or an owner's."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any, ClassVar

from rulesengine.core import Catalog
from rulesengine.core.box import read_toml
from rulesengine.files.fields import Field
from rulesengine.panic.tokens import CLOCK, COLOURS, HAND_SIZE, JOKER, SAW

HEAD = "head"
BADGE = 0  # squares of the meter are numbered from the badge
MOST_PLAYERS = 6

_ARMS, _LEGS = ("left-arm", "right-arm"), ("left-leg", "right-leg")
_SAWS = (HEAD, *_ARMS, *_LEGS)
_FACES = ((HEAD,), _ARMS, _ARMS, _LEGS, _LEGS)  # the rulebook leaves only left and right open
_MOTORS = (HEAD, "arms", "legs")
_MOST_TOKENS, _MOST_SQUARES, _MOST_ADVANCES, _SMALLEST_SET = 99, 21, 8, 3


@dataclass(frozen=True)
class Components:
    depth: ClassVar[int] = 1  # of the tables in its file

    tokens: dict[str, int]
    dice: tuple[int, ...]  # by square; the badge and the gears have none
    start: int
    blackout: int
    gears: int
    red: dict[str, int]  # by saw. Its base is square 0
    saws: tuple[str, ...]  # in die order
    motors: tuple[str, ...]
    motor_of: dict[str, str]

    @classmethod
    def of(cls, data: dict[str, Any]) -> "Components":
        dice = (0, *data["meter"]["dice"], 0)
        start, advances = data["meter"].get("start", len(dice) // 2), data["saws"]["advances"]
        return cls(
            tokens=data["tokens"],
            dice=dice,
            start=start,
            blackout=start - data["meter"]["blackout"],
            gears=len(dice) - 1,
            red=advances if isinstance(advances, dict) else dict.fromkeys(_SAWS, advances),
            saws=tuple(data["saws"]["faces"]),
            motors=tuple(data["motors"]),
            motor_of={saw: motor for motor, saws in data["motors"].items() for saw in saws},
        )

    @property
    def starts_in_the_middle(self) -> bool:
        return 2 * self.start == self.gears

    @property
    def advances(self) -> int:
        """The length of every track, or 0 if they differ."""
        return self.red[HEAD] if len({*self.red.values()}) == 1 else 0

    def data(self) -> dict[str, Any]:
        start = {} if self.starts_in_the_middle else {"start": self.start}
        meter = {"dice": list(self.dice[1:-1]), **start, "blackout": self.start - self.blackout}
        return {
            "tokens": self.tokens,
            "meter": meter,
            "saws": {"advances": self.advances or self.red, "faces": list(self.saws)},
            "motors": {motor: list(self.driven_by(motor)) for motor in self.motors},
        }

    def edited(self, data: Field, text: Catalog) -> "Components":
        tables = data.table(("tokens", "meter", "saws", "motors"))
        readers = {"tokens": _tokens, "meter": _meter, "saws": _saws, "motors": _motors}
        return self.of({name: read(tables[name], text) for name, read in readers.items()})

    def named(self) -> dict[type, dict[str, Any]]:
        return {}

    def driven_by(self, motor: str) -> tuple[str, ...]:
        return tuple(saw for saw in self.saws if self.motor_of[saw] == motor)

    def figures(self) -> dict[str, Any]:
        """What the rules' texts quote."""
        return {
            "tokens": sum(self.tokens.values()),
            "spheres": min(self.tokens[colour] for colour in COLOURS),
            **{colour: self.tokens[colour] for colour in COLOURS},
            "jokers": self.tokens[JOKER],
            "saws": self.tokens[SAW],
            "clocks": self.tokens[CLOCK],
            "squares": len(self.dice),
            "fewestDice": min(self.dice[1:-1]),
            "mostDice": max(self.dice),
            "blackout": self.start - self.blackout,
            "start": 0 if self.starts_in_the_middle else self.start,
            "advances": self.advances,
            **{f"{saw}-advances": length for saw, length in self.red.items()},
            **{f"face{face}": (saw,) for face, saw in enumerate(self.saws[1:], 2)},
            **{f"{motor}Motor": self.driven_by(motor) for motor in _MOTORS},
        }


def _tokens(field: Field, text: Catalog) -> dict[str, int]:
    kinds = (*COLOURS, JOKER, SAW, CLOCK)
    counts = field.table(kinds)
    tokens = {kind: counts[kind].number(0, _MOST_TOKENS) for kind in kinds}
    count, least = sum(tokens.values()) - tokens[JOKER], HAND_SIZE * MOST_PLAYERS
    if count < least:  # jokers may be left out of a game
        raise field.wrong("parts-too-few", text, count=count, least=least)
    if max(tokens[colour] for colour in COLOURS) < _SMALLEST_SET:
        raise field.wrong("parts-no-set", text)
    return tokens


def _meter(field: Field, text: Catalog) -> dict[str, Any]:
    meter = field.table(("dice", "blackout"), ("start",))
    dice = [each.number(1, HAND_SIZE) for each in meter["dice"].items(3, _MOST_SQUARES)]
    if "start" in meter:
        start = meter["start"].number(2, len(dice))  # the blackout lies between it and the badge
    elif len(dice) % 2:
        start = len(dice) // 2 + 1
    else:
        raise meter["dice"].wrong("parts-no-middle", text, count=len(dice))
    return {"dice": dice, "start": start, "blackout": meter["blackout"].number(1, start - 1)}


def _saws(field: Field, text: Catalog) -> dict[str, Any]:
    saws = field.table(("advances", "faces"))
    faces = list(map(Field.word, saws["faces"].items(len(_FACES), len(_FACES)), _FACES))
    _each_saw_once(faces, saws["faces"], text)
    given = saws["advances"]
    each = given.table(_SAWS) if isinstance(given.value, dict) else dict.fromkeys(_SAWS, given)
    return {"advances": {saw: each[saw].number(1, _MOST_ADVANCES) for saw in _SAWS}, "faces": faces}


def _motors(field: Field, text: Catalog) -> dict[str, list[str]]:
    lists = field.table(_MOTORS)
    motors = {name: [saw.word(_SAWS) for saw in lists[name].items(1, 3)] for name in _MOTORS}
    _each_saw_once([saw for driven in motors.values() for saw in driven], field, text)
    return motors


def _each_saw_once(saws: list[str], field: Field, text: Catalog) -> None:
    for saw in _SAWS:
        if saws.count(saw) != 1:
            raise field.wrong("parts-each-saw", text, saw=saw, count=saws.count(saw))


STANDARD = Components.of(read_toml(Path(__file__).with_name("components.toml")))
