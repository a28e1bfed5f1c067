"""Who plays what, with which options: checked once, here, for Python, links and the command."""

import secrets
import unicodedata
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain, filterfalse
from numbers import Integral
from typing import Any

from rulesengine.core.asks import Outcome
from rulesengine.core.box import Bot, Box
from rulesengine.core.errors import PasoError, one_of, shown
from rulesengine.core.house_rules import options_of
from rulesengine.core.options import OptionValue, check_option, layers
from rulesengine.core.registry import find_box
from rulesengine.core.ruleset import Ruleset
from rulesengine.core.state import OPEN, Viewer
from rulesengine.core.text import BOTH, LANGUAGES

USUAL_NAMES: tuple[str, ...] = ("Ana", "Luis", "Marta", "Diego", "Sofía", "Pablo")
USUAL_NAMES += ("Carmen", "Hugo", "Elena", "Mateo", "Julia", "Raúl")
USUAL_BOT = "usual"  # whichever a game lists first
LONGEST_NAME = 40
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"  # letters and signs that are drawn as nothing
LARGEST_NUMBER = 10**18

Players = int | Sequence[str] | None
Bots = str | Bot | Sequence[str | Bot | None] | None


class OwnBot(str):
    """The name of a bot that was given as a function, which it carries."""

    function: Bot


@dataclass(frozen=True)
class Settings:
    box: Box[Any]
    names: tuple[str, ...]
    bots: tuple[str | None, ...]  # None where a person sits
    seed: int
    options: Mapping[str, OptionValue]
    followed: bool = False  # it is played at a real table, whose people enter every roll and draw
    outcomes: tuple[Outcome, ...] = ()  # a situation's first rolls and first draws
    extra_rules: tuple[Ruleset, ...] = ()  # for exercises: layers over all the others

    @classmethod
    def check(
        cls, game: object, players: object, seed: object, bots: object, options: Mapping[str, Any]
    ) -> "Settings":
        box = find_box(game)
        names = check_names(box, box.usual_players if players is None else players)
        for name in filterfalse(_is_legible, names):  # here, so that an old save with one opens
            raise PasoError("error-name.illegible", value=ascii(name))
        seated = check_bots(box, bots, len(names))
        seed, chosen = seed_or_new(seed), full_options(box, options, len(names))
        return cls(box.with_house_rules(chosen), names, seated, seed, chosen)

    def ruleset(self) -> Ruleset:
        chosen = (layers(self.box.options[name], value) for name, value in self.options.items())
        last = filter(None, [self.box.following if self.followed else None, *self.extra_rules])
        return self.box.base.under(*chain.from_iterable(chosen), *last)

    @property
    def stored_options(self) -> dict[str, OptionValue]:
        """Without the usual figures, since links find a kept game by a hash of what is stored."""
        usual = options_of(self.box.house_rules).keys() - self.box.changed_figures.keys()
        return {name: value for name, value in self.options.items() if name not in usual}

    @property
    def dice(self) -> list[int]:
        return [each for each in self.outcomes if isinstance(each, int)]

    @property
    def draws(self) -> list[str]:
        return [each for each in self.outcomes if isinstance(each, str)]

    @property
    def people(self) -> list[int]:
        return [seat for seat, bot in enumerate(self.bots) if bot is None]

    @property
    def usual_viewer(self) -> Viewer:
        """Bots have no secrets from someone who only watches. People who share a screen do."""
        people = self.people
        return OPEN if not people else people[0] if len(people) == 1 else None

    @property
    def round_cap(self) -> int | None:
        return self.box.round_cap if all(self.bots) else None


def full_options(
    box: Box[Any], options: Mapping[str, Any] | None, players: int = 0
) -> dict[str, OptionValue]:
    """Checked, for so many players or else the fewest. Those left out are the box's own."""
    given = {name: check_option(box.options, name, each) for name, each in (options or {}).items()}
    chosen = box.usual_options | box.changed_figures | given
    if clash := box.clash(box.parts, players or box.players[0], chosen):
        error = PasoError(clash.key, **clash.args)
        error.catalog = box.text
        raise error
    return chosen


def box_under(box: Box[Any], options: Mapping[str, Any] | None) -> Box[Any]:
    """For what has no players, such as the rules' text."""
    return box.with_house_rules(full_options(box, options))


def check_language(lang: object, valid: Sequence[str] = LANGUAGES) -> str:
    return one_of(lang, valid, "error-language")


def chosen_language(lang: object) -> str | None:
    """The `lang` of a public name. None leaves it open."""
    return None if lang is None else check_language(lang, (*LANGUAGES, BOTH))


def seed_or_new(seed: object) -> int:
    return secrets.randbelow(1_000_000) if seed is None else whole_number("seed", seed, 0)


def whole_number(name: str, value: object, least: int, most: int = LARGEST_NUMBER) -> int:
    # NumPy's integers count, since pandas hands those out. True and False do not.
    if not isinstance(value, bool) and isinstance(value, Integral) and least <= int(value) <= most:
        return int(value)
    limit = "10^18" if most == LARGEST_NUMBER else str(most)
    raise PasoError("error-number", name=name, value=shown(value), least=least, most=limit)


def read_number(text: str) -> int | str:
    """A number as typed. Anything else is left for the check that knows what was wanted."""
    with suppress(ValueError):
        return int(text)
    return text


def check_names(box: Box[Any], players: object) -> tuple[str, ...]:
    count = len(players) if isinstance(players, list | tuple) else players
    if isinstance(count, bool) or not isinstance(count, Integral) or int(count) not in box.players:
        least, most = box.players[0], box.players[-1]
        raise PasoError("error-players", value=shown(count), least=least, most=most)
    if not isinstance(players, list | tuple):
        return tuple(map(usual_name, range(int(count))))
    names = tuple(map(_name, players))
    folded = [unicodedata.normalize("NFC", name).casefold() for name in names]
    for seat, name in enumerate(folded):
        if name in folded[:seat]:
            raise PasoError("error-same-name", value=shown(names[seat]))
    return names


def usual_name(seat: int) -> str:
    """At a table with more seats than we have names, they come round again: "Ana 2"."""
    lap, nth = divmod(seat, len(USUAL_NAMES))
    return f"{USUAL_NAMES[nth]} {lap + 1}" if lap else USUAL_NAMES[nth]


def _name(name: object) -> str:
    text = name.strip() if isinstance(name, str) else ""
    breaks_a_line = (unicodedata.category(letter) in ("Cc", "Cs", "Zl", "Zp") for letter in text)
    if not 0 < len(text) <= LONGEST_NAME or any(breaks_a_line):
        raise PasoError("error-name", value=shown(name), most=LONGEST_NAME)
    return text


def _is_legible(name: str) -> bool:
    """It has something to see, and nothing that XML forbids."""
    seen = (each for each in name if unicodedata.category(each) not in ("Cf", "Mn", "Zs"))
    return any(each not in _BLANKS for each in seen) and not {*name} & {"\ufffe", "\uffff"}


def check_bots(box: Box[Any], bots: object, seats: int) -> tuple[str | None, ...]:
    each = bots if isinstance(bots, list | tuple) else [bots] * seats
    if len(each) != seats:
        raise PasoError("error-bot-count", bots=len(each), seats=seats)
    return tuple(None if bot is None else _bot(box, bot) for bot in each)


def _bot(box: Box[Any], bot: object) -> str:
    if isinstance(bot, str) and bot == USUAL_BOT:
        return box.usual_bot
    if callable(bot):
        own = OwnBot(getattr(bot, "__name__", type(bot).__name__))
        own.function = bot
        return own
    return one_of(bot, box.bots, "error-bot")
