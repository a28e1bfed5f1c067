"""The controls for one setting."""

from collections.abc import Callable
from typing import Any, cast

from ipywidgets import HTML, Checkbox, Dropdown

from rulesengine.core import REGISTRY, Settings
from rulesengine.core.options import AnyOf
from widgets.components.experiments.controls import (
    Callback,
    Guard,
    box,
    dispose,
    offer,
    on_choice,
    set_tooltip,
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
        offer(self.widget, ((say.value(game, name, v), v) for v in game.options[name]), self.read())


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
        self, letter: str, settings: Settings, changed: Callable[[], None], guarded: Guard
    ) -> None:
        self._letter, self._changed, self._touched = letter, changed, guarded(self._read)
        self._title = HTML()
        self._game, self._players, self._bot = Dropdown(), Dropdown(), Dropdown()
        self._options: dict[str, _OneOf | _AnyOf] = {}
        self.widget = box("form").add_class(f"paso-{letter.lower()}")
        for control in (self._game, self._players, self._bot):
            on_choice(control, self._touched)
        self._begin(settings)

    def draw(self, say: Wording) -> None:
        self._say = say
        settings, game = self.settings, self.settings.box
        self._title.value = el("h3", say("setting", letter=self._letter))
        self._game.description = say("games")
        self._players.description = say("settings-players")
        self._bot.description = say("bot")
        offer(self._game, ((say.game(each), each.name) for each in REGISTRY.values()), game.name)
        offer(self._players, ((str(n), n) for n in game.players), len(settings.names))
        offer(self._bot, ((say.bot(game, bot), bot) for bot in game.bots), settings.bots[0])
        for option in self._options.values():
            option.draw(say)

    def _begin(self, settings: Settings) -> None:
        """Each game has options of its own."""
        self.settings, old = settings, self._options
        self._options = {
            name: (_AnyOf if isinstance(option, AnyOf) else _OneOf)(settings, name, self._touched)
            for name, option in settings.box.options.items()
        }
        options = (option.widget for option in self._options.values())
        self.widget.children = (self._title, self._game, self._players, self._bot, *options)
        dispose(*(option.widget for option in old.values()))

    def _read(self) -> None:
        game = self._game.value
        if game == self.settings.box.name:
            options = {name: option.read() for name, option in self._options.items()}
            self.settings = setting(game, self._players.value, self._bot.value, **options)
        else:
            self._begin(setting(game))
            self.draw(self._say)
        self._changed()
