"""The coach of a first game, who steps in wherever a rule comes up for the first time."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from rulesengine import Game
from rulesengine.core import Choice, Entry
from rulesengine.core.rules import Fact
from rulesengine.teaching.course import find_course
from rulesengine.teaching.occasions import settling_fact
from widgets.ui import Markup, Words, button, el, icon
from widgets.ui.facts import quoted
from widgets.ui.game_view import entry_on_show


@dataclass
class Coach:
    """The game's entries say which rules have applied, but not which have asked a question."""

    asked: dict[str, int] = field(default_factory=dict)  # the first cursor at which each did

    def note(self, question: Choice, cursor: int) -> None:
        self.asked[question.rule] = min(cursor, self.asked.get(question.rule, cursor))

    def news(self, game: Game, question: Choice | None) -> list[Fact]:
        """The settling fact of each new rule: the question's, or else the entry's."""
        moment = question or entry_on_show(game)
        if moment is None:
            return []
        is_asked = isinstance(moment, Choice)
        rules = (moment.rule,) if isinstance(moment, Choice) else _cited(game, moment)
        met = self._met(game, game.cursor if is_asked else game.cursor - 1, game.cursor)
        course = find_course(game.box)
        return [settling_fact(course, rule, moment) for rule in rules if rule not in met]

    def stop_short(self, game: Game, ahead: Game) -> bool:
        """`ahead` is a copy that has leapt on. If it passed a new rule, go only that far."""
        since = game.cursor
        met = self._met(game, since, since + 1)
        for stop, entry in enumerate(ahead.entries[since : ahead.cursor], since + 1):
            if not met.issuperset(_cited(game, entry)):
                # On the way, the leap took the suggested answer to a person's routine questions.
                while game.go(stop).cursor < stop and game.ask and game.ask.rule in met:
                    game.answer(*ahead.entries[game.cursor].answers)
                return True
        return False

    def _met(self, game: Game, entries: int, cursor: int) -> set[str]:
        """The rules of so many entries, and of the questions before a cursor."""
        applied = {rule for entry in game.entries[:entries] for rule in _cited(game, entry)}
        return applied | {rule for rule, at in self.asked.items() if at < cursor}


def coach_panel(game: Game, facts: Sequence[Fact], words: Words) -> Markup:
    if not facts:
        return Markup()
    label = words.plain("coach.off")
    return el(
        "div",
        el("b", icon("learn"), words.first("coach", count=len(facts))),
        quoted(game.box, facts, words, all_badges=True),
        button("coach-off", icon("close"), class_="plain", label=label),
        class_="coaching",
        data_coach=" ".join(fact.rule for fact in facts),
    )


def _cited(game: Game, entry: Entry) -> tuple[str, ...]:
    """A rule has not come up where nothing happens, or where it shaped only a secret."""
    if entry.message.key in find_course(game.box).quiet:
        return ()
    is_open = entry.message_for(game.settings.usual_viewer) is entry.message
    return (entry.rule, *entry.also) if is_open else (entry.rule,)
