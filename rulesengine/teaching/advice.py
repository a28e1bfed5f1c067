"""Help with the choice that waits: a hint, and the odds."""

from collections.abc import Iterable
from dataclasses import dataclass
from html import escape
from typing import Self

from rulesengine.core import Action, Catalog, Choice, Message, PasoError, shown
from rulesengine.core.asks import as_action
from rulesengine.core.errors import Refused
from rulesengine.core.text import in_each
from rulesengine.game import Game
from rulesengine.game.results import Worded, html_table
from rulesengine.teaching.course import find_course
from rulesengine.teaching.odds import Case, Figure
from rulesengine.teaching.scenario import careful_choice

_MOST_SPREAD_OUT = 4  # cases that are printed with a line for each figure


def _with_no_board(text: Catalog, message: Message, lang: str) -> str:
    """A message that points at the board has another form, `.unseen`, for where there is none."""
    unseen = f"{message.key}.unseen"
    return text.say(lang, unseen if text.has(lang, unseen) else message.key, **message.args)


@dataclass(frozen=True, repr=False)
class Hint(Worded):
    """What the careful bot would do in a seat, and why. `game.answer` takes its `action`."""

    action: Action
    who: str
    sentences: list[Message]
    text: Catalog
    lang: str | None = None

    @classmethod
    def of(cls, game: Game, choice: Choice, lang: str | None = None) -> Self:
        course = find_course(game.box)
        action, reason = careful_choice(game, choice)
        advice, why = course.advice(game.state, choice, action)
        text = course.text.quoting(game.box.figures)
        if reason:
            key = f"{reason.key}.advice"  # the same reason, said to "you"
            why = Message(key if text.has("en", key) else reason.key, **reason.args, who=choice.who)
        return cls(choice.tidy(action), choice.who, [advice, *filter(None, [why])], text, lang)

    def words(self, lang: str) -> str:
        said = " ".join(_with_no_board(self.text, each, lang) for each in self.sentences)
        return self.text.say(lang, "hint-line", who=self.who, said=said, action=repr(self.action))


class Forecast(Worded, list[Case]):
    """A `Case` for each way to go on. It is empty where there are no odds."""

    def __init__(self, cases: Iterable[Case], text: Catalog, lang: str | None) -> None:
        super().__init__(cases)
        self.text, self.lang = text, lang

    def _say(self, message: Message, lang: str) -> str:
        return _with_no_board(self.text, message, lang)

    def _value(self, figure: Figure, lang: str) -> str:
        return self._say(figure.in_round_terms, lang)

    def _assumptions(self, lang: str) -> list[str]:
        return list(dict.fromkeys(self._say(case.assumes, lang) for case in self))

    def words(self, lang: str) -> str:
        after_title, between = ("\n  ", "\n  ") if len(self) <= _MOST_SPREAD_OUT else (". ", "; ")
        lines = []
        for case in self:
            said = (f"{self._say(f.label, lang)}: {self._value(f, lang)}" for f in case.figures)
            lines.append(self._say(case.title, lang) + after_title + between.join(said))
        return "\n".join([*lines, *self._assumptions(lang)]) or self.text.say(lang, "no-odds")

    def _repr_html_(self) -> str | None:
        return in_each(self.lang, self._tables) if self else None

    def _tables(self, lang: str) -> str:
        """Cases that have the same figures share a table."""
        tables: dict[tuple[str, ...], list[list[str]]] = {}
        for case in self:
            headings = ("", *(self._say(each.label, lang) for each in case.figures))
            values = (self._value(each, lang) for each in case.figures)
            tables.setdefault(headings, []).append([self._say(case.title, lang), *values])
        notes = (f"<p>{escape(each)}</p>" for each in self._assumptions(lang))
        return "".join([*(html_table(rows, head) for head, rows in tables.items()), *notes])


def hint(game: Game, lang: str | None) -> Hint:
    return Hint.of(game, _waiting_choice(game), lang)


def odds(game: Game, action: object, lang: str | None) -> Forecast:
    course, choice = find_course(game.box), _waiting_choice(game)
    thought_of = None if action is None else _allowed(game, choice, action)
    work_out = course.odds.get(choice.prompt.key)
    known = game.box.conceal(game.state, choice.seat)
    cases = work_out(game.settings, known, choice, thought_of) if work_out else []
    return Forecast(cases, course.text.quoting(game.box.figures), lang)


def _waiting_choice(game: Game) -> Choice:
    if not isinstance(ask := game.ask, Choice):
        raise PasoError("error-no-choice.over" if game.over else "error-no-choice")
    return ask


def _allowed(game: Game, choice: Choice, answer: object) -> Action:
    if not (action := as_action(answer)):
        raise PasoError("error-answer", value=shown(answer), example=shown(choice.options[0]))
    if refusal := choice.why_not(action):
        raise Refused(refusal, game.box.text)
    return choice.tidy(action)
