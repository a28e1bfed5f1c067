"""A teacher's words, and the exercise that carries them."""

from collections.abc import Iterable
from typing import Any

from rulesengine.core import Entry
from rulesengine.core.errors import check_type
from rulesengine.game import Game
from rulesengine.teaching.exercises import Exercise
from rulesengine.teaching.goals import QuestionError
from rulesengine.teaching.scenario import Run
from rulesengine.teaching.topics import Deal, Topic

LONGEST_WORDS = 2000
_MOST_RULES = 3


def in_both(en: object, es: object) -> dict[str, str]:
    """The arguments of the message `exercise-own`. One language stands in for the other."""
    given = {}
    for lang, words in {"en": en, "es": es}.items():
        check_type(words, str | None, "str")
        given[lang] = " ".join(str(words or "").split())
    if not 0 < max(map(len, given.values())) <= LONGEST_WORDS:
        raise QuestionError("error-words", most=LONGEST_WORDS)
    return {lang: words or given["en"] or given["es"] for lang, words in given.items()}


def own_exercise(
    kind: str, start: Run, words: dict[str, str], rules: Iterable[str], game: Game, **more: Any
) -> Exercise:
    topic = Topic("own", kind, (), (), (), (), {}, {})
    cited = tuple(dict.fromkeys(rules))[:_MOST_RULES]
    return Exercise(topic, Deal(start.scenario, words, (), ()), cited, game, **more)


def worth_telling(run: Run, since: int = 0) -> list[Entry]:
    """Unless all that happens is that nothing does."""
    entries = list(run.game.entries[since : run.game.cursor])
    return [each for each in entries if not run.is_quiet(each)] or entries
