"""Whether a question is about the game at all."""

from collections.abc import Set

from rulesengine.teaching.lookup.reading import EVERYDAY, Word

_TABLE_IDEAS = frozenset(EVERYDAY["table-ideas"].split())
# Fitted to left-out phrasings against benchmarks/dev_unrelated.txt, in units of the best score.
_GAME_WORD, _TABLE_WORD, _UNFAMILIAR, _BAR = 0.24, 0.12, 0.75, 0.14


def is_related(words: list[Word], game_ideas: Set[str], score: float) -> bool:
    """Naming a piece or an action counts for it, and its share of unknown words against."""
    if not (telling := [word for word in words if not word.empty]):
        return False

    def names(ideas: Set[str]) -> float:
        return max((1 - w.doubt for w in telling if not ideas.isdisjoint(w.ideas)), default=0)

    unfamiliar = sum(1 if word.strange else word.doubt for word in telling) / len(telling)
    for_it = score + _GAME_WORD * names(game_ideas) + _TABLE_WORD * names(_TABLE_IDEAS)
    return for_it - _UNFAMILIAR * unfamiliar >= _BAR
