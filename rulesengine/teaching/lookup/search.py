"""The look-up itself: `look_up(box, question)` gives ids, best first."""

import re
from collections.abc import Iterable
from functools import cache
from itertools import product
from typing import Any

from rulesengine.core import Box
from rulesengine.core.text import LANGUAGES
from rulesengine.teaching.course import find_course
from rulesengine.teaching.lookup.naming import Mention, Name, mentions
from rulesengine.teaching.lookup.ranking import Example, Ranker
from rulesengine.teaching.lookup.reading import Reader, Sentence, Word
from rulesengine.teaching.lookup.relevance import is_related
from rulesengine.teaching.lookup.spelling import words_in
from rulesengine.teaching.material import TERM, Material, Phrasing, Thing

LONGEST_QUESTION = 300  # characters; the rest is ignored
TOP, _MOST_RULES = 3, 5
_SENTENCE_ENDS = re.compile(r"(?<=[.?]) (?=[A-ZÁÉÍÓÚ¿¡0-9])")
_NEARLY_AS_GOOD = 0.7  # of the best score, for a rule to be given after the top ones


def look_up(game: str | Box[Any], question: str) -> list[str]:
    """The ids of the rules, cards, tiles and terms that answer a question. Empty if unrelated.

    An owner's components have the same names, so one index serves every box of a game.
    """
    return _index(find_course(game).material).search(question)


def best_sentence(game: str | Box[Any], question: str, lang: str, text: str) -> str:
    """The sentence of a text that best matches a question, which may be in the other language."""
    return _index(find_course(game).material).best_sentence(question, lang, text)


@cache
def _index(material: Material) -> "Index":
    return Index(material, material.phrasings())


class Index:
    def __init__(self, material: Material, phrasings: Iterable[Phrasing]) -> None:
        box = material.box
        self._game_ideas = set(material.synonyms)
        self._things = material.things(box)
        rules = list(product(box.rules, LANGUAGES))
        titles = _sentences((id_, lang, box.rule_text(lang, id_, "title")) for id_, lang in rules)
        statements = _sentences((id_, lang, box.rule_text(lang, id_)) for id_, lang in rules)
        asked = titles + _sentences(phrasings)
        things = self._things.values()
        names = _sentences((each.id, *name) for each in things for name in _names(material, each))
        self._exact = {tuple(words_in(id_)): id_ for id_ in (*self._things, *box.rules)}
        self._exact |= {tuple(title.words): rule for rule, title in titles}
        self._as_phrased = {tuple(each.words): rule for rule, each in reversed(asked)}
        self._reader = Reader(material.synonyms, (each for _, each in asked + statements + names))
        read = self._reader.read
        self._names = [Name(thing, read(name)) for thing, name in names]
        examples = [Example(rule, read(each)) for rule, each in asked]
        examples += [Example(rule, read(each), is_statement=True) for rule, each in statements]
        self._ranker = Ranker(examples)
        self._rule_stems = {word.stem for example in examples for word in example.words}

    def search(self, question: str) -> list[str]:
        typed = words_in(question[:LONGEST_QUESTION])
        if self._reader.is_elsewhere(typed):
            return []
        words = self._reader.read_typed(typed)
        rules = list(dict.fromkeys(_listed(self._as_phrased, typed) + self._rules(words)))
        mentioned = mentions(self._names, words)
        leading, trailing = self._place(mentioned, among_rules=bool(rules))
        if not rules or any(self._is_all_there_is(each) for each in mentioned):
            rules = [rule for thing in leading + trailing for rule in self._things[thing].related]
        exact = _listed(self._exact, typed)
        return list(dict.fromkeys([*exact, *leading, *rules[:TOP], *trailing, *rules[TOP:]]))

    def best_sentence(self, question: str, lang: str, text: str) -> str:
        """A word counts for less the more sentences have it. Of equals, the first wins."""
        sentences = _SENTENCE_ENDS.split(text)
        asked = self._reader.read_typed(words_in(question[:LONGEST_QUESTION]))
        read = (self._reader.read(Sentence(lang, words_in(each))) for each in sentences)
        terms = [{term for word in words for term in (word.stem, *word.ideas)} for words in read]
        scores = [0.0] * len(sentences)
        for meant in dict.fromkeys((word.stem, *word.ideas) for word in asked if not word.empty):
            having = [n for n, held in enumerate(terms) if not held.isdisjoint(meant)]
            for n in having:
                scores[n] += 1 / len(having)
        return sentences[scores.index(max(scores))]

    def _rules(self, words: list[Word]) -> list[str]:
        matches = self._ranker.rank(words)[:_MOST_RULES]
        if not (matches and is_related(words, self._game_ideas, matches[0].score)):
            return []
        close = (each for each in matches[TOP:] if each.score > _NEARLY_AS_GOOD * matches[0].score)
        return [each.rule for each in (*matches[:TOP], *close)]

    def _place(self, mentioned: list[Mention], among_rules: bool) -> tuple[list[str], list[str]]:
        """The things that go before the best rules, and those that go after them."""
        leading, terms, in_passing = [], [], []
        for mention in mentioned:
            thing = self._things[mention.name.thing]
            if thing.kind == TERM:
                terms += [] if mention.rest else [thing.id]
            elif self._is_about(thing, mention):
                leading.append(thing.id)
            elif among_rules and not mention.misspelt:
                in_passing.append(thing.id)
        return leading, in_passing + ([] if leading else terms)

    def _is_about(self, thing: Thing, mention: Mention) -> bool:
        """A name that the rules use too, such as "Helipad", has to be the whole question."""
        if self._is_in_the_rules(mention.name):
            return not mention.rest
        if thing.asked_with is None:
            return not (mention.rest and (mention.misspelt or _mostly_strange(mention.rest)))
        return all(thing.asked_with.intersection(word.ideas) for word in mention.rest)

    def _is_all_there_is(self, mention: Mention) -> bool:
        """Then the words of its name, as in "Doctor's bag", are no guide to the rules."""
        is_term = self._things[mention.name.thing].kind == TERM
        return not (is_term or mention.rest or self._is_in_the_rules(mention.name))

    def _is_in_the_rules(self, name: Name) -> bool:
        return all(word.stem in self._rule_stems for word in name.words)


def _listed(ids: dict[tuple[str, ...], str], words: list[str]) -> list[str]:
    return [ids[key]] if (key := tuple(words)) in ids else []


def _mostly_strange(words: list[Word]) -> bool:
    return 2 * sum(word.strange for word in words) > len(words)


def _sentences(texts: Iterable[tuple[str, str, str]]) -> list[tuple[str, Sentence]]:
    """Each text comes after an id and its language."""
    return [(id_, Sentence(lang, words_in(text))) for id_, lang, text in texts]


def _names(material: Material, thing: Thing) -> list[tuple[str, str]]:
    titles = [(lang, material.text.say(lang, thing.title)) for lang in LANGUAGES]
    return [*titles, *thing.also_called]
