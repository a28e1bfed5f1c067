"""What a step works with, and the loop that runs steps."""

from collections.abc import Callable, Collection, Iterable, Mapping
from typing import Any, Generic

from rulesengine.core.asks import PASS, Action, Ask, Chance, Choice
from rulesengine.core.messages import Message, Refusal, Told
from rulesengine.core.ruleset import Ruleset
from rulesengine.core.state import PLAY, S, State, Task

FACES = range(1, 7)
_DIE = dict.fromkeys(FACES, 1)


def _allow_all(action: Action) -> None:
    return None


def _every_seat(state: State) -> range:
    return range(len(state.names))


class Play(Generic[S]):
    """One position, being changed in place. `answer` supplies every roll, draw and choice."""

    __slots__ = ("_answer", "_round_cap", "definitions", "heedful", "rule", "state")

    def __init__(
        self,
        state: S,
        rules: Ruleset,
        answer: Callable[[S, Ask], Any],
        round_cap: int | None,
        heedful: Callable[[S], Iterable[int]] = _every_seat,
    ) -> None:
        self.state = state
        self.definitions = rules.definitions
        self.rule = ""  # of the step that is running, or that ran last
        self.heedful = heedful  # the seats that are worth an optional choice, in order
        self._answer = answer
        self._round_cap = round_cap

    def advance(self) -> Told | None:
        """Run steps until one has something to tell. None when the game is over."""
        agenda, definitions = self.state.agenda, self.definitions
        while agenda:
            name, args = agenda.pop()
            self.rule, run = definitions[name]
            if len(args) == 1:  # most steps take a seat or nothing, and a star is much slower
                told: Told | None = run(self, args[0])
            elif args:
                told = run(self, *args)
            else:
                told = run(self)
            if told is not None:
                # For a game that does not look at `out_of_rounds` itself.
                if self._round_cap is not None and self.state.round > self._round_cap:
                    self.end(dict.fromkeys(self.state.playing(), "unfinished"))
                return told
        return None

    def then(self, *tasks: Task) -> None:
        """Run these next, in this order, ahead of all that already waits."""
        self.state.agenda.extend(tasks[::-1])

    def begin_turn(self, seat: int) -> None:
        """Make a seat the active one. A round begins whenever the turn comes round the table."""
        state = self.state
        state.round += state.active is None or seat <= state.active
        state.active, state.phase = seat, PLAY if state.phase == "setup" else state.phase

    def end(self, endings: Mapping[int, str]) -> None:
        """End the game, with an ending for each seat that has none yet."""
        self.state.endings.update(endings)
        self.state.agenda.clear()

    def unwind(self, marker: Task) -> None:
        """Drop every task that waits ahead of `marker`."""
        agenda = self.state.agenda
        while agenda and agenda[-1] != marker:
            agenda.pop()

    @property
    def out_of_rounds(self) -> bool:
        """Whether a game between bots has gone on long enough to be called off."""
        return self._round_cap is not None and self.state.round >= self._round_cap

    def chance(self, weights: dict[Any, int], seat: int | None = None) -> Any:
        """`seat` is who rolls or draws, if that is not the active player."""
        state = self.state
        seat = state.active if seat is None else seat
        outcome = self._answer(state, Chance(self.rule, weights, seat, state.round, state.phase))
        state.chances += 1
        return outcome

    def roll(self, seat: int | None = None) -> int:
        face: int = self.chance(_DIE, seat)
        self.state.dice += 1
        return face

    def draw(self, bag: dict[str, int], seat: int | None = None) -> str:
        """Take one thing out of a bag. Nothing is shuffled: it is decided as it is drawn."""
        thing: str = self.chance(bag, seat)
        bag[thing] -= 1
        return thing

    def choose(
        self,
        seat: int,
        prompt: Message,
        candidates: Collection[Action],
        refusal: Callable[[Action], Refusal | None] = _allow_all,
        *,
        any_order: bool = False,
        optional: bool = False,
        cover: Message | None = None,
        suggestion: Action | None = None,
    ) -> Action:
        """Ask a player. Legal actions are the candidates that `refusal` lets through.

        `refusal` may be shown any action at all. With `any_order`, what follows an action's verb
        may come in any order, and the candidates list it sorted. An `optional` choice gives PASS
        unless a bot wants to act. `Choice` explains `cover` and `suggestion`.
        """
        state = self.state
        who = prompt.args["who"] = state.names[seat]
        if cover:
            cover.args["who"] = who
        choice = Choice(
            self.rule, seat, who, state.round, state.phase,
            prompt, candidates, refusal, any_order, optional, cover, suggestion,
        )  # fmt: skip
        action: Action = self._answer(state, choice)
        if not optional or action != PASS:
            state.decisions += 1
        return action
