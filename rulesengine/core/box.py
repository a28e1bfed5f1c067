"""All that the kernel knows of one game."""

import tomllib
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache, partial
from itertools import chain
from pathlib import Path
from typing import Any, Generic, NamedTuple, Protocol, Self

from typing_extensions import TypeVar

from rulesengine.core.asks import PASS, Action, Choice, Reasoned
from rulesengine.core.errors import PasoError, check_type, one_of, shown
from rulesengine.core.house_rules import HOUSE, figures_of, options_of, quoted_as
from rulesengine.core.inline_text import Text
from rulesengine.core.messages import Message
from rulesengine.core.options import Option, OptionValue, usual_value
from rulesengine.core.rules import OWN, Fact, Rule, rules_from
from rulesengine.core.ruleset import Ruleset
from rulesengine.core.state import OPEN, PLAY, S, State, Task, Viewer
from rulesengine.core.text import LANGUAGES, WORDS, Catalog
from rulesengine.core.timeline import Entry

Bot = Callable[[Any, Choice, float], Action | Reasoned]
"""Takes the state, the choice and a seeded number in [0, 1); gives a legal action."""

_CHANCES_FOR_EACH_INTERRUPTION = 4  # random bots take about one in so many, at any table


def reluctance(seats: int) -> int:
    """The random bot lets a chance to act go by unless its luck, times this, is below 1."""
    return _CHANCES_FOR_EACH_INTERRUPTION * seats


def random_bot(state: State, choice: Choice, luck: float) -> Action:
    if choice.optional:
        luck *= reluctance(len(state.names))
        if luck >= 1:
            return PASS
    # One candidate is tried first, to save listing the options. All are still equally likely.
    candidates = [*choice.candidates]
    luck *= len(candidates)
    index = int(luck)
    if candidates and choice.refusal(candidates[index]) is None:
        return candidates[index]
    options = choice.options
    return options[int((luck - index) * len(options))] if options else PASS


class Check(NamedTuple):
    """A condition that every position meets. Fields are named without indexes: "players.lives"."""

    field: str
    holds: Callable[[Any], bool]
    also_reads: tuple[str, ...] = ()


def read_toml(path: Path) -> dict[str, Any]:
    """One of the package's own files. `files.formats` reads a person's."""
    return tomllib.loads(path.read_text(encoding="utf-8-sig"))


def read_rules(path: Path) -> dict[str, Rule]:
    return rules_from(read_toml(path))


class Parts(Protocol):
    """The components of a game whose owner may change them: see docs/files.md."""

    @property
    def depth(self) -> int: ...
    def data(self) -> dict[str, Any]: ...
    def edited(self, data: Any, text: Catalog) -> Self: ...
    def figures(self) -> Mapping[str, Any]: ...
    def named(self) -> Mapping[type, Mapping[str, Any]]: ...


P = TypeVar("P", bound=Parts | None, default=Any)


