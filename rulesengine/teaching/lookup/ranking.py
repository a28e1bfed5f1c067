"""Scoring rules against a question, by all that is said of each and by its nearest phrasings."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from heapq import nlargest
from itertools import pairwise
from math import hypot, log
from typing import NamedTuple

from rulesengine.teaching.lookup.reading import Word

Terms = dict[str, float]

# Chosen by leaving phrasings out, as `python -m benchmarks lookup-accuracy` does.
_SYNONYM = 0.4  # a word's own stem, when it also stands for an idea
_EMPTY, _MENDED = 0.5, 0.8
_PAIR = 0.3  # two words in a row
_STATEMENT = 2.0  # a rule's own text, beside one phrasing
_SATURATION, _LENGTH = 4.0, 0.8  # BM25's k1 and b
_NEAREST = 0.25  # the share of the score that comes from single phrasings
_DECAY = 0.7


class Example(NamedTuple):
    rule: str
    words: list[Word]
    is_statement: bool = False


class Match(NamedTuple):
    rule: str
    score: float  # from 0 to about 1


class Ranker:
    def __init__(self, examples: Sequence[Example]) -> None:
        self._rule_of = [example.rule for example in examples]
        terms = [self._terms(example.words) for example in examples]
        said_of: dict[str, Terms] = defaultdict(lambda: defaultdict(float))
        for example, each in zip(examples, terms, strict=True):
            for term in each:
                said_of[example.rule][term] += _STATEMENT if example.is_statement else 1
        rules_with = Counter(term for said in said_of.values() for term in said)
        self._rarest = log(1 + len(said_of))
        self._rarity = {term: log(1 + len(said_of) / count) for term, count in rules_with.items()}
        self._in_rules = self._index_rules(said_of)
        self._in_examples: dict[str, list[tuple[int, float]]] = defaultdict(list)
        for number, each in enumerate(terms):
            for term, weight in self._unit(each).items():
                self._in_examples[term].append((number, weight))

    def _index_rules(self, said_of: dict[str, Terms]) -> dict[str, list[tuple[str, float]]]:
        index = defaultdict(list)
        sizes = {rule: sum(said.values()) for rule, said in said_of.items()}
        usual = sum(sizes.values()) / len(sizes)
        for rule, said in said_of.items():
            half = _SATURATION * (1 + _LENGTH * (sizes[rule] / usual - 1))
            for term, count in said.items():
                index[term].append((rule, count / (count + half)))
        return index

    def rank(self, words: list[Word]) -> list[Match]:
        """Best first. Words that no rule has count against them all."""
        question = self._unit(self._terms(words))
        total = sum(question.values())
        scores: Terms = defaultdict(float)
        likeness: dict[int, float] = defaultdict(float)
        for term, weight in question.items():
            for rule, strength in self._in_rules.get(term, ()):
                scores[rule] += (1 - _NEAREST) * strength * weight / total
            for number, strength in self._in_examples.get(term, ()):
                likeness[number] += strength * weight
        by_rule = defaultdict(list)
        for number, cosine in likeness.items():
            by_rule[self._rule_of[number]].append(cosine)
        for rule, cosines in by_rule.items():
            scores[rule] += _NEAREST * _fading_mean(nlargest(4, cosines))
        return sorted(map(Match._make, scores.items()), key=lambda each: (-each.score, each.rule))

    def _terms(self, words: list[Word]) -> Terms:
        terms = {}
        for word in words:
            trust = _MENDED if word.mended else 1
            own = _EMPTY if word.empty else _SYNONYM if word.ideas else 1
            terms[word.stem] = trust * own
            terms |= dict.fromkeys(word.ideas, trust)
        meanings = [word.ideas[0] if word.ideas else word.stem for word in words if not word.empty]
        pairs = (two for two in pairwise(meanings) if two[0] != two[1])
        return terms | {" ".join(sorted(two)): _PAIR for two in pairs}

    def _unit(self, terms: Terms) -> Terms:
        rarity, rarest = self._rarity, self._rarest
        weighed = {term: weight * rarity.get(term, rarest) for term, weight in terms.items()}
        length = hypot(*weighed.values())
        return {term: weight / length for term, weight in weighed.items()}


def _fading_mean(values: Iterable[float]) -> float:
    return (1 - _DECAY) * sum(value * _DECAY**place for place, value in enumerate(values))
