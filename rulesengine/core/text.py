"""Words: Fluent files behind one function, `Catalog.say`."""

import codecs
import locale
import os
import re
import sys
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from functools import cache, lru_cache, partial
from itertools import product
from pathlib import Path
from typing import Any, Self

from babel.lists import format_list
from fluent.runtime import FluentBundle
from fluent.runtime.types import FluentType, fluent_number
from fluent.syntax import FluentParser

from rulesengine.core.messages import Message

LANGUAGES = ("es", "en")
BOTH = "both"

# Spanish "y" becomes "e" before the sound of i: "Luis e Inés", but "agua y hielo".
_SOUNDS_LIKE_I = re.compile(r"h?[ií](?![aeoáéó])", re.IGNORECASE)
_MESSAGE = re.compile(r"^(([a-z][\w-]*) *=.*\n(?:(?![a-z#]).*\n)*)", re.MULTILINE)
_REFERENCE = re.compile(r"{\s*([a-z][\w-]*)")
_KINDS_OF_KEY = re.compile("^(rule|phase|ending|choose|field|option|sitter|misreading)-")


def system_language() -> str:
    """Spanish on a machine set to Spanish, otherwise English."""
    settings = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    setting = next(filter(None, settings), None) or locale.getlocale()[0] or ""
    return "es" if re.match(r"es(\b|_)|spanish", setting, re.IGNORECASE) else "en"


def languages(lang: str | None) -> tuple[str, ...]:
    """Those that a `lang` stands for."""
    return LANGUAGES if lang == BOTH else (lang or system_language(),)


def in_each(lang: str | None, text: Callable[[str], str], between: str = "\n") -> str:
    """`text(language)` for each of them; once only, if they read the same."""
    return between.join(dict.fromkeys(map(text, languages(lang))))


