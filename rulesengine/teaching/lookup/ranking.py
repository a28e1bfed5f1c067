"""Scoring facts against a question, by all that is said of each and of its rule."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from itertools import chain, pairwise
from math import hypot, log
from typing import NamedTuple

from rulesengine.teaching.lookup.reading import Word

Terms = dict[str, float]

# Chosen by leaving phrasings out, as `python -m benchmarks lookup-accuracy` does.
_SYNONYM = 0.4  # a word's own stem, when it also stands for an idea
_EMPTY, _AMBIGUOUS, _DOUBT = 0.7, 0.7, 0.3
_PAIR, _PAIR_APART, _PAIR_WITH_EMPTY = 0.3, 0.2, 0.25
_STATEMENT = 2  # a fact's own sentence, beside one phrasing
_RARITY = 0.6  # the power to which a term's rarity is raised
_SATURATION, _LENGTH = 2.0, 0.8  # BM25's k1 and b
_FACT, _RULE, _COSINE = 0.42, 0.33, 0.26  # the parts of a score
_UNSAID = 0.01  # against a fact whose usual words, such as "jeep", the question lacks
_FEW = 8  # examples, from which no word can be called usual


class Example(NamedTuple):
    answer: str
    words: list[Word]
    is_statement: bool = False


class Match(NamedTuple):
    answer: str
    score: float  # from about 0 to about 1


class Ranker:
    """`rule_of` gives the group that an answer is in: a fact's is its rule."""

    def __init__(self, examples: Sequence[Example], rule_of: Callable[[str], str]) -> None:
        self._of_answer: dict[str, Counter[str]] = defaultdict(Counter)
        self._examples: Counter[str] = Counter()
        for answer, words, is_statement in examples:
            times = _STATEMENT if is_statement else 1
            self._of_answer[answer].update([*_terms(words)] * times)
            self._examples[answer] += times
        self._rule_of = {answer: rule_of(answer) for answer in self._of_answer}
        self._of_rule: dict[str, Counter[str]] = defaultdict(Counter)
        for answer, said in self._of_answer.items():
            self._of_rule[self._rule_of[answer]].update(said)
        rules = len(self._of_rule)
        by_count = [log(1 + rules / max(count, 1)) ** _RARITY for count in range(rules + 1)]
        rules_with = Counter(chain.from_iterable(self._of_rule.values()))
        self._rarest = by_count[0]
        self._rarity = rarity = {term: by_count[count] for term, count in rules_with.items()}
        self._half_answer, self._half_rule = _halfway(self._of_answer), _halfway(self._of_rule)
        self._length, self._usual = {}, {}
        for answer, said in self._of_answer.items():
            self._length[answer] = hypot(*(count * rarity[term] for term, count in said.items()))
            self._usual[answer] = sum(count * count * rarity[term] for term, count in said.items())

    def rank(self, words: list[Word]) -> list[Match]:
        """The best answer of each rule, best first. Words that no rule has count against all."""
        rarity = self._rarity
        question = {
            term: weight * rarity.get(term, self._rarest) for term, weight in _terms(words).items()
        }
        total, length = sum(question.values()), hypot(*question.values())

        def bm25(said: Counter[str], half: float) -> float:
            shared = (term for term in question if term in said)
            return sum(question[term] * said[term] / (said[term] + half) for term in shared) / total

        if rarity.keys().isdisjoint(question):
            return []
        of_rule = {rule: bm25(said, self._half_rule[rule]) for rule, said in self._of_rule.items()}
        matches = []
        for answer, said in self._of_answer.items():
            if shared := [(term, said[term]) for term in question if term in said]:
                overlap = sum(question[term] * count * rarity[term] for term, count in shared)
                unsaid = self._usual[answer] - sum(n * n * rarity[term] for term, n in shared)
                score = (
                    _FACT * bm25(said, self._half_answer[answer])
                    + _RULE * of_rule[self._rule_of[answer]]
                    + _COSINE * overlap / (length * self._length[answer])
                    - _UNSAID * unsaid / (self._examples[answer] + _FEW) ** 2
                )
                matches.append(Match(answer, score))
        best: dict[str, Match] = {}
        for match in sorted(matches, key=lambda each: (-each.score, each.answer)):
            best.setdefault(self._rule_of[match.answer], match)
        return list(best.values())


def _terms(words: list[Word]) -> Terms:
    """Stems, ideas and pairs of neighbours."""
    terms, meanings = {}, []
    for word in words:
        trust = 1 - _DOUBT * word.doubt
        terms[word.stem] = trust * (_EMPTY if word.empty else _SYNONYM if word.ideas else 1)
        for idea in word.ideas:
            terms[idea] = trust * (_AMBIGUOUS if len(word.ideas) > 1 else 1)
        if not word.empty:
            meanings.append(word.meaning)
    for gap, weight in ((2, _PAIR_APART), (1, _PAIR)):
        for one, other in zip(meanings, meanings[gap:], strict=False):
            if one != other:
                terms[f"{one} {other}" if one < other else f"{other} {one}"] = weight
    for first, second in pairwise(words):
        if first.empty or second.empty:  # "do I" and "I do" ask different things
            terms[f"{first.stem}+{second.stem}"] = _PAIR_WITH_EMPTY
    return terms


def _halfway(said_of: dict[str, Counter[str]]) -> dict[str, float]:
    """How often a term has to be said of each to get half of BM25's full marks."""
    sizes = {name: said.total() for name, said in said_of.items()}
    usual = sum(sizes.values()) / len(sizes)
    return {name: _SATURATION * (1 + _LENGTH * (size / usual - 1)) for name, size in sizes.items()}
