"""All that teaching needs to know of one game."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache, partial
from pathlib import Path
from typing import Any, NamedTuple

from rulesengine.core import Action, Box, Catalog, Choice, Message, Refusal, Ruleset
from rulesengine.core.box import read_toml
from rulesengine.core.registry import REGISTRY, find_box
from rulesengine.core.ruleset import F
from rulesengine.game import Game
from rulesengine.teaching import plain
from rulesengine.teaching.given import TEACHING_TEXT as TEACHING_TEXT
from rulesengine.teaching.material import Material
from rulesengine.teaching.odds import OddsAt

Data = Mapping[str, Any]

Aspects = dict[str, Message]
"""What can be said of a moment, by name: "lives 0" is seat 0's. Each has the argument `value`."""

Targets = dict[str, Refusal | None]
"""Every piece that a "touch the answer" offers, with why it is no part of the answer."""


class Misreading(NamedTuple):
    """A common way to get a rule wrong. Its words are the message `misreading-<name>`."""

    name: str
    rule: str
    layer: Ruleset


class Misreadings(dict[str, Misreading]):
    def of(self, rule: str, *targets: Callable[..., Any], name: str = "") -> Callable[[F], F]:
        """Register `wrong(inner, play, *args)`, which takes the place of those steps or queries.

        It is known by the function's name, unless one function serves for two and gets a `name`.
        """

        def register(wrong: F) -> F:
            known_as, layer = name or wrong.__name__.replace("_", "-"), Ruleset()
            for target in targets:
                layer.wrap(target)(wrong)
            self[known_as] = Misreading(known_as, rule, layer)
            return wrong

        return register


@contextmanager
def pretending(thing: object, name: str, value: object) -> Iterator[None]:
    """For a misreading: the true step runs as if that field had another value."""
    true = getattr(thing, name)
    setattr(thing, name, value)
    yield
    setattr(thing, name, true)


@dataclass(frozen=True, kw_only=True, eq=False)
class Course:
    box: Box[Any]
    folder: Path  # with lessons/*.toml, exercises/*.toml and text/
    arrange: Callable[..., Game]  # takes a new game and the fields of a position
    position_fields: tuple[str, ...] = ()  # if they are not the parameters of `arrange`
    usual_fields: Data = field(default_factory=dict)  # of a teacher's situation that has no others
    # What a situation's draws may name, and how many times.
    drawable: Callable[[Game], Mapping[str, int]] = lambda game: {}
    describe: Callable[[Game, Data], Iterable[Message]]  # a position, for someone with no board
    not_pictured: frozenset[str] = frozenset()  # of those sentences, the keys that a picture lacks
    # The house rules whose usual values a position takes for granted.
    assumes: Callable[[Data], Iterable[str]] = lambda position: ()
    # An exercise's `Deal` for the pieces in use. None if its question would not be true of them.
    fit: Callable[[Any, Any], Any] = lambda deal, parts: deal
    aspects: Callable[[Game], Aspects]
    targets: Callable[[Game], Targets] = lambda game: {}
    misreadings: Misreadings
    quiet: frozenset[str] = frozenset()  # the keys of entries which only say that nothing happens
    # The first bot's choice in words, and its reason where the bot itself gives none.
    advice: Callable[[Any, Choice, Action], tuple[Message, Message | None]] = (
        lambda state, choice, action: (Message(f"advice-{action[0]}"), None)
    )
    odds: Mapping[str, OddsAt] = field(default_factory=dict)  # by the key of a choice's prompt
    material: Material  # for the look-up
    # Supplies what a lesson's small position lacks for a whole game to be played from it.
    make_whole: Callable[[Game], Game] = lambda game: game
    made_from: "Course | None" = None  # the same with our pieces, if these are an owner's
    own_folder: Any = None  # of the lessons that someone's own `Box` names as its `course`
    own_lessons: tuple[Any, ...] = ()  # those that a teacher adds to any game, as files or dicts
    is_plain: bool = False  # it is made for a game that has none, whose positions precede a turn

    @cached_property
    def text(self) -> Catalog:
        return Catalog(self.folder / "text", self.box.text, TEACHING_TEXT)

    @cached_property
    def guide(self) -> Data:
        return read_toml(self.folder / "guide.toml")

    def read(self, kind: str) -> dict[str, Data]:
        """The tables of all the files in a folder, in order, with tuples for their lists."""
        tables: dict[str, Data] = {}
        for path in sorted((self.folder / kind).glob("*.toml")):
            tables |= frozen(read_toml(path))
        return tables

    def mistake(self, lang: str, misreading: Misreading, box: Box[Any]) -> str:
        """Its name, and then what is true under that box's house rules."""
        say = partial(self.text.quoting(box.figures).say, lang)
        key = f"misreading-{misreading.name}"
        return f"{say('answer-mistake', name=say(key))} {say(f'{key}.truth')}"

    def rule_ids(self, names: Iterable[str]) -> tuple[str, ...]:
        """Data files leave the game's name off: "swap" is "panic.swap"."""
        facts = self.box.facts
        return tuple(name if name in facts else f"{self.box.name}.{name}" for name in names)


def drawn_by(game: Game, seat: int, *keys: str) -> int:
    """How many things a seat has drawn so far, in the entries that have those keys."""
    own = (each for each in game.entries[: game.cursor] if each.seat == seat)
    return sum(type(a) is str for each in own if each.message.key in keys for a in each.answers)


def find_course(game: object) -> Course:
    box = find_box(game)
    if isinstance(box.course, Course):  # `with_lessons` has put it there
        return box.course
    is_ours = REGISTRY.has_rules_of(box)
    return REGISTRY.load(box.name, "course") if is_ours else _plain_course(box.by_the_book)


def with_lessons(box: Box[Any], *sources: object) -> Box[Any]:
    """The game with a teacher's own lessons after its others. Each is a file or a dict."""
    if not sources:
        return box
    course = find_course(box)
    course = replace(course, own_lessons=course.own_lessons + sources)
    return replace(box.by_the_book, course=course).with_house_rules(box.changed_figures)


@lru_cache(maxsize=16)
def _plain_course(box: Box[Any]) -> Course:
    folder = Path(__file__).with_name("plain_course")
    misreadings = {name: Misreading(name, *each) for name, each in box.misreadings.items()}
    return Course(
        box=box,
        folder=folder,
        arrange=plain.arrange,
        position_fields=tuple(plain.position_fields(box)),
        describe=lambda game, position: (),
        aspects=plain.aspects,
        misreadings=Misreadings(misreadings),
        advice=lambda state, choice, action: (plain.advice(action), None),
        material=Material(box, folder, explains_the_app=False),
        own_folder=box.course,
        is_plain=True,
    )


def course_with_parts(box: Box[Any]) -> Course:
    """For exercises, which use an owner's pieces. Lessons keep ours."""
    course = find_course(box)
    return _with_parts(course, box.by_the_book) if box.has_own_parts else course


@lru_cache(maxsize=8)
def _with_parts(course: Course, box: Box[Any]) -> Course:
    return replace(course, box=box, made_from=course, own_folder=None, own_lessons=())


def frozen(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: frozen(item) for key, item in value.items()}
    return tuple(map(frozen, value)) if isinstance(value, list) else value