def _without_accents(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    letters = unicodedata.normalize("NFD", error.object[error.start : error.end])
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return bare.encode("ascii", "backslashreplace").decode(), error.end


LEGIBLY = "pasoapaso.legibly"
"""An `errors=` for encoding: where there is no "ō", it writes "o"."""
codecs.register_error(LEGIBLY, _without_accents)


def legible(text: str) -> str:
    """The text as standard output can take it, be that an old Windows console."""
    encoding = getattr(sys.stdout, "encoding", None) or "utf-8"
    return text.encode(encoding, LEGIBLY).decode(encoding)


def join(lang: str, items: Iterable[str]) -> str:
    words = list(items)
    if lang == "es" and len(words) > 1 and _SOUNDS_LIKE_I.match(words[-1]):
        return f"{', '.join(words[:-1])} e {words[-1]}"
    return format_list(words, locale=lang)


class _Items(FluentType):
    """A tuple argument. In a sentence it reads as a list: "Ana, Luis y Marta"."""

    def __init__(self, lang: str, items: tuple[str, ...]) -> None:
        self.lang = lang
        self.items = items

    def format(self, locale: Any) -> str:
        return join(self.lang, map(_isolated, self.items))


def _isolated(value: Any) -> Any:
    """Or two names that are written from right to left would change places in a sentence."""
    may_be = isinstance(value, str) and not value.isascii() and "\u2068" not in value
    if may_be and {*map(unicodedata.bidirectional, value)} & {"R", "AL", "RLE", "RLO", "RLI"}:
        return f"\u2068{value}\u2069"
    return value


WORDS = "words"
"""The figure that holds a person's own text, as `((language, key), text)` pairs in a frozenset."""


class Catalog:
    """The text in `folder/es/*.ftl` and `folder/en/*.ftl`.

    Besides Fluent's own functions, a message may call these:

    - `THINGS($tuple)` counts equal items and names each with the message `thing-<item>`:
      "2 saws and a clock".
    - `NAME($id)` is the message `name-<id>`, and `NAME($id, form: "the")` one of its attributes.
    - `QUOTED($id)` is that name in the language's quotation marks. A tuple gives a list of them.
    - `SAY("lives", $number)` is the message `say-lives` for that `$count`: "1 life", "3 lives".
      "word.first" stands for an attribute.
    - `PLUS($number, 5)` is their sum.

    Any message may also quote the `figures`, unless it is given an argument of the same name.
    A person's own `WORDS` among them go before the files' messages, and are never read as Fluent.
    """

    def __init__(self, folder: Path, *fallbacks: "Catalog") -> None:
        self.folder = folder
        self._fallbacks = fallbacks
        # Whether a missing message gets a stand-in. In our own games it is a bug.
        self.lenient: bool = any(fallback.lenient for fallback in fallbacks)
        self._bundle, self._sources = cache(self._new_bundle), cache(self._read)
        self._source = cache(self._with_references)
        self._quote({name: value for each in fallbacks for name, value in each.figures.items()})
        self._twin: Callable[..., Any] = lru_cache(maxsize=16)(self._new_twin)
        self.arguments = lru_cache(maxsize=1024)(self._arguments)

    def __reduce__(self) -> tuple[Any, ...]:
        return Catalog, (self.folder, *self._fallbacks), self.figures

    def __setstate__(self, figures: Mapping[str, Any]) -> None:
        self._quote(figures)

    def quoting(self, figures: Mapping[str, Any]) -> Self:
        """The same text, with other figures. It is parsed again only for other `WORDS`."""
        twin: Self = self if figures == self.figures else self._twin(*figures.items())
        return twin

    def _new_twin(self, *figures: tuple[str, Any]) -> Self:
        twin = object.__new__(type(self))
        vars(twin).update(vars(self))
        twin._quote(dict(figures))
        if twin._own != self._own:  # functions such as NAME are bound to their catalog
            twin._bundle = cache(twin._new_bundle)
            twin._fallbacks = tuple(each.quoting(twin.figures) for each in self._fallbacks)
        return twin

    def _quote(self, figures: Mapping[str, Any]) -> None:
        self.figures = dict(figures)
        self._own: dict[tuple[str, str], str] = dict(figures.get(WORDS, ()))
        self._cached: Callable[..., str] = lru_cache(maxsize=512)(self._format)

    def say(self, lang: str, key: str, /, **args: Any) -> str:
        """The message `key`, or one of its attributes as in `"swap.why"`."""
        return self._cached(lang, key, *args.items())

    def say_all(self, lang: str, sentences: Iterable[Message]) -> str:
        return " ".join(self.say(lang, each.key, **each.args) for each in sentences)

    def has(self, lang: str, key: str) -> bool:
        found = (lang, key) in self._own or self._pattern(lang, key) is not None
        return found or any(fallback.has(lang, key) for fallback in self._fallbacks)

    def can_say(self, lang: str, key: str) -> bool:
        return self.lenient or self.has(lang, key)

    def _arguments(self, *keys: str) -> frozenset[str]:
        """The names of all the arguments that these messages may use, in either language."""
        names = {name for fallback in self._fallbacks for name in fallback.arguments(*keys)}

        def note(node: dict[str, Any]) -> Any:
            if node["type"] == "VariableReference":
                names.add(node["id"])
            elif node["type"] == "MessageReference":
                names.update(self.arguments(f"{node['id']}.{node['attribute'] or ''}"))
            return node.get("name")  # so an identifier reaches its parent as a string

        for lang, key in product(LANGUAGES, keys):
            if pattern := self._pattern(lang, key):
                pattern.to_json(note)
        return frozenset(names)

    def _format(self, lang: str, key: str, *args: tuple[str, Any]) -> str:
        if (lang, key) in self._own:
            return self._own[lang, key]
        pattern, given = self._pattern(lang, key), self.figures | dict(args)
        if pattern is None:
            for fallback in self._fallbacks:
                if fallback.has(lang, key):
                    return fallback.say(lang, key, **given)
            if self.lenient:
                return self._stand_in(lang, key)
            raise LookupError(f"no {lang} text for {key!r}")
        source = self._source(lang, key.partition(".")[0])
        values = {
            name: _Items(lang, value) if isinstance(value, tuple) else _isolated(value)
            for name, value in given.items()
            if name in source  # of the many figures, a message quotes few
        }
        text, errors = self._bundle(lang).format_pattern(pattern, values)
        if errors:
            raise LookupError(f"the {lang} text for {key!r} failed: {errors}")
        return str(text).replace("\n", " ").rstrip()  # an empty last variant leaves a space

    def _stand_in(self, lang: str, key: str) -> str:
        """A name is made from its key, and anything else is left unsaid."""
        name, _, attribute = key.partition(".")
        if attribute in ("name", "title") and self.has(lang, name):
            return self.say(lang, name)
        if attribute.startswith("is-"):  # an option's value
            value = attribute.removeprefix("is-")
            return self.say(lang, f"plain-{value}") if value in ("true", "false") else value
        words = re.split("[-_]", _KINDS_OF_KEY.sub("", name))
        return " ".join(words).capitalize() if attribute in ("", "name", "title") else ""

    def _pattern(self, lang: str, key: str) -> Any:
        name, _, attribute = key.partition(".")
        bundle = self._bundle(lang)
        if name not in self._sources(lang):
            return None
        if not bundle.has_message(name):
            bundle.add_resource(self._parse(lang, name))
        message = bundle.get_message(name)
        return message.attributes.get(attribute) if attribute else message.value

    def _new_bundle(self, lang: str) -> FluentBundle:
        functions: dict[str, Callable[..., Any]] = {
            "THINGS": self._things,
            "NAME": partial(self._name, lang),
            "QUOTED": partial(self._quoted, lang),
            "SAY": lambda name, count: self.say(lang, f"say-{name}", count=count),
            "PLUS": lambda number, more: fluent_number(number + more),
        }
        return FluentBundle([lang], functions, use_isolating=False)

    def _read(self, lang: str) -> dict[str, str]:
        """The source of each message, by its name."""
        files = sorted((self.folder / lang).glob("*.ftl"))
        text = "".join(path.read_text(encoding="utf-8") + "\n" for path in files)
        return {name: source for source, name in _MESSAGE.findall(text)}

    def _parse(self, lang: str, name: str) -> Any:
        return FluentParser(with_spans=False).parse(self._source(lang, name))

    def _with_references(self, lang: str, name: str) -> str:
        """A message, after those that it uses. Parsing whole files would slow the first draw."""
        sources, names = self._sources(lang), [name]
        for each in names:
            names += (sources.keys() & _REFERENCE.findall(sources[each])) - {*names}
        return "".join(sources[each] for each in reversed(names))

    def _things(self, things: _Items) -> _Items:
        counts = Counter(things.items).items()
        names = (self.say(things.lang, f"thing-{item}", count=count) for item, count in counts)
        return _Items(things.lang, tuple(names))

    def _name(self, lang: str, id_: str, form: str = "") -> str:
        return self.say(lang, f"name-{id_}.{form}" if form else f"name-{id_}")

    def _quoted(self, lang: str, ids: _Items | str) -> _Items:
        names = (self._name(lang, id_) for id_ in ([ids] if isinstance(ids, str) else ids.items))
        return _Items(lang, tuple(self.say(lang, "quoted", text=name) for name in names))


CORE_TEXT = Catalog(Path(__file__).parent / "text")
