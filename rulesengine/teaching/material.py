"""What a game gives the look-up: the files in its course/lookup folder, and its components."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from rulesengine.core import Box, Catalog, Message
from rulesengine.core.box import read_toml
from rulesengine.core.house_rules import HOUSE
from rulesengine.core.text import LANGUAGES

TERM, APP = "term", "app"
_SHARED = Path(__file__).with_name("lookup")

Synonyms = Mapping[str, Mapping[str, str]]
"""For each idea and language, its words and phrases, with commas between them."""


class Thing(NamedTuple):
    """A piece of the glossary, a card, a tile, or a note on something that is no rule."""

    id: str  # "zombies.card.banana-peel"
    origin: str
    title: str  # the key of its name
    sentences: tuple[Message, ...]
    related: tuple[str, ...]
    also_called: tuple[tuple[str, str], ...] = ()  # each with its language
    # The ideas of a question that is about it, and does not merely mention it. None for any.
    asked_with: frozenset[str] | None = None

    @property
    def kind(self) -> str:
        return self.id.split(".")[1]

    @property
    def name(self) -> str:
        """Without the game, as `GameView.exhibit` takes it: "card.banana-peel"."""
        return self.id.partition(".")[2]


class Phrasing(NamedTuple):
    answer: str  # the id of a fact, or of a note
    lang: str
    text: str


@dataclass(frozen=True, eq=False)
class Material:
    box: Box[Any]  # with the default components
    folder: Path
    components: Callable[[Box[Any]], Iterable[Thing]] = lambda box: ()
    explains_the_app: bool = True  # beside rules with no phrasings, those notes would always win

    @cached_property
    def text(self) -> Catalog:
        return Catalog(self.folder / "text", self.box.text, Catalog(_SHARED / "text"))

    @cached_property
    def synonyms(self) -> Synonyms:
        return self._read("synonyms.toml")

    @cached_property
    def _by_rule(self) -> dict[str, Any]:
        return {self._id(name): data for name, data in self._read("phrasings.toml").items()}

    @cached_property
    def _by_note(self) -> dict[str, Any]:
        """The game's own, and those on the app."""
        shared = read_toml(_SHARED / "notes.toml") if self.explains_the_app else {}
        kinds = shared | self._read("notes.toml")
        notes = ((f"{kind}.{name}", each) for kind in kinds for name, each in kinds[kind].items())
        return {self._id(name): data for name, data in notes}

    def _read(self, file: str) -> dict[str, Any]:
        return read_toml(path) if (path := self.folder / file).exists() else {}

    def phrasings(self) -> Iterator[Phrasing]:
        tables = dict(self._by_note)
        for rule, data in self._by_rule.items():
            for fact in self.box.rules[rule].facts:
                tables[fact.id] = data[fact.name] if fact.name else data
        for id_, data in tables.items():
            for lang in LANGUAGES:
                yield from (Phrasing(id_, lang, line) for line in data[lang].splitlines())

    def related(self, rule: str) -> tuple[str, ...]:
        return tuple(map(self._id, self._by_rule.get(rule, {}).get("related", ())))

    @cached_property
    def notes(self) -> dict[str, Thing]:
        """They are found by their phrasings, as facts are, and not by name."""
        return {id_: self._note(id_, data) for id_, data in self._by_note.items()}

    def _note(self, id_: str, data: dict[str, Any]) -> Thing:
        key = id_.partition(".")[2].replace(".", "-")
        related = tuple(map(self._id, data.get("related", ())))
        return Thing(id_, data.get("origin", APP), f"{key}.title", (Message(key),), related)

    @cached_property
    def glossary(self) -> list[Thing]:
        terms = self._read("glossary.toml")
        return [self._term(name, data) for name, data in terms.items()]

    def things(self, box: Box[Any]) -> dict[str, Thing]:
        """By id. `box` may hold an owner's components, and house rules."""
        things = (*self.components(box), *self.glossary, *self.notes.values())
        return {thing.id: self._badged(thing, box) for thing in things}

    def _badged(self, thing: Thing, box: Box[Any]) -> Thing:
        keys = (each.key for each in thing.sentences)
        return thing._replace(origin=HOUSE) if box.changes_in(*keys, text=self.text) else thing

    def _term(self, name: str, data: dict[str, Any]) -> Thing:
        key, rules = f"{TERM}-{name}", tuple(map(self._id, data["rules"]))
        names = ((lang, data.get(lang, "").split(", ")) for lang in LANGUAGES)
        others = tuple((lang, each) for lang, listed in names for each in listed if each)
        origin = self.box.rules[rules[0]].origin
        about = (Message(f"{key}.about"),)
        return Thing(self._id(f"{TERM}.{name}"), origin, key, about, rules, others)

    def _id(self, name: str) -> str:
        return f"{self.box.name}.{name}"
