"""The look-up itself: `find(box, question)` gives what answers it, best first."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import product
from typing import Any, NamedTuple

from rulesengine.core import Box, Catalog
from rulesengine.core.registry import find_box
from rulesengine.core.rules import Fact
from rulesengine.core.text import LANGUAGES, WORDS
from rulesengine.teaching.course import find_course
from rulesengine.teaching.lookup.naming import Mention, Name, mentions, said_in, spelling_of
from rulesengine.teaching.lookup.ranking import Example, Match, Ranker
from rulesengine.teaching.lookup.reading import Reader, Sentence, Word
from rulesengine.teaching.lookup.relevance import is_related
from rulesengine.teaching.lookup.spelling import words_in
from rulesengine.teaching.material import APP, TERM, Material, Phrasing, Thing

LONGEST_QUESTION = 300  # characters; the rest is ignored
TOP, _MOST_RULES = 3, 5
_NEARLY_AS_GOOD = 0.7  # of the best score, for a rule to be given after the top ones
_SETTLED = 0.4  # a score that leaves little doubt


class Found(NamedTuple):
    id: str  # of a rule, a card, a tile, a term or a note
    fact: Fact | None = None  # the one of a rule's that settles the question


def find(game: str | Box[Any], question: str) -> list[Found]:
    """Empty if the question is unrelated."""
    material, box = find_course(game).material, find_box(game)
    # One index serves every box of a game, unless an owner has named some pieces.
    indexed = box.by_the_book if box.figures.get(WORDS) else material.box
    return _index(material, indexed).search(question)


def look_up(game: str | Box[Any], question: str) -> list[str]:
    return [each.id for each in find(game, question)]


@lru_cache(maxsize=6)
def _index(material: Material, box: Box[Any]) -> "Index":
    return Index(material, material.phrasings(), box)


class Index:
    def __init__(
        self, material: Material, phrasings: Iterable[Phrasing], box: Box[Any] | None = None
    ) -> None:
        box = box or material.box
        text = material.text.quoting(box.figures)
        self._game_ideas = set(material.synonyms)
        self._things = material.things(box)
        self._facts, notes = box.facts, material.notes.values()
        facts = [fact for rule in box.rules.values() for fact in rule.facts]
        titles = _sentences(
            (rule.facts[0].id, lang, box.rule_text(lang, rule.id, "title"))
            for rule, lang in product(box.rules.values(), LANGUAGES)
        )
        statements = _sentences(
            [(each.id, lang, box.fact_text(lang, each)) for each in facts for lang in LANGUAGES]
            + [(n.id, lang, text.say_all(lang, n.sentences)) for n in notes for lang in LANGUAGES]
        )
        stated, phrased = titles + statements, _sentences(phrasings)
        things = (each for each in self._things.values() if each.id not in material.notes)
        names = _sentences((each.id, *name) for each in things for name in _names(text, each))
        self._exact = {tuple(words_in(id_)): id_ for id_ in (*self._things, *box.facts)}
        self._exact |= {tuple(title.words): id_ for id_, title in titles}
        self._as_phrased = {tuple(each.words): id_ for id_, each in reversed(titles + phrased)}
        self._reader = Reader(material.synonyms, (each for _, each in stated + phrased + names))
        read = self._reader.read
        self._names = [Name(thing, read(name)) for thing, name in names]
        examples = [Example(id_, read(each)) for id_, each in phrased]
        examples += [Example(id_, read(each), is_statement=True) for id_, each in stated]
        self._ranker = Ranker(examples, lambda id_: self._found(id_).id)
        self._titled = {_gist(read(each)): self._found(id_).id for id_, each in titles}
        of_rules = [each for each in examples if each.answer in box.facts]
        self._in_the_rules = said_in(self._names, (e.words for e in of_rules if e.is_statement))
        self._rule_stems = {word.stem for each in of_rules for word in each.words}

    def _found(self, id_: str) -> Found:
        fact = self._facts.get(id_)
        return Found(fact.rule, fact) if fact else Found(id_)

    def search(self, question: str) -> list[Found]:
        typed = words_in(question[:LONGEST_QUESTION])
        if self._reader.is_elsewhere(typed):
            return []
        words = self._reader.read_typed(typed)
        matches = self._matches(words)
        phrased = _listed(self._as_phrased, typed) or _listed(self._as_phrased, _texts(words))
        rules = self._once_each(phrased + [each.answer for each in matches])
        if rules and rules[0] in self._things:
            rules += self._things[rules[0]].related
        mentioned = mentions(self._names, words)
        leading, trailing = self._place(mentioned, matches[0].score if matches else 0)
        if not rules or any(self._is_all_there_is(each) for each in mentioned):
            rules = [rule for thing in leading + trailing for rule in self._things[thing].related]
        exact = _listed(self._exact, typed)
        ids = self._once_each([*exact, *leading, *rules[:TOP], *trailing, *rules[TOP:]])
        return list(map(self._found, ids))

    def _once_each(self, ids: list[str]) -> list[str]:
        """Of a rule's facts, only the first that comes."""
        firsts: dict[str, str] = {}
        for id_ in ids:
            firsts.setdefault(self._found(id_).id, id_)
        return list(firsts.values())

    def _matches(self, words: list[Word]) -> list[Match]:
        titled = self._titled.get(_gist(words))  # "can I run away" asks for "Fleeing"
        ranked = sorted(self._ranker.rank(words), key=lambda m: self._found(m.answer).id != titled)
        matches = [each for each in ranked if not self._is_on_the_app(each)][:_MOST_RULES]
        # A note on the app shares "game" or "next" with many questions, so it is first or absent.
        only_the_game = all(word.empty or self._game_ideas & {*word.ideas} for word in words)
        if ranked and self._is_on_the_app(ranked[0]) and not only_the_game:
            matches = [ranked[0], *matches]
        if not (matches and is_related(words, self._game_ideas, matches[0].score)):
            return []
        sure = 1 if matches[0].answer in self._things else TOP  # a note has its own related rules
        close = (each for each in matches[sure:] if each.score > _NEARLY_AS_GOOD * matches[0].score)
        return [*matches[:sure], *close][:_MOST_RULES]

    def _is_on_the_app(self, match: Match) -> bool:
        return match.answer in self._things and self._things[match.answer].kind == APP

    def _place(self, mentioned: list[Mention], best: float) -> tuple[list[str], list[str]]:
        """The things that go before the best rules, and those that go after them."""
        leading, terms, in_passing = [], [], []
        for mention in mentioned:
            thing = self._things[mention.name.thing]
            if thing.kind == TERM:
                terms += [] if mention.rest else [thing.id]
            elif self._is_about(thing, mention, best):
                leading.append(thing.id)
            elif best and not mention.misspelt:
                in_passing.append(thing.id)
        return leading, in_passing + ([] if leading else terms)

    def _is_about(self, thing: Thing, mention: Mention, best: float) -> bool:
        """A name that the rules use too, such as "Helipad", has to be the whole question."""
        if not mention.rest or self._is_in_the_rules(mention.name):
            return not mention.rest
        if thing.asked_with is not None:
            return all(thing.asked_with.intersection(word.ideas) for word in mention.rest)
        # "Do I get a second try at the helicopter" is not about the card of that name.
        is_everyday = all(word.stem in self._rule_stems for word in mention.name.words)
        is_settled = is_everyday and best >= _SETTLED
        return not (is_settled or mention.misspelt or _mostly_strange(mention.rest))

    def _is_all_there_is(self, mention: Mention) -> bool:
        """Then the words of its name, as in "Doctor's bag", are no guide to the rules."""
        is_term = self._things[mention.name.thing].kind == TERM
        return not (is_term or mention.rest or self._is_in_the_rules(mention.name))

    def _is_in_the_rules(self, name: Name) -> bool:
        return spelling_of(name.words) in self._in_the_rules


def _listed(ids: dict[tuple[str, ...], str], words: list[str]) -> list[str]:
    return [ids[key]] if (key := tuple(words)) in ids else []


def _gist(words: list[Word]) -> frozenset[str]:
    return frozenset(word.meaning for word in words if not word.empty)


def _texts(words: list[Word]) -> list[str]:
    return [word.text for word in words]


def _mostly_strange(words: list[Word]) -> bool:
    return 2 * sum(word.strange for word in words) > len(words)


def _sentences(texts: Iterable[tuple[str, str, str]]) -> list[tuple[str, Sentence]]:
    """Each text comes after an id and its language."""
    return [(id_, Sentence(lang, words_in(text))) for id_, lang, text in texts]


def _names(text: Catalog, thing: Thing) -> list[tuple[str, str]]:
    titles = [(lang, text.say(lang, thing.title)) for lang in LANGUAGES]
    return [*titles, *thing.also_called]
