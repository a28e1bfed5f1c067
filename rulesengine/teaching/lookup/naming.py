"""Finding the cards, tiles and glossary terms that a question names."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from rulesengine.teaching.lookup.reading import EVERYDAY, Word

_ONLY_ABOUT = frozenset(EVERYDAY["only-about"].split())
_PLURAL = re.compile(r"(?<=...)e?s?$")
_SHORT = 3
_UNSURE = 0.3  # the doubt above which a mended name is not relied on


class Name(NamedTuple):
    thing: str
    words: list[Word]


class Mention(NamedTuple):
    name: Name
    rest: list[Word]  # what else the question asks about
    misspelt: bool


def mentions(names: Iterable[Name], question: list[Word]) -> list[Mention]:
    """A name that is only part of a longer one does not count: "Helipad" in "Base Helipad"."""
    asked = _without_links(question)
    said = _singular(asked)
    found = []
    for name in names:
        wanted = _singular(_without_links(name.words))
        starts = (at for at in range(len(said)) if said[at : at + len(wanted)] == wanted)
        if (start := next(starts, None)) is not None:
            found.append((name, set(range(start, start + len(wanted)))))
    return [
        Mention(
            name,
            rest=[word for at, word in enumerate(asked) if not (at in span or _is_about(word))],
            misspelt=any(asked[at].doubt > _UNSURE for at in span),
        )
        for name, span in found
        if not any(span < other for _, other in found)
    ]


def said_in(names: Iterable[Name], sentences: Iterable[list[Word]]) -> set[str]:
    """The spelling of each name that one of the sentences has."""
    text = f" {' | '.join(map(spelling_of, sentences))} "
    return {spelt for name in names if f" {(spelt := spelling_of(name.words))} " in text}


def spelling_of(words: list[Word]) -> str:
    return " ".join(_singular(_without_links(words)))


def _without_links(words: list[Word]) -> list[Word]:
    """People leave out the "de" of "Tienda de deportes"."""
    return [word for word in words if not (word.empty and len(word.text) <= _SHORT)]


def _singular(words: list[Word]) -> list[str]:
    """Stems would not do: by its stem, "vender" names the card "Vendas"."""
    return [_without_plural(word.text) for word in words]


@lru_cache(maxsize=4096)
def _without_plural(word: str) -> str:
    return _PLURAL.sub("", word, count=1)


def _is_about(word: Word) -> bool:
    return word.empty or not _ONLY_ABOUT.isdisjoint((word.stem, *word.ideas))
