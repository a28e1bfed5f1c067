"""Who is playing, and with which options and components: the form that comes before a game."""

import json
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from copy import copy
from typing import Any
from urllib.parse import parse_qsl, urlencode

from markupsafe import Markup

from rulesengine import Game
from rulesengine.core.options import AnyOf, OptionValue, read_option, spell
from rulesengine.core.registry import REGISTRY
from rulesengine.core.settings import LONGEST_NAME, USUAL_NAMES
from widgets.screens.start.own_parts import OwnParts
from widgets.ui.game_view import GameView
from widgets.ui.links import Link
from widgets.ui.markup import button, el, joined
from widgets.ui.screen import Handlers, Place, Request
from widgets.ui.words import Words

PERSON = "person"
_DEALS = 30


class Setup:
    """At a real table there are only people, and the options start as the rulebook has them."""

    def __init__(self, parts: OwnParts, real_table: bool = False) -> None:
        self.parts, self._real_table = parts, real_table
        self.box = box = parts.view.box  # for its players, bots and options, which never change
        self._seed: int | None = None  # only a link sets it
        self._bot = box.usual_bot
        self._count = box.usual_players
        self._names = list(USUAL_NAMES)
        self._sitters = [PERSON, *[self._bot] * (len(USUAL_NAMES) - 1)]
        self.options: dict[str, Any] = box.usual_options
        self.options |= {} if real_table else parts.view.first_options

    @property
    def view(self) -> GameView:
        return self.parts.view

    def adopt(self, link: Link) -> None:
        settings = link.settings
        self._seed = settings.seed if link.seeded else None
        self._count = len(settings.names)
        # A link straight into a game means the same game as the command with those arguments.
        named = settings.options if link.screen in ("watch", "play") else link.options_given
        self.options |= {name: settings.options[name] for name in named}
        self._bot = settings.bots[0] or self._bot
        self._sitters[1:] = [self._bot] * (len(self._sitters) - 1)

    def place(self) -> Place:
        options = urlencode({name: spell(value) for name, value in self.options.items()})
        return {"names": json.dumps(self._names[: self._count]), "options": options}

    def return_to(self, place: Place) -> None:
        with suppress(KeyError, ValueError, TypeError):  # the place is another screen's
            names = [str(name) for name in json.loads(place["names"])]
            options = (read_option(self.box.options, *each) for each in parse_qsl(place["options"]))
            self.seat(names, dict(options))

    def seat(self, names: Sequence[str], options: Mapping[str, OptionValue]) -> None:
        if len(names) in self.box.players:
            self._names[: len(names)], self._count = names, len(names)
            self.options |= options

    def new_game(self, watching: bool) -> Game:
        stand_in = self._bot if watching else None
        bots = [stand_in if each == PERSON else each for each in self._sitters[: self._count]]
        # A big table can win before a person's first choice. If it would, deal again.
        for _ in range(_DEALS):
            game = Game(self.view.box, self.seated(), self._seed, bots=bots, **self.options)
            if all(bots) or self._seed is not None or not copy(game).end().over:
                break
        self._seed = None
        return game

    def followed_game(self) -> Game:
        return Game(self.view.box, self.seated(), followed=True, **self.options)

    def typed_names(self) -> tuple[str, ...] | None:
        """None while they are all still ours."""
        names = tuple(self.seated())
        return None if names == USUAL_NAMES[: self._count] else names

    def seated(self) -> list[str]:
        return [self._names[seat].strip() or USUAL_NAMES[seat] for seat in range(self._count)]

    def act(self, request: Request) -> None:
        handlers: Handlers = {
            "players": self._set_count,
            "name": self._set_name,
            "sitter": self._set_sitter,
            "option": self._set_option,
            "toggle": self._toggle_value,
        }
        self.parts.act(request)
        if handler := handlers.get(request.action):
            handler(request.value)

    def _set_count(self, value: str) -> None:
        self._count = {str(count): count for count in self.box.players}.get(value, self._count)

    def _set_name(self, value: str) -> None:
        seat, _, name = value.partition("=")
        if seat in map(str, range(self._count)):
            self._names[int(seat)] = name

    def _set_sitter(self, value: str) -> None:
        seat, _, sitter = value.partition("=")
        if seat in map(str, range(self._count)) and sitter in (PERSON, *self.box.bots):
            self._sitters[int(seat)] = sitter

    def _set_option(self, value: str) -> None:
        self.options.update([read_option(self.box.options, *value.partition("=")[::2])])

    def _toggle_value(self, setting: str) -> None:
        name, _, value = setting.partition("=")
        if isinstance(option := self.box.options.get(name), AnyOf):
            chosen = {*self.options[name]} ^ {value}
            self.options[name] = tuple(each for each in option if each in chosen)

    def draw(self, words: Words) -> Markup:
        counts = ((str(count), joined(count), count == self._count) for count in self.box.players)
        players = el(
            "div",
            el("h2", words("settings-players")),
            el("div", _switch("players", words.plain("settings-players"), counts), class_="counts"),
            (self._seat(seat, words) for seat in range(self._count)),
            None if self._real_table else el("p", words("settings-bots"), class_="small prose"),
        )
        survival = words("settings-survival", players=self._count)
        options = el(
            "div",
            el("h2", words("settings-options")),
            el("p", survival, class_="small prose") if self.view.survival else None,
            (self._option(name, words) for name in self.box.options),
        )
        return joined(players, options, self.parts.draw(words) if self.box.parts else None)

    def _seat(self, seat: int, words: Words) -> Markup:
        name = el(
            "input",
            value=self._names[seat],
            placeholder=USUAL_NAMES[seat],
            maxlength=LONGEST_NAME,
            autocomplete="off",
            aria_label=words.plain("settings-name", seat=seat + 1),
            data_field="name",
            data_value=seat,
        )
        sitters = (
            (f"{seat}={sitter}", words(f"sitter-{sitter}"), sitter == self._sitters[seat])
            for sitter in (PERSON, *self.box.bots)
        )
        label = words.plain("settings-sitter", seat=seat + 1)
        who = None if self._real_table else _switch("sitter", label, sitters)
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
                self.view.option_emblem(value),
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
            if self.view.survival:
                share = self.view.survival()[str(self._count)][setting]
                label += el("small", words("survival", percent=round(100 * share)))
            return setting, label, value == self.options[name]

        return _switch(
            "option", words.plain(f"option-{name}"), map(position, self.box.options[name])
        )


def _switch(action: str, label: str, positions: Iterable[tuple[str, Markup, bool]]) -> Markup:
    buttons = (button(action, text, value=value, aria_pressed=on) for value, text, on in positions)
    return el("div", buttons, class_="switch", role="group", aria_label=label)


def game_switch(current: GameView, words: Words) -> Markup:
    games = []
    for name, box in REGISTRY.items():
        its = Words(box.text, words.langs)
        label = joined(its("title.name"), el("small", its.first("title.edition")))
        games.append((name, label, name == current.box.name))
    return el("div", _switch("game", words.plain("games"), games), class_="games option")
