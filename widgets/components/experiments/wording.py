"""The words of an experiment, and the names that tell its settings apart."""

from collections.abc import Sequence
from typing import Any

from rulesengine.core import Box, Settings
from rulesengine.core.options import spell
from rulesengine.core.text import join
from widgets.games import view_for
from widgets.ui.words import SCREEN_TEXT

_BETWEEN = " · "


class Wording:
    def __init__(self, lang: str) -> None:
        self.lang = lang

    def __call__(self, key: str, /, **args: Any) -> str:
        return SCREEN_TEXT.say(self.lang, key, **args)

    def of(self, box: Box[Any], key: str, otherwise: str = "") -> str:
        """A game's own words. One that is not ours may lack them."""
        text = view_for(box).text
        return text.say(self.lang, key) if text.has(self.lang, key) else otherwise

    def game(self, box: Box[Any]) -> str:
        return box.short_title(self.lang)

    def ending(self, box: Box[Any], ending: str) -> str:
        return self.of(box, f"ending-{ending}", ending)

    def bot(self, box: Box[Any], bot: str | None) -> str:
        return self.of(box, f"sitter-{bot}", str(bot))

    def option(self, box: Box[Any], name: str) -> str:
        return self.of(box, f"option-{name}", name)

    def value(self, box: Box[Any], name: str, value: Any) -> str:
        if isinstance(value, tuple):
            return join(self.lang, (self.value(box, name, each) for each in value))
        plain = self(f"plain-{spell(value)}") if isinstance(value, bool) else spell(value)
        return self.of(box, f"option-{name}.is-{spell(value)}", plain)

    def names(self, settings: Sequence[Settings]) -> tuple[str, list[str]]:
        """What the settings have in common, and what sets each one apart."""
        traits = [self._traits(each) for each in settings]
        common = [trait for trait in traits[0] if all(trait in each for each in traits)]
        own = (_BETWEEN.join(trait for trait in each if trait not in common) for each in traits)
        return _BETWEEN.join(common), [name or self("no-changes") for name in own]

    def _traits(self, settings: Settings) -> list[str]:
        box = settings.box
        changes = (
            self("change", option=self.option(box, name), value=self.value(box, name, value))
            for name, value in settings.options.items()
            if value != box.usual_options[name]
        )
        bots = dict.fromkeys(self.bot(box, bot) for bot in settings.bots)
        own_parts = [self("own-parts.tag")] if box.has_own_parts else []
        players = self("players", count=len(settings.names))
        return [self.game(box), players, join(self.lang, bots), *own_parts, *changes]
