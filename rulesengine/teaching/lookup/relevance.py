"""Whether a question is about the game at all."""

from collections.abc import Set

from rulesengine.teaching.lookup.reading import Word

# The ideas of synonyms.toml that belong to board games, and not to just any sentence.
_TABLE_WORDS = """
    win lose player other-player turn round phase dice square draw discard pile shuffle hand trade
    move set-up start mode bot attack 6
"""
_TABLE_IDEAS = frozenset(_TABLE_WORDS.split())
# The share of a question's words that must be familiar.
_WITH_A_GAME_WORD, _WITH_A_TABLE_WORD, _OTHERWISE = 0.4, 0.55, 0.81
_MENDED, _MENDED_AND_SHORT, _SHORT = 0.6, 0.4, 4  # "gato" is one slip from too many words


def is_related(words: list[Word], game_ideas: Set[str]) -> bool:
    telling = [word for word in words if not word.empty]
    ideas = {idea for word in telling for idea in word.ideas}
    likely_ideas = {idea for word in telling if len(word.text) > _SHORT for idea in word.ideas}
    spelt_ideas = {idea for word in telling if not word.mended for idea in word.ideas}
    if spelt_ideas & game_ideas or (len(telling) == 1 and ideas & game_ideas):
        needed = _WITH_A_GAME_WORD
    elif likely_ideas & game_ideas or (likely_ideas | spelt_ideas) & _TABLE_IDEAS:
        needed = _WITH_A_TABLE_WORD
    else:
        needed = _OTHERWISE
    return bool(telling) and sum(map(_familiarity, telling)) >= needed * len(telling)


def _familiarity(word: Word) -> float:
    if word.mended:
        return _MENDED if len(word.text) > _SHORT else _MENDED_AND_SHORT
    return 0 if word.strange else 1
