"""Finding the cards, tiles and glossary terms that a question names."""

from collections.abc import Iterable
from typing import NamedTuple

from rulesengine.teaching.lookup.reading import Word

# What may be said around a name while still asking only about the thing itself.
_ABOUT = """
    card tile which es:signific es:sirv es:funcion es:efect es:explic es:llam es:ingles es:espanol
    en:mean en:work en:effect en:explain en:call en:english en:spanish en:look
"""
_ONLY_ABOUT = frozenset(_ABOUT.split())


class Name(NamedTuple):
    thing: str
    words: list[Word]


class Mention(NamedTuple):
    thing: str
    only: bool  # the question asks about nothing else


def mentions(names: Iterable[Name], question: list[Word]) -> list[Mention]:
    """A name that is only part of a longer one does not count: "Helipad" in "Base Helipad"."""
    asked = [word for word in question if not word.empty]
    stems = [word.stem for word in asked]
    spans: dict[str, set[int]] = {}
    for thing, words in names:
        name = [word.stem for word in words if not word.empty]
        for at in range(len(stems) - len(name) + 1):
            if name and stems[at : at + len(name)] == name:
                spans.setdefault(thing, set()).update(range(at, at + len(name)))
    return [
        Mention(thing, all(_is_about(word) for at, word in enumerate(asked) if at not in span))
        for thing, span in spans.items()
        if not any(span < other for other in spans.values())
    ]


def _is_about(word: Word) -> bool:
    return not _ONLY_ABOUT.isdisjoint((word.stem, *word.ideas))
