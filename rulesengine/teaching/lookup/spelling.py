"""Words as they are typed: without accents, run together, cut short or misspelt."""

import re
import unicodedata
from bisect import bisect
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from difflib import get_close_matches
from functools import cache, lru_cache
from heapq import nsmallest
from itertools import pairwise, takewhile
from math import log
from string import ascii_lowercase
from typing import NamedTuple

_WORD = re.compile(r"\d[.,]5|z\d|d6|b4|1st|\d+|[a-z]+")
_SOUNDS = (("qu", "k"), ("c(?=[ei])", "s"), ("c", "k"), ("z", "s"), ("v", "b"), ("ll", "y"))
_SOUNDS_ALIKE = [(re.compile(spelt), said) for spelt, said in (*_SOUNDS, ("h", ""), ("j", "g"))]
_ECHO = re.compile(r"\b([a-z]{2})[ -]\1\b")  # "yo-yo" is one word
_DOUBLED = re.compile(r"(.)\1+")
_KEYBOARD, _VOWELS = ("qwertyuiop", "asdfghjkl", "zxcvbnm"), "aeiouy"
_SHORT, _LONG, _LONGEST = 4, 6, 24
_EDGE = ""  # stands before and after a sentence
_CANDIDATES = 5

# A cost is minus the logarithm of a chance. They were chosen on left-out phrasings with typos.
_ALIKE, _FUMBLED, _DROPPED, _NEXT_KEY, _ANY_KEY = 3.5, 3.5, 4.5, 6.0, 12.0
_CUT_SHORT, _RUN_TOGETHER, _RESEMBLING = 7.0, 6.0, 10.0
_IN_THE_INITIAL = 1.5
_REAL_WORD = 5.0  # more, to take a known word for a slip
_INFLECTED = 12.5  # a new form of a known word
_UNKNOWN, _UNKNOWN_LETTER = 10.0, 1.6
_BORROWED = 0.02  # how much a word of the other language counts
_CONTEXT = 0.6  # the share of a word's chance that comes from the word before it


def words_in(text: str) -> list[str]:
    """In lower case, with no accents, apostrophes or punctuation."""
    letters = unicodedata.normalize("NFKD", text.casefold().replace("\N{ACUTE ACCENT}", ""))
    bare = re.sub(r"[\u0300-\u036f'\u2019`]", "", letters)
    bare = _ECHO.sub(r"\1\1", bare)
    return [word.replace(",", ".") for word in _WORD.findall(bare)]


class Guess(NamedTuple):
    word: str
    doubt: float = 0  # 0 as typed; towards 1, the less likely a slip is than a word we do not know


class _Candidate(NamedTuple):
    cost: float
    words: tuple[str, ...]


