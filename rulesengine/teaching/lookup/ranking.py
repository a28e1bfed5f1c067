"""Scoring rules against a question, by all that is said of each and by its nearest phrasings."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from heapq import nlargest
from itertools import pairwise
from math import hypot, log
from typing import NamedTuple

from rulesengine.teaching.lookup.reading import Word

Terms = dict[str, float]


class Weights(NamedTuple):
    """Chosen by leaving phrasings out, as `python -m benchmarks lookup-accuracy` does."""

    synonym: float = 0.4  # a word's own stem, when it also stands for an idea
    empty: float = 0.5
    mended: float = 0.8
    pair: float = 0.3  # two words in a row
    statement: float = 2.0  # a rule's own text, beside one phrasing
    saturation: float = 4.0  # BM25's k1
    length: float = 0.8  # BM25's b
    nearest: float = 0.25  # the share of the score that comes from single phrasings
    decay: float = 0.7


class Example(NamedTuple):
    rule: str
    words: list[Word]
    is_statement: bool = False


class Match(NamedTuple):
    rule: str
    score: float  # from 0 to about 1


class Ranker:
    def __init__(self, examples: Sequence[Example], weights: Weights) -> None:
        self._weights = weights
        self._rule_of = [example.rule for example in examples]
        terms = [self._terms(example.words) for example in examples]
        said_of: dict[str, Terms] = defaultdict(lambda: defaultdict(float))
        for example, each in zip(examples, terms, strict=True):
            for term in each:
                said_of[example.rule][term] += weights.statement if example.is_statement else 1
        rules_with = Counter(term for said in said_of.values() for term in said)
        self._rarest = log(1 + len(said_of))
        self._rarity = {term: log(1 + len(said_of) / count) for term, count in rules_with.items()}
        self._in_rules = self._index_rules(said_of)
        self._in_examples: dict[str, list[tuple[int, float]]] = defaultdict(list)
        for number, each in enumerate(terms):
            for term, weight in self._unit(each).items():
                self._in_examples[term].append((number, weight))

    def _index_rules(self, said_of: dict[str, Terms]) -> dict[str, list[tuple[str, float]]]:
        index, weights = defaultdict(list), self._weights
        sizes = {rule: sum(said.values()) for rule, said in said_of.items()}
        usual = sum(sizes.values()) / len(sizes)
        for rule, said in said_of.items():
            half = weights.saturation * (1 + weights.length * (sizes[rule] / usual - 1))
            for term, count in said.items():
                index[term].append((rule, count / (count + half)))
        return index

    def rank(self, words: list[Word]) -> list[Match]:
        """Best first. Words that no rule has count against them all."""
        question, weights = self._unit(self._terms(words)), self._weights
        total = sum(question.values())
        scores: Terms = defaultdict(float)
        likeness: dict[int, float] = defaultdict(float)
        for term, weight in question.items():
            for rule, strength in self._in_rules.get(term, ()):
                scores[rule] += (1 - weights.nearest) * strength * weight / total
            for number, strength in self._in_examples.get(term, ()):
                likeness[number] += strength * weight
        by_rule = defaultdict(list)
        for number, cosine in likeness.items():
            by_rule[self._rule_of[number]].append(cosine)
        for rule, cosines in by_rule.items():
            scores[rule] += weights.nearest * _fading_mean(nlargest(4, cosines), weights.decay)
        return sorted(map(Match._make, scores.items()), key=lambda each: (-each.score, each.rule))

    def _terms(self, words: list[Word]) -> Terms:
        terms, weights = {}, self._weights
        for word in words:
            trust = weights.mended if word.mended else 1
            own = weights.empty if word.empty else weights.synonym if word.ideas else 1
            terms[word.stem] = trust * own
            terms |= dict.fromkeys(word.ideas, trust)
        meanings = [word.ideas[0] if word.ideas else word.stem for word in words if not word.empty]
        pairs = (two for two in pairwise(meanings) if two[0] != two[1])
        return terms | {" ".join(sorted(two)): weights.pair for two in pairs}

    def _unit(self, terms: Terms) -> Terms:
        weighed = {
            term: weight * self._rarity.get(term, self._rarest) for term, weight in terms.items()
        }
        length = hypot(*weighed.values())
        return {term: weight / length for term, weight in weighed.items()}


def _fading_mean(values: Iterable[float], decay: float) -> float:
    return (1 - decay) * sum(value * decay**place for place, value in enumerate(values))
