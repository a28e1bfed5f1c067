"""The drawing of each game, by the game's name."""

from dataclasses import replace
from functools import lru_cache
from typing import Any

from rulesengine import Game, PasoError
from rulesengine.core.box import Box
from rulesengine.core.errors import shown
from rulesengine.core.text import system_language
from widgets.games.panic.view import PANIC_ART
from widgets.games.plain import plain_art
from widgets.games.zombies.view import ZOMBIES_ART
from widgets.ui.game_view import Art, Scene
from widgets.ui.words import Words

ARTS = {art.box.name: art for art in (PANIC_ART, ZOMBIES_ART)}


def art_of(name: str) -> Art:
    if name not in ARTS:
        raise PasoError("error-game", value=shown(name), valid=", ".join(ARTS))
    return ARTS[name]


@lru_cache(maxsize=8)
def art_for(box: Box[Any]) -> Art:
    art = ARTS.get(box.name)
    if art is None or art.box.base is not box.base:
        return plain_art(box)
    # With an owner's components, our figures for survival no longer hold.
    return art if box is art.box else replace(art, box=box, survival=None)


def picture(game: Game, lang: str | None = None) -> str:
    """The position as one SVG that needs no style sheet."""
    art = art_for(game.box)
    words = Words(art.text, (lang or game.lang or system_language(),))
    return str(art.picture(Scene.of(game, game.settings.usual_viewer), words))
