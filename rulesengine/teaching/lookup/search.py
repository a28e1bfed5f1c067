"""The look-up itself: `look_up(box, question)` gives ids, best first."""

from collections.abc import Iterable
from functools import cache
from typing import Any

from rulesengine.core.box import Box, find_box
from rulesengine.core.text import LANGUAGES
from rulesengine.teaching.lookup.material import TERM, Material, Phrasing, Thing, find_material
from rulesengine.teaching.lookup.naming import Mention, Name, mentions
from rulesengine.teaching.lookup.ranking import Example, Ranker, Weights
from rulesengine.teaching.lookup.reading import Reader, Sentence, Word
from rulesengine.teaching.lookup.spelling import words_in

LONGEST_QUESTION = 300  # characters; the rest is ignored
TOP, _MOST_RULES = 3, 5
_ENOUGH, _ENOUGH_WITHOUT_A_GAME_WORD = 0.08, 0.3
_NEARLY_AS_GOOD = 0.7  # of the best score, for a rule to be given after the top ones


def look_up(game: str | Box[Any], question: str) -> list[str]:
    """The ids of the rules, cards, tiles and terms that answer a question. None if it is unrelated.

    An owner's components have the same names, so one index serves every box of a game.
    """
    return _index(find_material(find_box(game))).search(question)


@cache
def _index(material: Material) -> "Index":
    return Index(material, material.phrasings())


class Index:
    def __init__(
        self, material: Material, phrasings: Iterable[Phrasing], weights: Weights | None = None
    ) -> None:
        box = material.box
        self._game_ideas = set(material.synonyms)
        self._things = material.things(box)
        titles, statements = (
            [
                (rule, Sentence(lang, words_in(box.rule_text(lang, rule, part))))
                for rule in box.rules
                for lang in LANGUAGES
            ]
            for part in ("title", "")
        )
        asked = titles + [(rule, Sentence(lang, words_in(text))) for rule, lang, text in phrasings]
        names = [
            (thing.id, Sentence(lang, words_in(name)))
            for thing in self._things.values()
            for lang, name in _names(material, thing)
        ]
        self._exact = {tuple(words_in(id_)): id_ for id_ in (*self._things, *box.rules)}
        self._exact |= {tuple(title.words): rule for rule, title in titles}
        self._reader = Reader(material.synonyms, (each for _, each in asked + statements + names))
        read = self._reader.read
        self._names = [Name(thing, read(name)) for thing, name in names]
        examples = [Example(rule, read(each)) for rule, each in asked]
        examples += [Example(rule, read(each), is_statement=True) for rule, each in statements]
        self._ranker = Ranker(examples, weights or Weights())
        self._rule_stems = {word.stem for example in examples for word in example.words}

    def search(self, question: str) -> list[str]:
        typed = words_in(question[:LONGEST_QUESTION])
        if self._reader.is_elsewhere(typed):
            return []
        words = self._reader.read_typed(typed)
        rules, named = self._rules(words), mentions(self._names, words)
        leading = [each.thing for each in named if self._leads(each)]
        # A term is a footnote to the rules, and so is a tile that a question only mentions.
        trailing = [
            each.thing
            for each in named
            if each.only or (rules and self._things[each.thing].kind != TERM)
        ]
        if not rules:
            rules = [rule for thing in leading + trailing for rule in self._things[thing].related]
        exact = [self._exact[key]] if (key := tuple(typed)) in self._exact else []
        return list(dict.fromkeys([*exact, *leading, *rules[:TOP], *trailing, *rules[TOP:]]))

    def _rules(self, words: list[Word]) -> list[str]:
        if all(word.empty for word in words):
            return []
        matches = self._ranker.rank(words)[:_MOST_RULES]
        of_the_game = any(self._game_ideas.intersection(word.ideas) for word in words)
        enough = _ENOUGH if of_the_game else _ENOUGH_WITHOUT_A_GAME_WORD
        if not matches or matches[0].score < enough:
            return []
        close = (each for each in matches[TOP:] if each.score > _NEARLY_AS_GOOD * matches[0].score)
        return [each.rule for each in (*matches[:TOP], *close)]

    def _leads(self, mention: Mention) -> bool:
        """Whether it is what the question is about: it is all there is, or no rule speaks of it."""
        if self._things[mention.thing].kind == TERM:
            return False
        names = (name for thing, name in self._names if thing == mention.thing)
        return mention.only or all(
            any(word.stem not in self._rule_stems for word in name) for name in names
        )


def _names(material: Material, thing: Thing) -> list[tuple[str, str]]:
    return [
        *((lang, material.text.say(lang, thing.title)) for lang in LANGUAGES),
        *thing.also_called,
    ]
