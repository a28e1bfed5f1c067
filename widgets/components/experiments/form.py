"""The controls for one setting."""

from collections.abc import Callable, Mapping
from typing import Any, cast

from ipywidgets import HTML, Checkbox, Dropdown

from rulesengine.core import Box, PasoError, Settings
from rulesengine.core.house_rules import HouseRule, options_of
from rulesengine.core.options import AnyOf
from widgets.components.experiments.controls import (
    Callback,
    Guard,
    box,
    dispose,
    offer,
    on_choice,
    set_tooltip,
    show,
)
from widgets.components.experiments.setting import setting
from widgets.components.experiments.wording import Wording
from widgets.ui import el


class _OneOf:
    def __init__(self, settings: Settings, name: str, changed: Callback) -> None:
        self._game, self._name = settings.box, name
        self.widget = Dropdown(options=list(self._game.options[name]), value=settings.options[name])
        on_choice(self.widget, changed)

    def read(self) -> Any:
        return self.widget.value

    def draw(self, say: Wording) -> None:
        game, name = self._game, self._name
        self.widget.description = say.option(game, name)
        set_tooltip(self.widget, say.of(game, f"option-{name}.about"))
        option = game.options[name]
        values = sorted(option) if isinstance(option, HouseRule) else option
        offer(self.widget, ((say.value(game, name, v), v) for v in values), self.read())


class _AnyOf:
    def __init__(self, settings: Settings, name: str, changed: Callback) -> None:
        game, chosen = settings.box, cast(tuple[str, ...], settings.options[name])
        self._game, self._name = game, name
        self._title = HTML()
        self._ticks = {each: Checkbox(each in chosen, indent=False) for each in game.options[name]}
        self.widget = box("ticks", self._title, *self._ticks.values())
        for tick in self._ticks.values():
            on_choice(tick, changed)

    def read(self) -> Any:
        return tuple(value for value, tick in self._ticks.items() if tick.value)

    def draw(self, say: Wording) -> None:
        game, name = self._game, self._name
        self._title.value = el("p", say.option(game, name))
        for value, tick in self._ticks.items():
            tick.description = say.value(game, name, value)
            set_tooltip(tick, say.of(game, f"option-{name}.about-{value}"))


class Form:
    def __init__(
        self,
        letter: str,
        settings: Settings,
        games: Mapping[str, Box[Any]],
        changed: Callable[[], None],
        guarded: Guard,
    ) -> None:
        self._letter, self._changed, self._touched = letter, changed, guarded(self._read)
        self._games, self._title = games, HTML()
        self._game, self._players, self._bot = Dropdown(), Dropdown(), Dropdown()
        self._options: dict[str, _OneOf | _AnyOf] = {}
        self._unfold, self._house, self._problem = Checkbox(indent=False), box("house"), HTML()
        self.clash: PasoError | None = None  # while there is one, `settings` are the last good ones
        on_choice(self._unfold, lambda: show(self._house, self._unfold.value))
        self.widget = box("form").add_class(f"paso-{letter.lower()}")
        for control in (self._game, self._players, self._bot):
            on_choice(control, self._touched)
        self._begin(settings)

    def draw(self, say: Wording) -> None:
        self._say = say
        game = self.settings.box
        players = self._players.value if self.clash else len(self.settings.names)
        bot = self._bot.value if self.clash else self.settings.bots[0]
        self._title.value = el("h3", say("setting", letter=self._letter))
        self._game.description = say("games")
        self._players.description = say("settings-players")
        self._bot.description = say("bot")
        offer(self._game, ((say.game(each), each.name) for each in self._games.values()), game.name)
        offer(self._players, ((str(n), n) for n in game.players), players)
        offer(self._bot, ((say.bot(game, bot), bot) for bot in game.bots), bot)
        for option in self._options.values():
            option.draw(say)
        self._unfold.description = say("house-rules")
        self._draw_clash()

    def _draw_clash(self) -> None:
        said = self.clash and self.clash.text(self._say.lang)
        self._problem.value = el("p", said, class_="failure", role="alert") if said else ""

    def _begin(self, settings: Settings) -> None:
        """Each game has options of its own."""
        self.settings, old = settings, self._options
        self._options = {
            name: (_AnyOf if isinstance(option, AnyOf) else _OneOf)(settings, name, self._touched)
            for name, option in settings.box.options.items()
        }
        figures = options_of(settings.box.house_rules)
        others = (each.widget for name, each in self._options.items() if name not in figures)
        self._house.children = [self._options[name].widget for name in figures]
        self._unfold.value = bool(settings.box.changed_figures)
        show(self._unfold, bool(figures))
        show(self._house, self._unfold.value)
        table = (self._title, self._game, self._players, self._bot)
        self.widget.children = (*table, *others, self._unfold, self._house, self._problem)
        dispose(*(option.widget for option in old.values()))

    def _read(self) -> None:
        game, self.clash = self._games[self._game.value], None
        if game.name == self.settings.box.name:
            options = {name: option.read() for name, option in self._options.items()}
            try:
                self.settings = setting(game, self._players.value, self._bot.value, **options)
            except PasoError as error:
                self.clash = error
            self._draw_clash()
        else:
            self._begin(setting(game))
            self.draw(self._say)
        self._changed()
