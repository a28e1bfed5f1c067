"""Where a turn guide stands: whose turn it is, the phase and what each player has. No board."""

from dataclasses import dataclass, field
from typing import Any

from rulesengine.core import Box, PasoError, Settings
from rulesengine.files.formats import Format, parse_json
from rulesengine.files.saves import read_seating
from rulesengine.files.values import LARGEST
from widgets.games import view_for
from widgets.ui.game_view import GuideTurn
from widgets.ui.plain_data import as_json, restored

GUIDE = Format("guide", 100_000, parse_json, [lambda old: old | {"helper": None}])

_NUMBERS = ("round", "first", "turn")


@dataclass
class Sheet:
    settings: Settings
    round: int = 0
    first: int = 0  # the seat that begins each round
    turn: int = 0  # counted from that seat
    phase: str = "setup"
    passed: bool = False  # whether the game has left its passing phase behind
    tallies: dict[str, list[float]] = field(init=False)  # by seat

    def __post_init__(self) -> None:
        table = view_for(self.settings.box).table
        self.table, self.helper = table, table.helper(self.settings)
        self.counted = {tally.name: tally for tally in self.table.tallies(self.settings)}
        seats = len(self.settings.names)
        self.tallies = {name: [tally.first] * seats for name, tally in self.counted.items()}

    def tell_helper(self) -> None:
        self.helper.follow(GuideTurn(self.round, self.seat, self.tallies))

    @property
    def seat(self) -> int:
        return (self.first + self.turn) % len(self.settings.names)

    @property
    def _turns(self) -> int:
        return len(self.settings.names) if self.settings.box.has_turns else 1

    def _phases(self) -> list[str]:
        """Those of this round. The one that is on show stays, even if it has just passed."""
        table, all_of_them = self.table, self.settings.box.phases
        phases = table.phases_in(self.round) if table.phases_in else all_of_them
        gone = table.passing_phase if self.passed else None
        return [phase for phase in phases if phase != gone or phase == self.phase]

    def step(self, way: int) -> None:
        """One phase forwards (1) or back (-1), into another turn or round if need be."""
        if self.round and 0 <= (at := self._phases().index(self.phase) + way) < len(self._phases()):
            self.phase = self._phases()[at]
            return
        turns = (self.round - 1) * self._turns + self.turn + way if self.round else min(way, 0)
        self.phase = "setup"
        if turns < 0:
            self.round = self.turn = 0
            return
        rounds, self.turn = divmod(turns, self._turns)
        self.round = rounds + 1
        self.phase = self._phases()[0 if way > 0 else -1]

    def hand_to(self, seat: int) -> None:
        """Before the first round this says who starts. Later, it is that player's turn."""
        if self.round:
            turn = (seat - self.first) % self._turns
            self.round += (self.turn, turn) == (self._turns - 1, 0)
            self.turn, self.phase = turn, "setup"
            self.phase = self._phases()[0]
        else:
            self.first = seat

    def change(self, name: str, seat: int, way: int) -> None:
        tally, values = self.counted[name], self.tallies[name]
        values[seat] = min(max(values[seat] + way * tally.step, 0), tally.most)

    def dumps(self) -> str:
        seating = {"players": self.settings.names, "options": self.settings.stored_options}
        rest = {name: getattr(self, name) for name in (*_NUMBERS, "phase", "passed", "tallies")}
        return as_json(GUIDE.header | seating | rest | {"helper": self.helper.state})

    @classmethod
    def loads(cls, content: bytes, box: Box[Any]) -> "Sheet":
        with GUIDE.reading(content) as top:
            keys = ("players", "options", *_NUMBERS, "phase", "passed", "tallies", "helper")
            fields = top.table((*GUIDE.header, *keys))
            names, options = read_seating(box, fields)
            box = box.with_house_rules(options)
            settings = Settings(box, names, (None,) * len(names), 0, options, followed=True)
            sheet = cls(settings, fields["round"].number(0, LARGEST))
            sheet.first = fields["first"].number(0, len(names) - 1)
            sheet.turn = fields["turn"].number(0, sheet._turns - 1)
            sheet.phase = fields["phase"].word(sheet._phases() if sheet.round else ["setup"])
            sheet.passed = fields["passed"].flag()
            for name, each in fields["tallies"].table(sheet.counted).items():
                values = each.items(len(names), len(names))
                sheet.tallies[name] = [
                    value.amount(0, sheet.counted[name].most) for value in values
                ]
            try:
                if (state := fields["helper"].value) is not None:
                    sheet.helper.state = restored(type(sheet.helper.state), state)
                sheet.tell_helper()
            except (PasoError, LookupError, TypeError):
                raise fields["helper"].wrong("file-unreadable") from None
            return sheet
