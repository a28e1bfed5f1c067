"""From a sentence to its terms: the stems of its words, and the ideas that they stand for."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import lru_cache
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from snowballstemmer.english_stemmer import EnglishStemmer
from snowballstemmer.spanish_stemmer import SpanishStemmer

from rulesengine.core.box import read_toml
from rulesengine.core.text import LANGUAGES
from rulesengine.teaching.lookup.spelling import Speller, words_in
from rulesengine.teaching.material import Synonyms

_Key = tuple[str, ...] | str  # a language and the words of a phrase, or the stem of one word
_HERE = Path(__file__).parent
EVERYDAY = read_toml(_HERE / "everyday.toml")
_STEMMERS = {"es": SpanishStemmer(), "en": EnglishStemmer()}
_LONGEST_PHRASE = 4


class Word(NamedTuple):
    text: str
    stem: str  # with its language: "es:sierr"
    ideas: tuple[str, ...] = ()
    empty: bool = False  # such as "the"
    doubt: float = 0  # up to 1, if it is our guess at what was meant
    strange: bool = False  # it is in none of the sentences that we know

    @property
    def meaning(self) -> str:
        return self.ideas[0] if self.ideas else self.stem


class Sentence(NamedTuple):
    lang: str
    words: list[str]


@lru_cache(maxsize=16384)
def stem(lang: str, word: str) -> str:
    return f"{lang}:{_STEMMERS[lang].stemWord(word)}" if word.isalpha() else word


class Reader:
    """Reads a sentence with the vocabulary of the sentences that it was given."""

    def __init__(self, synonyms: Synonyms, known: Iterable[Sentence]) -> None:
        self._slang: dict[str, dict[str, str]] = EVERYDAY["slang"]
        self._elsewhere = [f" {each.strip()} " for each in EVERYDAY["elsewhere"].split(",")]
        self._empty = {lang: set(EVERYDAY["empty"][lang].split()) for lang in LANGUAGES}
        self._counts = {lang: Counter([*self._empty[lang]]) for lang in LANGUAGES}
        sentences: dict[str, list[list[str]]] = {lang: [] for lang in LANGUAGES}
        for lang, words in known:
            sentences[lang].append(self._spelt_out(lang, words))
        for lang in LANGUAGES:
            self._counts[lang].update(chain.from_iterable(sentences[lang]))
        self._ideas: dict[_Key, list[str]] = defaultdict(list)
        for table in (read_toml(_HERE / "synonyms.toml"), synonyms):
            self._learn(table)
        self._stems = {stem(lang, word) for lang in LANGUAGES for word in self._counts[lang]}
        self._spellers = {lang: self._speller(lang, sentences[lang]) for lang in LANGUAGES}
        self._word = lru_cache(maxsize=8192)(self._read_word)

    def _learn(self, synonyms: Synonyms) -> None:
        for idea, by_language in synonyms.items():
            for lang, phrases in by_language.items():
                for words in map(words_in, phrases.split(",")):
                    self._counts[lang].update(words)
                    self._ideas[lang, *words].append(idea)
                    if len(words) == 1:
                        self._ideas[stem(lang, words[0])].append(idea)

    def _speller(self, lang: str, sentences: list[list[str]]) -> Speller:
        others = sum((self._counts[each] for each in LANGUAGES if each != lang), Counter[str]())
        return Speller(
            sentences, self._counts[lang], others, lambda word: stem(lang, word) in self._stems
        )

    def _spelt_out(self, lang: str, words: list[str]) -> list[str]:
        slang = self._slang[lang]
        if slang.keys().isdisjoint(words):
            return words
        return [each for word in words for each in slang.get(word, word).split()]

    def is_elsewhere(self, words: list[str]) -> bool:
        sentence = f" {' '.join(words)} "
        return any(phrase in sentence for phrase in self._elsewhere)

    def read_typed(self, typed: list[str]) -> list[Word]:
        """A question, in whichever language it is, and however it is spelt."""
        mended = {
            lang: speller.mend(self._spelt_out(lang, typed))
            for lang, speller in self._spellers.items()
        }
        lang = min(mended, key=lambda each: mended[each][0])
        guesses = mended[lang][1]
        read = self._read(lang, [guess.word for guess in guesses])
        return [word._replace(doubt=guess.doubt) for word, guess in zip(read, guesses, strict=True)]

    def read(self, sentence: Sentence) -> list[Word]:
        return self._read(sentence.lang, self._spelt_out(*sentence))

    def _read(self, lang: str, words: list[str]) -> list[Word]:
        read = [self._word(lang, word) for word in words]
        for size in range(2, _LONGEST_PHRASE + 1):  # a longer phrase overrules a shorter one
            for start in range(len(words) - size + 1):
                if ideas := self._ideas.get((lang, *words[start : start + size])):
                    for at in range(start, start + size):
                        read[at] = read[at]._replace(ideas=tuple(ideas), empty=False)
        return read

    def _read_word(self, lang: str, word: str) -> Word:
        known_in = self._language_of(word, lang)
        lang = known_in or lang
        root = stem(lang, word)
        if word in self._empty[lang]:
            return Word(word, root, empty=True)
        if word.isdigit():
            return Word(word, root, (word,), strange=not known_in)
        singular = word.removesuffix("s")  # the Spanish stemmer leaves "jokers" as it is
        keys: list[_Key] = [(lang, word), root, (lang, singular)]
        ideas = next((self._ideas[key] for key in keys if key in self._ideas), [])
        return Word(word, root, tuple(dict.fromkeys(ideas)), strange=not known_in)

    def _language_of(self, word: str, likely: str) -> str | None:
        """None for a word that neither language knows, even by its stem."""
        if word in self._counts[likely]:
            return likely
        langs = sorted(LANGUAGES, key=lambda lang: lang != likely)
        exact = (lang for lang in langs if word in self._counts[lang])
        by_stem = (lang for lang in langs if stem(lang, word) in self._stems)
        return next(exact, None) or next(by_stem, None)
