"""Words as they are typed: without accents, run together, cut short or misspelt."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from difflib import get_close_matches
from functools import cache
from string import ascii_lowercase

_WORD = re.compile(r"\d[.,]5|z\d|d6|b4|1st|\d+|[a-z]+")
_SOUNDS = (("qu", "k"), ("c(?=[ei])", "s"), ("c", "k"), ("z", "s"), ("v", "b"), ("ll", "y"))
_SOUNDS_ALIKE = [(re.compile(spelt), said) for spelt, said in (*_SOUNDS, ("h", ""), ("j", "g"))]
_ECHO = re.compile(r"\b([a-z]{2})[ -]\1\b")  # "yo-yo" is one word
_DOUBLED = re.compile(r"(.)\1+")
_KEYBOARD, _VOWELS = ("qwertyuiop", "asdfghjkl", "zxcvbnm"), "aeiouy"
_SHORTEST, _LONG, _LONGEST = 4, 7, 24  # a shorter word is one slip away from too many others


def words_in(text: str) -> list[str]:
    """In lower case, with no accents, apostrophes or punctuation."""
    letters = unicodedata.normalize("NFKD", text.casefold().replace("\N{ACUTE ACCENT}", ""))
    bare = re.sub(r"[\u0300-\u036f'\u2019`]", "", letters)
    bare = _ECHO.sub(r"\1\1", bare)
    return [word.replace(",", ".") for word in _WORD.findall(bare)]


class Speller:
    """Finds the known words that an unknown one was meant to be. The commoner word wins."""

    def __init__(self, counts: Counter[str]) -> None:
        self._counts = counts
        self._words = sorted(counts, key=lambda word: (-counts[word], word))
        self._by_sound = {_sound(word): word for word in reversed(self._words)}

    def mend(self, word: str) -> list[str]:
        """One word, two that were run together, or none."""
        if not (word.isalpha() and len(word) <= _LONGEST):
            return []
        if alike := self._by_sound.get(_sound(word)):
            return [alike]
        if len(word) < _SHORTEST:
            return []
        slip, longer = self._one_slip_from(word), self._beginning_with(word)
        # "comod" is the start of "comodin", and is not "como" with a letter too many.
        near = longer if longer and (slip is None or word.startswith(slip)) else slip
        return [near] if near else self._split(word) or self._resembling(word)

    def _one_slip_from(self, word: str) -> str | None:
        known = sorted({each for each in _slips(word) if each in self._counts})
        return max(known, key=lambda each: (each[0] == word[0], self._counts[each]), default=None)

    def _beginning_with(self, word: str) -> str | None:
        return next((each for each in self._words if each.startswith(word)), None)

    def _split(self, word: str) -> list[str]:
        halves = ([word[:at], word[at:]] for at in range(2, len(word) - 1))
        return next((two for two in halves if all(self._counts[each] > 3 for each in two)), [])

    def _resembling(self, word: str) -> list[str]:
        if len(word) < _LONG:
            return []
        same_initial = (each for each in self._words if each[0] == word[0])
        likely = [each for each in same_initial if abs(len(each) - len(word)) < 3]
        return get_close_matches(word, likely, n=1, cutoff=0.8)


def _sound(word: str) -> str:
    for spelt, said in _SOUNDS_ALIKE:
        word = spelt.sub(said, word)
    return _DOUBLED.sub(r"\1", word)


def _slips(word: str) -> Iterator[str]:
    """With a letter dropped, swapped with the next, added or changed."""
    for at in range(len(word) + 1):
        head, tail = word[:at], word[at:]
        yield head + tail[1:]
        yield head + tail[1:2] + tail[:1] + tail[2:]
        for letter in ascii_lowercase:
            yield head + letter + tail
        for letter in ascii_lowercase if len(word) > _LONG else _mistaken_for(tail[:1]):
            yield head + letter + tail[1:]


@cache
def _mistaken_for(letter: str) -> str:
    """The keys around it, and for a vowel the others. Any more, and "bike" becomes "bite"."""
    if not letter:
        return ""
    row = next(number for number, keys in enumerate(_KEYBOARD) if letter in keys)
    column = _KEYBOARD[row].index(letter)
    rows = _KEYBOARD[max(row - 1, 0) : row + 2]
    around = "".join(keys[max(column - 1, 0) : column + 2] for keys in rows)
    return around + (_VOWELS if letter in _VOWELS else "")
