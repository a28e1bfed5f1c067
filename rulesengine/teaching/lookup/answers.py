"""What the look-up finds, in words."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

from rulesengine.core import Box, Catalog
from rulesengine.core.errors import check_type, errors_in
from rulesengine.core.house_rules import HOUSE
from rulesengine.core.rules import Fact
from rulesengine.core.settings import chosen_language
from rulesengine.core.text import in_each, legible
from rulesengine.game import Game, box_of
from rulesengine.game.results import Worded, html_table
from rulesengine.teaching.course import TEACHING_TEXT, find_course


@dataclass(frozen=True, repr=False)
class Answer:
    """A rule, a card, a tile or a term. `answer` is the sentence of it that settles a question."""

    id: str
    origin: str  # rulebook, ruling, box, stand-in, house, own or app
    title: str
    text: str
    answer: str
    lang: str | None = field(default=None, compare=False)
    answer_origin: str = ""  # that sentence's, which may differ from its rule's
    _names: Catalog = field(default=TEACHING_TEXT, compare=False)  # of the origins, in its game

    @property
    def source(self) -> str:
        """Its id and origin, and the sentence's origin too where that is another."""

        def origins(lang: str) -> str:
            origin = self._names.say(lang, f"origin-{self.origin}")
            if self.answer_origin in ("", self.origin):
                return origin
            sentence = self._names.say(lang, f"origin-{self.answer_origin}")
            return TEACHING_TEXT.say(lang, "two-origins", rule=origin, sentence=sentence)

        return f"{self.id} · {in_each(self.lang, origins, ' / ')}"

    @property
    def heading(self) -> str:
        return f"{self.title} [{self.source}]"

    def __repr__(self) -> str:
        more = "" if self.text == self.answer else self.text
        return legible("\n".join(filter(None, (self.answer, self.heading, more))))


class Answers(Worded, list[Answer]):
    """A list, best first. It shows each one's settling sentence."""

    def __init__(self, answers: Iterable[Answer] = (), lang: str | None = None) -> None:
        super().__init__(answers)
        self.lang = lang

    def words(self, lang: str) -> str:
        lines = (f"{each.answer}\n  {each.heading}" for each in self)
        return "\n".join(lines) or TEACHING_TEXT.say(lang, "no-answers")

    def _repr_html_(self) -> str | None:
        return html_table((each.answer, each.title, each.source) for each in self) if self else None


def look_up(game: str | Box[Any] | Game, question: str, lang: str | None = None) -> Answers:
    """The rules, cards, tiles and terms that answer a question, best first.

    Ask in Spanish or English: `lang` is the language of the answers. `game` is a name, or a `Game`,
    whose components, house rules and language are then used. Each answer has an `id`, an `origin`,
    a `title`, its `text` and an `answer`, the sentence that settles the question, with its own
    `answer_origin`. An unrelated question has no answers.

    >>> best = look_up("panic", "me salió un seis", lang="en")[0]
    >>> best.id, best.origin
    ('panic.six', 'rulebook')
    >>> best.answer in best.text
    True
    """
    from rulesengine.teaching.lookup import search  # `import rulesengine` should not wait for it

    lang = chosen_language(lang or (game.lang if isinstance(game, Game) else None))
    with errors_in(lang):
        box = box_of(game)
        check_type(question, str, "str")
        found = search.find(box, question)
    answers = (
        _fact_answer(box, fact, lang) if fact else _thing_answer(box, id_, lang)
        for id_, fact in found
    )
    return Answers(answers, lang)


def entry_for(box: Box[Any], rule: str, lang: str | None) -> Answer:
    """With no question to settle."""
    origin = box.rules[rule].origin

    def text(language: str) -> str:
        statement, reason = box.rule_text(language, rule), box.rule_text(language, rule, "reason")
        if reason:
            key = "with-reason.house" if origin == HOUSE else "with-reason"
            return TEACHING_TEXT.say(language, key, rule=statement, reason=reason)
        return statement

    title = in_each(lang, partial(box.rule_text, rule=rule, part="title"), " / ")
    return Answer(rule, origin, title, in_each(lang, text), "", lang, "", box.text)


def _fact_answer(box: Box[Any], fact: Fact, lang: str | None) -> Answer:
    settling, origin = in_each(lang, partial(box.fact_text, fact=fact)), box.facts[fact.id].origin
    return replace(entry_for(box, fact.rule, lang), answer=settling, answer_origin=origin)


def _thing_answer(box: Box[Any], id_: str, lang: str | None) -> Answer:
    """Its first sentence settles the question."""
    material = find_course(box).material
    thing, text = material.things(box)[id_], material.text.quoting(box.figures)
    title = in_each(lang, lambda language: text.say(language, thing.title), " / ")
    whole = in_each(lang, partial(text.say_all, sentences=thing.sentences))
    first = in_each(lang, partial(text.say_all, sentences=thing.sentences[:1]))
    return Answer(id_, thing.origin, title, whole, first, lang, thing.origin, box.text)
