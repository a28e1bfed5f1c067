"""The pieces' numbers, read from components.toml."""

import tomllib
from dataclasses import dataclass
from pathlib import Path

HEAD = "head"
BADGE = 0  # squares of the meter are numbered from the badge


@dataclass(frozen=True)
class Components:
    tokens: dict[str, int]
    dice: tuple[int, ...]  # by square; the badge and the gears have none
    start: int
    blackout: int
    gears: int
    red: int  # a saw's base is square 0
    saws: tuple[str, ...]  # in die order
    motors: tuple[str, ...]
    motor_of: dict[str, str]

    @classmethod
    def read(cls, path: Path) -> "Components":
        data = tomllib.loads(path.read_text(encoding="utf-8-sig"))
        dice = (0, *data["meter"]["dice"], 0)
        start = len(dice) // 2
        return cls(
            tokens=data["tokens"],
            dice=dice,
            start=start,
            blackout=start - data["meter"]["blackout"],
            gears=len(dice) - 1,
            red=data["saws"]["advances"],
            saws=tuple(data["saws"]["faces"]),
            motors=tuple(data["motors"]),
            motor_of={saw: motor for motor, saws in data["motors"].items() for saw in saws},
        )

    def figures(self) -> dict[str, int]:
        """The numbers that the rules' texts quote."""
        return {
            "tokens": sum(self.tokens.values()),
            "spheres": self.tokens["red"],
            "jokers": self.tokens["joker"],
            "saws": self.tokens["saw"],
            "clocks": self.tokens["clock"],
            "squares": len(self.dice),
            "fewestDice": min(self.dice[1:-1]),
            "mostDice": max(self.dice),
            "blackout": self.start - self.blackout,
            "advances": self.red,
        }


STANDARD = Components.read(Path(__file__).with_name("components.toml"))