class Speller:
    """Finds the sentence of one language that was most likely meant, by slips and neighbours."""

    def __init__(
        self,
        sentences: Iterable[list[str]],
        own: Counter[str],
        others: Counter[str],
        is_inflection: Callable[[str], bool],
    ) -> None:
        counts = {word: own[word] + _BORROWED * min(others[word], 20) for word in own | others}
        total = sum(counts.values())
        self._chance = {word: count / total for word, count in counts.items()} | {_EDGE: 0.1}
        self._own, self._is_inflection = own, is_inflection
        self._pairs = Counter(two for each in sentences for two in pairwise((_EDGE, *each, _EDGE)))
        self._times = own + Counter({_EDGE: sum(self._pairs[_EDGE, word] for word in own)})
        self._words = sorted(own)
        self._by_sound = {_sound(word): word for word, _ in reversed(own.most_common())}
        self._candidates = lru_cache(maxsize=2048)(self._find_candidates)

    def mend(self, typed: list[str]) -> tuple[float, list[Guess]]:
        """With its cost, by which the languages are compared."""
        paths: dict[str, tuple[float, list[tuple[str, ...]]]] = {_EDGE: (0, [])}
        for word in typed:
            paths = {
                words[-1]: min(
                    (so_far + cost + self._cost(last, *words), [*path, words])
                    for last, (so_far, path) in paths.items()
                )
                for cost, words in reversed(self._candidates(word))
            }
        cost, path = min(
            (cost + self._cost(last, _EDGE), path) for last, (cost, path) in paths.items()
        )
        around = [(_EDGE,), *path, (_EDGE,)]
        return cost, [
            Guess(each, self._doubt(word, around[at][-1], path[at], around[at + 2][0]))
            for at, word in enumerate(typed)
            for each in path[at]
        ]

    def _doubt(self, typed: str, before: str, meant: tuple[str, ...], after: str) -> float:
        if meant == (typed,):
            return 0
        slip = next(cost for cost, words in self._candidates(typed) if words == meant)
        gain = self._cost(before, typed, after) - self._cost(before, *meant, after) - slip
        return 1 / (1 + max(gain, 0) / 2)

    def _cost(self, *words: str) -> float:
        """Of each word after the first, given the one before it."""
        cost = 0.0
        for before, word in pairwise(words):
            if chance := self._chance.get(word):
                following = self._pairs[before, word] / (self._times[before] or 1)
                trust = _CONTEXT * self._times[before] / (self._times[before] + 3)
                cost -= log(trust * following + (1 - trust) * chance)
            elif self._is_inflection(word):
                cost += _INFLECTED
            else:
                cost += _UNKNOWN + _UNKNOWN_LETTER * len(word)
        return cost

    def _find_candidates(self, word: str) -> list[_Candidate]:
        """The word as typed, and then the likeliest that it could stand for."""
        costs: dict[tuple[str, ...], float] = {}
        if word.isalpha() and 1 < len(word) <= _LONGEST:
            for cost, words in self._readings(word):
                costs[words] = min(cost, costs.get(words, cost))
        costs.pop((word,), None)
        extra = _REAL_WORD if word in self._own else 0
        likeliest = nsmallest(
            _CANDIDATES, costs, key=lambda words: (costs[words] + self._cost("?", *words), words)
        )
        return [_Candidate(0, (word,)), *(_Candidate(costs[w] + extra, w) for w in likeliest)]

    def _readings(self, word: str) -> Iterator[_Candidate]:
        slips = [_Candidate(cost, (each,)) for cost, each in _slips(word) if each in self._own]
        yield from slips
        if word in self._own:
            return
        if alike := self._by_sound.get(_sound(word)):
            yield _Candidate(_ALIKE, (alike,))
        if len(word) < _SHORT:
            return
        later = self._words[bisect(self._words, word) :]
        for each in takewhile(lambda each: each.startswith(word), later):
            yield _Candidate(_CUT_SHORT, (each,))
        for two in ((word[:at], word[at:]) for at in range(1, len(word))):
            if self._pairs[two] or all(len(each) > 1 and self._own[each] > 3 for each in two):
                yield _Candidate(_RUN_TOGETHER, two)
        if len(word) >= _LONG and not (slips or alike):
            near = (w for w in self._words if w[0] == word[0] and abs(len(w) - len(word)) < 3)
            for each in get_close_matches(word, list(near), n=2, cutoff=0.78):
                yield _Candidate(_RESEMBLING, (each,))


def _sound(word: str) -> str:
    for spelt, said in _SOUNDS_ALIKE:
        word = spelt.sub(said, word)
    return _DOUBLED.sub(r"\1", word)


def _slips(word: str) -> Iterator[tuple[float, str]]:
    """With a letter dropped, swapped with the next, added or changed, and what that costs."""
    for at in range(len(word) + 1):
        head, this, tail = word[:at], word[at : at + 1], word[at + 1 :]
        extra = 0 if at else _IN_THE_INITIAL
        for letter in ascii_lowercase:
            yield (_FUMBLED if letter == this else _DROPPED + extra), head + letter + this + tail
        if not this:
            return
        beside = head[-1:] + tail[:1]
        grazed = any(this in _mistaken_for(each) for each in beside)
        yield (_FUMBLED if this in beside else _NEXT_KEY if grazed else _ANY_KEY), head + tail
        yield _FUMBLED + extra, head + tail[:1] + this + tail[1:]
        for letter in ascii_lowercase:
            cost = _NEXT_KEY if letter in _mistaken_for(this) else _ANY_KEY
            yield cost + extra, head + letter + tail


@cache
def _mistaken_for(letter: str) -> str:
    """The keys around it, and for a vowel the others."""
    row = next(number for number, keys in enumerate(_KEYBOARD) if letter in keys)
    column = _KEYBOARD[row].index(letter)
    rows = _KEYBOARD[max(row - 1, 0) : row + 2]
    around = "".join(keys[max(column - 1, 0) : column + 2] for keys in rows)
    return around + (_VOWELS if letter in _VOWELS else "")
