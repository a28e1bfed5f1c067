"""Who is playing, and with which options and components: the form that comes before a game."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from rulesengine import Game
from rulesengine.core import Box, Settings
from rulesengine.core.house_rules import options_of
from rulesengine.core.options import AnyOf, OptionValue, read_option, spell
from rulesengine.core.settings import (
    LARGEST_NUMBER,
    LONGEST_NAME,
    USUAL_NAMES,
    full_options,
    whole_number,
)
from widgets.screens.play.kept import deal
from widgets.screens.start.house_rules import house_rules_panel
from widgets.screens.start.own_parts import OwnParts
from widgets.ui import Markup, Words, action, button, el, joined
from widgets.ui.links import Link, Query, differences
from widgets.ui.switches import switch

PERSON = "person"


@dataclass
class SetupState:
    """What is empty is as usual."""

    count: int = 0
    names: list[str] = field(default_factory=list)
    sitters: list[str] = field(default_factory=list)
    options: dict[str, str] = field(default_factory=dict)  # spelt as in a link
    bot: str = ""
    seed: int | str | None = None  # as typed, if it is no number
    house_unfolded: bool = False


class Setup:
    """At a real table there are only people, and the options start as the rulebook has them."""

    def __init__(self, parts: OwnParts, state: SetupState, real_table: bool) -> None:
        self.parts, self.state, self._real_table = parts, state, real_table
        self.box = box = parts.view.box  # for its players, bots and options, which never change
        self._first = box.usual_options | ({} if real_table else dict(parts.view.first_options))
        state.count, state.bot = state.count or box.usual_players, state.bot or box.usual_bot
        state.names += USUAL_NAMES[len(state.names) :]
        state.sitters = state.sitters or [PERSON, *[state.bot] * (len(USUAL_NAMES) - 1)]

    @property
    def options(self) -> dict[str, Any]:
        chosen = (read_option(self.box.options, *each) for each in self.state.options.items())
        return self._first | dict(chosen)

    @property
    def chosen_box(self) -> Box[Any]:
        """With the components and the house rules that are chosen."""
        return self.parts.view.box.with_house_rules(self.options)

    def adopt(self, link: Link) -> None:
        state, settings = self.state, link.settings
        state.seed = link.seed
        state.options |= differences(link.options, {})
        if "players" in link.given:
            state.count = len(settings.names)
        if "bot" in link.given:
            state.bot = str(settings.bots[0])
            state.sitters[1:] = [state.bot] * (len(state.sitters) - 1)

    def link(self) -> Query:
        state, box = self.state, self.box
        seed = state.seed if isinstance(state.seed, int) else None
        chosen = {"players": state.count, "bot": state.bot, "seed": seed, **self.options}
        return differences(
            chosen, {"players": box.usual_players, "bot": box.usual_bot, **self._first}
        )

    def seat(self, settings: Settings) -> None:
        self.state.count = len(settings.names)
        self.state.names[: self.state.count] = settings.names
        self.state.options = differences(settings.options, {})

    def new_game(self, watching: bool) -> Game:
        state = self.state
        stand_in = state.bot if watching else None
        bots = [stand_in if each == PERSON else each for each in state.sitters[: state.count]]
        seed = None if state.seed is None else whole_number("seed", state.seed, 0)
        game = deal(self.parts.view.box, self.seated(), bots, self.options, seed)
        state.seed = None
        return game

    def followed_game(self) -> Game:
        return Game(self.parts.view.box, self.seated(), followed=True, **self.options)

    def typed_names(self) -> tuple[str, ...] | None:
        """None while they are all still ours."""
        names = tuple(self.seated())
        return None if names == USUAL_NAMES[: len(names)] else names

    def seated(self) -> list[str]:
        names = self.state.names[: self.state.count]
        return [name.strip() or usual for name, usual in zip(names, USUAL_NAMES, strict=False)]

    @action("players")
    def _set_count(self, count: int) -> None:
        if count in self.box.players:
            self._refuse_a_clash({}, count)
            self.state.count = count

    @action("name")
    def _set_name(self, seat: int, name: str) -> None:
        if seat in range(self.state.count):
            self.state.names[seat] = name

    @action("seed")
    def _set_seed(self, field: str, typed: str) -> None:
        digits = re.sub(r"[\s.,]", "", typed)
        is_number = digits.isdecimal() and len(digits) < 20 and int(digits) <= LARGEST_NUMBER
        self.state.seed = int(digits) if is_number else typed.strip() or None

    @action("sitter")
    def _set_sitter(self, seat: int, sitter: str) -> None:
        if seat in range(self.state.count) and sitter in (PERSON, *self.box.bots):
            self.state.sitters[seat] = sitter

    @action("option")
    def _set_option(self, name: str, value: str) -> None:
        change = dict([read_option(self.box.options, name, value)])
        self._refuse_a_clash(change, self.state.count)
        self.state.options |= differences(change, {})

    def _refuse_a_clash(self, change: Mapping[str, OptionValue], players: int) -> None:
        """If a link or a file has brought one already, it may take several changes to mend."""
        box = self.parts.view.box
        if not box.clash(box.parts, self.state.count, self.options):
            full_options(box, {**self.options, **change}, players)

    @action("unfold-house")
    def _unfold_house_rules(self) -> None:
        self.state.house_unfolded = not self.state.house_unfolded

    @action("usual-rules")
    def _drop_house_rules(self) -> None:
        for name in options_of(self.box.house_rules):
            self.state.options.pop(name, None)

    @action("toggle")
    def _toggle_value(self, name: str, value: str) -> None:
        if isinstance(option := self.box.options.get(name), AnyOf) and value in option:
            self._set_option(name, ",".join({*self.options[name]} ^ {value}))

    def draw(self, words: Words) -> Markup:
        counts = (
            (str(count), joined(count), count == self.state.count) for count in self.box.players
        )
        players = el(
            "div",
            el("h2", words("settings-players")),
            el("div", switch("players", words.plain("settings-players"), counts), class_="counts"),
            (self._seat(seat, words) for seat in range(self.state.count)),
            None if self._real_table else el("p", words("settings-bots"), class_="small prose"),
        )
        survival = words("settings-survival", players=self.state.count)
        figures = options_of(self.box.house_rules)
        options = el(
            "div",
            el("h2", words("settings-options")),
            el("p", survival, class_="small prose") if self.parts.view.survival else None,
            (self._option(name, words) for name in self.box.options if name not in figures),
            None if self._real_table else self._seed(words),
        )
        house = house_rules_panel(self.chosen_box, self.state.house_unfolded, words)
        return joined(players, options, house, self.parts.draw(words) if self.box.parts else None)

    def _seed(self, words: Words) -> Markup:
        field = el(
            "input",
            value=self.state.seed,
            inputmode="numeric",
            maxlength=25,
            autocomplete="off",
            placeholder=words.first("settings-seed.any"),
            aria_label=words.plain("settings-seed"),
            data_field="seed",
            data_value="number",
        )
        about = el("p", words("settings-seed.about"), class_="small prose")
        return el("div", el("h3", words("settings-seed")), about, field, class_="option")

    def _seat(self, seat: int, words: Words) -> Markup:
        name = el(
            "input",
            value=self.state.names[seat],
            placeholder=USUAL_NAMES[seat],
            maxlength=LONGEST_NAME,
            autocomplete="off",
            aria_label=words.plain("settings-name", seat=seat + 1),
            data_field="name",
            data_value=seat,
        )
        sitters = (
            (f"{seat}={sitter}", words(f"sitter-{sitter}"), sitter == self.state.sitters[seat])
            for sitter in (PERSON, *self.box.bots)
        )
        label = words.plain("settings-sitter", seat=seat + 1)
        who = None if self._real_table else switch("sitter", label, sitters)
        return el("div", name, who, class_="sitter")

    def _option(self, name: str, words: Words) -> Markup:
        control = self._any_of if isinstance(self.box.options[name], AnyOf) else self._one_of
        return el(
            "div",
            el("h3", words(f"option-{name}")),
            el("p", words(f"option-{name}.about"), class_="small prose"),
            control(name, words),
            class_="option",
        )

    def _any_of(self, name: str, words: Words) -> Markup:
        chosen = self.options[name]
        boxes = (
            button(
                "toggle",
                self.parts.view.option_emblem(value),
                el("b", words(f"option-{name}.is-{value}")),
                el("small", words(f"option-{name}.about-{value}")),
                value=f"{name}={value}",
                aria_pressed=value in chosen,
            )
            for value in self.box.options[name]
        )
        label = words.plain(f"option-{name}")
        return el("div", boxes, class_="any-of", role="group", aria_label=label)

    def _one_of(self, name: str, words: Words) -> Markup:
        def position(value: OptionValue) -> tuple[str, Markup, bool]:
            setting = f"{name}={spell(value)}"
            label = words(f"option-{name}.is-{spell(value)}")
            if self.parts.view.survival:
                share = self.parts.view.survival()[str(self.state.count)][setting]
                label += el("small", words("survival", percent=round(100 * share)))
            return setting, label, value == self.options[name]

        return switch(
            "option", words.plain(f"option-{name}"), map(position, self.box.options[name])
        )
