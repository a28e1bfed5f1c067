"""Scoring facts against a question, by all that is said of each and by its nearest phrasings."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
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
_RULE = 0.25  # and the share that comes from all that is said of a fact's rule
_DECAY = 0.7


class Example(NamedTuple):
    answer: str
    words: list[Word]
    is_statement: bool = False


class Match(NamedTuple):
    answer: str
    score: float  # from 0 to about 1


class Ranker:
    """`rule_of` gives the group that an answer is in: a fact's is its rule."""

    def __init__(self, examples: Sequence[Example], rule_of: Callable[[str], str]) -> None:
        self._answer_of = [example.answer for example in examples]
        self._rule_of = {answer: rule_of(answer) for answer in self._answer_of}
        terms = [self._terms(example.words) for example in examples]
        of_answer: dict[str, Terms] = defaultdict(lambda: defaultdict(float))
        of_rule: dict[str, Terms] = defaultdict(lambda: defaultdict(float))
        for example, each in zip(examples, terms, strict=True):
            for said in (of_answer[example.answer], of_rule[self._rule_of[example.answer]]):
                for term in each:
                    said[term] += _STATEMENT if example.is_statement else 1
        rules_with = Counter(term for said in of_rule.values() for term in said)
        self._rarest = log(1 + len(of_rule))
        self._rarity = {term: log(1 + len(of_rule) / count) for term, count in rules_with.items()}
        self._in_answers, self._in_rules = _bm25(of_answer), _bm25(of_rule)
        self._in_examples: dict[str, list[tuple[int, float]]] = defaultdict(list)
        for number, each in enumerate(terms):
            for term, weight in self._unit(each).items():
                self._in_examples[term].append((number, weight))

    def rank(self, words: list[Word]) -> list[Match]:
        """The best answer of each rule, best first. Words that no rule has count against all."""
        question = self._unit(self._terms(words))
        total = sum(question.values())
        scores: Terms = defaultdict(float)
        of_rule: Terms = defaultdict(float)
        likeness: dict[int, float] = defaultdict(float)
        for term, weight in question.items():
            for answer, strength in self._in_answers.get(term, ()):
                scores[answer] += (1 - _NEAREST - _RULE) * strength * weight / total
            for rule, strength in self._in_rules.get(term, ()):
                of_rule[rule] += _RULE * strength * weight / total
            for number, strength in self._in_examples.get(term, ()):
                likeness[number] += strength * weight
        by_answer = defaultdict(list)
        for number, cosine in likeness.items():
            by_answer[self._answer_of[number]].append(cosine)
        for answer, cosines in by_answer.items():
            scores[answer] += of_rule[self._rule_of[answer]]
            scores[answer] += _NEAREST * _fading_mean(nlargest(4, cosines))
        best: dict[str, Match] = {}
        for answer in sorted(scores, key=lambda each: (-scores[each], each)):
            best.setdefault(self._rule_of[answer], Match(answer, scores[answer]))
        return list(best.values())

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


def _bm25(said_of: dict[str, Terms]) -> dict[str, list[tuple[str, float]]]:
    index = defaultdict(list)
    sizes = {name: sum(said.values()) for name, said in said_of.items()}
    usual = sum(sizes.values()) / len(sizes)
    for name, said in said_of.items():
        half = _SATURATION * (1 + _LENGTH * (sizes[name] / usual - 1))
        for term, count in said.items():
            index[term].append((name, count / (count + half)))
    return index


def _fading_mean(values: Iterable[float]) -> float:
    return (1 - _DECAY) * sum(value * _DECAY**place for place, value in enumerate(values))
