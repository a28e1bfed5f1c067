"""The start screen: what the game is, the ways in, and the settings behind them."""

from collections.abc import Iterable
from copy import copy
from typing import Any

from markupsafe import Markup

from rulesengine import Game, PasoError
from rulesengine.core.options import AnyOf, OptionValue, read_option, spell
from rulesengine.core.settings import LONGEST_NAME, USUAL_NAMES
from widgets.art import Art
from widgets.games import ARTS
from widgets.markup import Parts, button, classes, el, joined, slot
from widgets.screens.icons import icon
from widgets.screens.links import Link
from widgets.screens.notices import notice
from widgets.screens.page import Handlers, Page, Request
from widgets.screens.rules import game_title
from widgets.words import Words

PERSON = "person"
_DEALS = 30


class StartPage(Page):
    def __init__(self, art: Art) -> None:
        self.box, self.art = art.box, art
        self.error: PasoError | None = None
        self.can_resume = False
        self._seed: int | None = None  # only a link sets it
        self._bot = art.box.usual_bot
        self._count = art.box.usual_players
        self._names = list(USUAL_NAMES)
        self._sitters = [PERSON, *[self._bot] * (len(USUAL_NAMES) - 1)]
        self._options: dict[str, Any] = art.box.usual_options | dict(art.first_options)
        self._unfolded = False

    def adopt(self, link: Link) -> None:
        settings, self.error = link.settings, link.doubt
        self._seed = settings.seed if link.seeded else None
        self._count = len(settings.names)
        # A link straight into a game means the same game as the command with those arguments.
        named = settings.options if link.screen in ("watch", "play") else link.options_given
        self._options |= {name: settings.options[name] for name in named}
        self._bot = settings.bots[0] or self._bot
        self._sitters[1:] = [self._bot] * (len(self._sitters) - 1)

    def new_game(self, watching: bool) -> Game:
        stand_in = self._bot if watching else None
        bots = [stand_in if each == PERSON else each for each in self._sitters[: self._count]]
        names = [
            name.strip() or usual for name, usual in zip(self._names, USUAL_NAMES, strict=True)
        ]
        # A big table can win before a person's first choice. If it would, deal again.
        for _ in range(_DEALS):
            game = Game(self.box, names[: self._count], self._seed, bots=bots, **self._options)
            if all(bots) or self._seed is not None or not copy(game).end().over:
                break
        self._seed = None
        return game

    def act(self, request: Request) -> None:
        handlers: Handlers = {
            "unfold": self._toggle_settings,
            "players": self._set_count,
            "name": self._set_name,
            "sitter": self._set_sitter,
            "option": self._set_option,
            "toggle": self._toggle_value,
        }
        if handler := handlers.get(request.action):
            self.error = None
            handler(request.value)

    def _toggle_settings(self, _: str) -> None:
        self._unfolded = not self._unfolded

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
        self._options.update([read_option(self.box.options, *value.partition("=")[::2])])

    def _toggle_value(self, setting: str) -> None:
        name, _, value = setting.partition("=")
        if isinstance(option := self.box.options.get(name), AnyOf):
            chosen = {*self._options[name]} ^ {value}
            self._options[name] = tuple(each for each in option if each in chosen)

    def draw(self, words: Words) -> Parts:
        unfold = button(
            "unfold",
            icon("options"),
            words("settings"),
            class_="plain",
            aria_expanded=self._unfolded,
        )
        intro = el(
            "div",
            el("p", words("tagline"), class_="tagline"),
            game_title(words),
            el("p", words("title.about"), class_="lead prose"),
            button("learn", icon("learn"), words("learn"), class_="primary big learn"),
            self._ways_in(words, lead=False),
            el(
                "div",
                button("resume", words("resume"), class_="plain") if self.can_resume else None,
                unfold,
                class_="actions",
            ),
        )
        notes = (
            el("p", words(key), class_="prose")
            for key in ("note-stand-ins", "note-theme", "title.credit")
        )
        page = el(
            "div",
            el("div", self._error(words) if not self._unfolded else None),
            game_switch(self.art, words),
            el("div", intro, el("div", self.art.cover(), class_="cover"), class_="hero"),
            slot("settings"),
            el("footer", notes, class_="small"),
            class_="text",
        )
        return {
            "page": el("div", page, class_="home scroll", data_key="home"),
            "settings": self._settings(words) if self._unfolded else Markup(),
        }

    def _error(self, words: Words) -> Markup | None:
        if self.error is None:
            return None
        return notice(el("p", words.each(self.error.text), class_="prose"), data_follow=True)

    def _ways_in(self, words: Words, lead: bool) -> Markup:
        return el(
            "div",
            button("watch", icon("eye"), words("watch"), class_=classes("big", primary=lead)),
            button("play", icon("auto"), words("play"), class_="big"),
            class_="actions",
        )

    def _settings(self, words: Words) -> Markup:
        counts = ((str(count), joined(count), count == self._count) for count in self.box.players)
        players = el(
            "div",
            el("h2", words("settings-players")),
            el("div", _switch("players", words.plain("settings-players"), counts), class_="counts"),
            (self._seat(seat, words) for seat in range(self._count)),
            el("p", words("settings-bots"), class_="small prose"),
        )
        survival = words("settings-survival", players=self._count)
        options = el(
            "div",
            el("h2", words("settings-options")),
            el("p", survival, class_="small prose") if self.art.survival else None,
            (self._option(name, words) for name in self.box.options),
        )
        ways_in = el(
            "div", el("div", self._error(words)), self._ways_in(words, lead=True), class_="go"
        )
        return el("section", players, options, ways_in, class_="settings", data_follow=True)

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
        return el("div", name, _switch("sitter", label, sitters), class_="sitter")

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
        chosen = self._options[name]
        boxes = (
            button(
                "toggle",
                self.art.option_emblem(value),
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
            if self.art.survival:
                share = self.art.survival()[str(self._count)][setting]
                label += el("small", words("survival", percent=round(100 * share)))
            return setting, label, value == self._options[name]

        return _switch(
            "option", words.plain(f"option-{name}"), map(position, self.box.options[name])
        )


def _switch(action: str, label: str, positions: Iterable[tuple[str, Markup, bool]]) -> Markup:
    buttons = (button(action, text, value=value, aria_pressed=on) for value, text, on in positions)
    return el("div", buttons, class_="switch", role="group", aria_label=label)


def game_switch(current: Art, words: Words) -> Markup:
    games = []
    for name, art in ARTS.items():
        its = Words(art.text, words.langs)
        label = joined(its("title.name"), el("small", its.first("title.edition")))
        games.append((name, label, art is current))
    return el("div", _switch("game", words.plain("games"), games), class_="games option")
