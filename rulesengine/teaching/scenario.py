"""A few moments of a game, set up from data: a position, its dice and what its first seat does."""

from copy import copy
from dataclasses import dataclass

from rulesengine.core import Action, Choice, Entry, Message, Refusal, Ruleset
from rulesengine.game import Game, with_settings
from rulesengine.teaching.course import Course, Data
from rulesengine.teaching.situations import set_up

LEARNER = 0


@dataclass(frozen=True)
class Scenario:
    """docs/course.md explains the fields."""

    position: Data
    outcomes: tuple[int | str, ...] = ()
    moves: tuple[Action, ...] = ()
    through: str | None = None
    turns: int = 1
    before: str | None = None
    carry_on: bool = False
    seed: int = 1

    def new_game(self, course: Course) -> Game:
        return set_up(course, self.position, self.outcomes, self.seed)


class Run:
    """A scenario being played, by its own moves or by a person, up to its last turn and phase."""

    def __init__(self, course: Course, scenario: Scenario, game: Game | None = None) -> None:
        """A `game` takes the place of the scenario's position."""
        self.course, self.scenario = course, scenario
        self.game = game or scenario.new_game(course)
        self.refusals: list[Refusal] = []
        self.reached: list[int] = []  # the entries at which `play_to` has stopped
        self._moves = list(scenario.moves)
        start = self.game.state
        self._begun = set() if course.is_plain else {(start.round, start.active)}
        usual_last = course.box.phases[-1] if course.is_plain else start.phase
        self._last_phase = self._phase_number(scenario.through or usual_last)

    def under(self, *extra_rules: Ruleset) -> "Run":
        """A copy that plays on by other rules. It spares setting the position up again."""
        twin = copy(self)
        twin.game = with_settings(self.game, extra_rules=extra_rules)
        twin.refusals, twin._moves = list(self.refusals), list(self._moves)
        return twin

    def cited(self) -> set[str]:
        """Every rule that has applied, or has refused a move."""
        entries = self.game.entries[: self.game.cursor]
        applied = {rule for entry in entries for rule in (entry.rule, *entry.also)}
        return applied | {refusal.rule for refusal in self.refusals}

    @property
    def has_moves(self) -> bool:
        return bool(self._moves)

    def is_quiet(self, entry: Entry) -> bool:
        return entry.message.key in self.course.quiet

    @property
    def question(self) -> Choice | None:
        """The learner's choice, if that comes next and is within the scenario."""
        ask = self.game.ask
        if not isinstance(ask, Choice) or ask.seat != LEARNER:
            return None
        return ask if self._within(ask.round, self.game.state.active, ask.phase) else None

    def step(self) -> bool:
        """Play an entry that needs no choice of the learner's. False if there is none."""
        peek = copy(self.game).next()
        entry = peek.entry if peek.cursor > self.game.cursor else None
        if entry is None or not self._within(entry.round, entry.active, entry.phase):
            return False
        if entry.message.key == self.scenario.before:
            return False
        self.game = peek
        return True

    def perform(self) -> bool:
        """Play an entry, making the scenario's moves for the learner. False at its end."""
        return self._interrupt() or self.step() or self._answer()

    def finish(self) -> "Run":
        while self.perform():
            pass
        return self

    def play_to(self, target: str) -> Entry:
        """The next entry that has this key, or cites the rule of this name."""
        (rule,) = self.course.rule_ids([target])
        while self.perform():
            entry = self.game.entries[-1]
            if entry.message.key == target or (entry.cites(rule) and not self.is_quiet(entry)):
                self.reached.append(self.game.cursor - 1)
                return entry
        raise ValueError(f"{self.scenario} never gets to {target!r}")

    def refusal_of(self, action: Action) -> Refusal:
        """Of what the question and the any-time choice say, the answer that is to the point."""
        choices = filter(None, (self.game.any_time(LEARNER), self.question))
        refusals = [choice.why_not(action) for choice in choices]
        if not (refusals and all(refusals)):
            raise ValueError(f"in {self.scenario}, {action} is not refused")
        refusal = min(filter(None, refusals), key=lambda each: each.key == "refuse-action")
        self.refusals.append(refusal)
        return refusal

    def _interrupt(self) -> bool:
        """A move that can be made at any time is made as soon as it is legal."""
        if not self._moves:
            return False
        move = self._moves[0]
        seat, action = (move[0], move[1:]) if isinstance(move[0], int) else (LEARNER, move)
        choice = self.game.any_time(seat)
        if choice is None or (refusal := choice.why_not(action)):
            if choice and refusal and refusal.key != "refuse-action":
                self.refusals.append(refusal)
            return False
        self.game.interrupt(seat, action, early=True)
        del self._moves[0]
        return True

    def _answer(self) -> bool:
        """The first move that the rules allow. Refused moves before it are dropped."""
        choice = self.question
        if choice is None:
            return False
        routine = choice.suggestion
        if routine and not (self._moves and self._moves[0][0] == routine[0]):
            self.game.answer(routine)
            return True
        if self._moves:
            action = self._moves.pop(0)
            if refusal := choice.why_not(action):
                self.refusals.append(refusal)
                return self.perform()
        elif self.scenario.carry_on:
            action, _ = careful_choice(self.game, choice)
        else:
            return False
        self.game.answer(action)
        return True

    def _phase_number(self, phase: str) -> int:
        return self.game.box.phase_number(phase) or 0

    def _within(self, round_: int, active: int | None, phase: str) -> bool:
        past = [(entry.round, entry.active) for entry in self.game.entries[: self.game.cursor]]
        turns = len({*self._begun, *past, (round_, active)})
        return (turns, self._phase_number(phase)) <= (self.scenario.turns, self._last_phase)


def careful_choice(game: Game, choice: Choice) -> tuple[Action, Message | None]:
    """What the game's best bot would do in that seat, knowing only what the seat knows."""
    return game.box.usual_choice(game.box.conceal(game.state, choice.seat), choice)
