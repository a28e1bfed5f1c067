"""Whether a question is about the game at all."""

from collections.abc import Set
from typing import NamedTuple

from rulesengine.teaching.lookup.reading import EVERYDAY, Word

_TABLE_IDEAS = frozenset(EVERYDAY["table-ideas"].split())
_MENDED, _MENDED_AND_SHORT, _SHORT = 0.6, 0.4, 4  # "gato" is one slip from too many words


class _Bar(NamedTuple):
    familiar: float  # the share of the question's words
    score: float  # of the best rule


_WITH_A_GAME_WORD = _Bar(0.4, 0.06)
_WITH_A_TABLE_WORD = _Bar(0.54, 0.15)
_OTHERWISE = _Bar(0.75, 0.22)


def is_related(words: list[Word], game_ideas: Set[str], score: float) -> bool:
    """The less its words have to do with the game, the more familiar a question has to be."""
    telling = [word for word in words if not word.empty]
    ideas = {idea for word in telling for idea in word.ideas}
    likely_ideas = {idea for word in telling if len(word.text) > _SHORT for idea in word.ideas}
    spelt_ideas = {idea for word in telling if not word.mended for idea in word.ideas}
    if spelt_ideas & game_ideas or (len(telling) == 1 and ideas & game_ideas):
        bar = _WITH_A_GAME_WORD
    elif likely_ideas & game_ideas or (likely_ideas | spelt_ideas) & _TABLE_IDEAS:
        bar = _WITH_A_TABLE_WORD
    else:
        bar = _OTHERWISE
    familiar = sum(map(_familiarity, telling))
    return bool(telling) and familiar >= bar.familiar * len(telling) and score >= bar.score


def _familiarity(word: Word) -> float:
    if word.mended:
        return _MENDED if len(word.text) > _SHORT else _MENDED_AND_SHORT
    return 0 if word.strange else 1