@dataclass(frozen=True, kw_only=True, eq=False)
class Box(Generic[S, P]):
    """A game. It needs a `name`, `players`, a `start` and its `base` rules: see docs/adding.md."""

    name: str
    players: range
    usual_players: int = 0  # by default, the fewest
    phases: tuple[str, ...] = (PLAY,)
    rules: Mapping[str, Rule] = field(default_factory=dict)  # the first is the goal
    text: Catalog = field(default_factory=Text)
    # The first position, given the players' names, and `parts` or `house_rules` if they differ.
    start: Callable[..., S]
    base: Ruleset
    options: Mapping[str, Option] = field(default_factory=dict)
    house_rules: Any = None  # those in force: see house_rules.py
    # Why some options cannot go together, given the parts, the number of players and the options.
    clash: Callable[[P, int, Mapping[str, Any]], Message | None] = lambda *_: None
    bots: Mapping[str, Bot] = field(default_factory=lambda: {"random": random_bot})
    parts: P = None  # type: ignore[assignment]  # the components in use, if they can be changed
    figures: Mapping[str, Any] = field(default_factory=dict)  # what any text may quote
    winning: Collection[str] = ("won",)  # the endings that count as a win
    round_cap: int = 200
    has_turns: bool = False  # if not, everyone plays each phase together
    # Whether a position is a possible one. As a save opens, a check runs when its fields change,
    # and `soundness`, which has a verdict for each field, runs after every entry.
    checks: Sequence[Check] = ()
    soundness: Callable[[S], Mapping[str, bool]] = lambda state: {}
    # For a position that was set by hand: puts on its agenda what it causes and does not yet have.
    queue_consequences: Callable[[S], None] = lambda state: None
    hide: Callable[[S, int | None], None] | None = None  # blanks out what a seat may not see
    any_time: Callable[[int], Task] | None = None  # the step that a seat may interrupt with
    # To check a save: the types of the arguments that a drawing reads from entries, by name,
    # and whether each suits the position after its entry.
    details: Mapping[str, Any] = field(default_factory=dict)
    sound_details: Callable[[Entry, S], Mapping[str, bool]] = lambda entry, state: {}
    following: Ruleset | None = None  # the layer for a game that is followed at a real table
    correction: Task | None = None  # its step, which asks what to put right
    # For a game of your own, which has no folders in the packages:
    draw: Callable[[S], str] | None = None  # a position as SVG, with `data-move` on its pieces
    course: Any = None  # a folder of lessons
    misreadings: Mapping[str, tuple[str, Ruleset]] = field(default_factory=dict)  # rule and layer
    made_from: "Box[S, P] | None" = None  # the same game before any house rule was changed

    def __post_init__(self) -> None:
        if not (isinstance(self.players, range) and self.players and self.players[0] > 0):
            raise PasoError("error-type", value=shown(self.players), wanted="range")
        if isinstance(self.winning, str):  # `in` would then match any part of the word
            object.__setattr__(self, "winning", (self.winning,))
        object.__setattr__(self, "options", {**self.options, **options_of(self.house_rules)})
        figures = {**self.figures, **figures_of(self.house_rules)}
        # Only a `Text`, which is parsed already. Its stand-in for a title would be "Title".
        written = LANGUAGES if self.text.lenient else ()
        if untitled := [lang for lang in written if not self.text.has(lang, "title")]:
            figures[WORDS] = frozenset(((lang, "title"), self.name.title()) for lang in untitled)
        object.__setattr__(self, "figures", figures)
        object.__setattr__(self, "text", self.text.quoting(self.figures))
        layers = [self.base, *chain(*(option.values() for option in self.options.values()))]
        cited = (rule for layer in layers if layer for rule, _ in layer.definitions.values())
        rules = self.rules or {rule: Rule(rule, "rulebook", self.phases[0]) for rule in cited}
        object.__setattr__(self, "rules", rules)
        for rule, layer in self.misreadings.values():
            check_type(layer, Ruleset, "Ruleset")
            one_of(rule, rules, "error-misread-rule")
        object.__setattr__(self, "usual_players", self.usual_players or self.players[0])

    def __repr__(self) -> str:
        return f"Box({self.name!r})"

    def with_parts(self, parts: P) -> "Box[S, P]":
        if parts is None or parts == self.parts:
            return self
        if self.made_from:
            return self.made_from.with_parts(parts).with_house_rules(self.changed_figures)
        figures = parts.figures()
        changed = {name for name, value in figures.items() if value != self.figures.get(name)}

        def is_the_owners(fact: Fact) -> bool:
            theirs = {"stand-in": figures, "box": figures, "rulebook": changed}.get(fact.origin, ())
            return bool(theirs) and not self.text.arguments(fact.key).isdisjoint(theirs)

        return replace(
            self,
            parts=parts,
            start=partial(self.start, parts=parts),
            figures={**self.figures, **figures, OWN: 1},
            rules={id_: rule.badged(OWN, is_the_owners) for id_, rule in self.rules.items()},
        )

    @property
    def has_own_parts(self) -> bool:
        return bool(self.figures.get(OWN))

    def with_house_rules(self, options: Mapping[str, Any]) -> "Box[S, P]":
        """The game under the house rules among some checked options. Its others stay."""
        chosen = {name: options[name] for name in options_of(self.house_rules) if name in options}
        if not chosen:
            return self
        return _under(self.by_the_book, replace(self.house_rules, **chosen))

    @property
    def by_the_book(self) -> "Box[S, P]":
        return self.made_from or self

    @cached_property
    def changed_figures(self) -> dict[str, int]:
        """The house rules that do not have their usual values."""
        usual = self.usual_options
        now = {name: getattr(self.house_rules, name) for name in options_of(self.house_rules)}
        return {name: value for name, value in now.items() if value != usual[name]}

    def changes_in(self, *keys: str, text: Catalog | None = None) -> list[str]:
        """Of the changed figures, those that some messages quote."""
        quoted = (text or self.text).arguments(*keys) if self.changed_figures else ()
        return [name for name in self.changed_figures if quoted_as(name) in quoted]

    @property
    def usual_options(self) -> dict[str, OptionValue]:
        return {name: usual_value(option) for name, option in self.options.items()}

    @property
    def usual_bot(self) -> str:
        return next(iter(self.bots))

    def usual_choice(self, state: S, choice: Choice) -> tuple[Action, Message | None]:
        """What the usual bot would do, and its reason if it gives one."""
        said = self.bots[self.usual_bot](state, choice, 0.0)
        return (said.action, said.reason) if isinstance(said, Reasoned) else (said, None)

    def conceal(self, state: S, viewer: Viewer) -> S:
        """Blank out, in place, what a viewer may not know. Give it a copy, such as `game.state`."""
        if self.hide and viewer != OPEN:
            self.hide(state, viewer)
        state.agenda = []  # a waiting step's arguments may be secret
        return state

    def title(self, lang: str) -> str:
        return self.text.say(lang, "title") if self.text.has(lang, "title") else self.name.title()

    def short_title(self, lang: str) -> str:
        """Without its edition."""
        has_one = self.text.has(lang, "title.name")
        return self.text.say(lang, "title.name") if has_one else self.title(lang)

    def phase_number(self, section: str) -> int | None:
        """From 1, or None for a section that is no phase."""
        return self.phases.index(section) + 1 if section in self.phases else None

    @cached_property
    def facts(self) -> dict[str, Fact]:
        """By id. A rule's id stands for its first."""
        firsts = {rule.id: rule.facts[0] for rule in self.rules.values()}
        return {fact.id: fact for rule in self.rules.values() for fact in rule.facts} | firsts

    def rule_text(self, lang: str, rule: str, part: str = "") -> str:
        """A rule's facts in order, or its "title" or "reason". Empty where it needs no reason."""
        if not part:
            return " ".join(self._marked(lang, fact) for fact in self.rules[rule].facts)
        key = f"{self.rules[rule].key}.{part}"
        if part != "reason":
            return self.text.say(lang, key)
        changes = self.changes_in(*(fact.key for fact in self.rules[rule].facts))
        ours = self.text.say(lang, key) if self.text.has(lang, key) else ""
        if not changes:
            return ours
        theirs = self.text.say(lang, "house-reason", changes=self.changes_text(lang, changes))
        return f"{theirs} {ours}".rstrip()

    def fact_text(self, lang: str, fact: Fact) -> str:
        return self.text.say(lang, fact.key)

    def changes_text(self, lang: str, names: Iterable[str]) -> str:
        """Some of the changed figures, each with its usual value."""
        say, now, usual = partial(self.text.say, lang), self.changed_figures, self.usual_options
        return " ".join(
            say("house-change", name=say(f"option-{name}"), value=now[name], usual=usual[name])
            for name in names
        )

    def house_rules_text(self, lang: str) -> str:
        """Empty if there are none."""
        changes = self.changes_text(lang, self.changed_figures)
        return changes and self.text.say(lang, "house-in-force", changes=changes)

    def usual_rule_text(self, lang: str, names: Collection[str]) -> str:
        """For what is shown by the usual rules, since these changed figures would break it."""
        said = self.text.say(lang, "house-not-shown", count=len(names))
        return f"{said} {self.changes_text(lang, names)}"

    def _marked(self, lang: str, fact: Fact) -> str:
        """Where there are no badges, so that nothing of ours passes for the author's."""
        if fact.origin != HOUSE and fact.origin in ("rulebook", self.rules[fact.rule].origin):
            return self.fact_text(lang, fact)
        return f"{self.fact_text(lang, fact)} [{self.text.say(lang, f'origin-{fact.origin}')}]"


@lru_cache(maxsize=32)  # what is drawn for a box is cached by its identity
def _under(usual: Box[S, P], house_rules: Any) -> Box[S, P]:
    if house_rules == usual.house_rules:
        return usual
    start = partial(usual.start, house_rules=house_rules)
    box = replace(usual, house_rules=house_rules, start=start, made_from=usual)
    rules = (rule.badged(HOUSE, lambda f: box.changes_in(f.key)) for rule in usual.rules.values())
    return replace(box, rules={rule.id: rule for rule in rules})
