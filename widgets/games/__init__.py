"""The drawing of each game, by the game's name."""

from dataclasses import replace
from functools import lru_cache
from typing import Any

from rulesengine import Game, PasoError
from rulesengine.core.box import Box
from rulesengine.core.errors import shown
from rulesengine.core.text import system_language
from widgets.games.panic.view import VIEW as PANIC
from widgets.games.plain import plain_view
from widgets.games.zombies.view import VIEW as ZOMBIES
from widgets.ui.game_view import GameView, Scene
from widgets.ui.words import Words

ARTS = {view.box.name: view for view in (PANIC, ZOMBIES)}


def view_of(name: str) -> GameView:
    if name not in ARTS:
        raise PasoError("error-game", value=shown(name), valid=", ".join(ARTS))
    return ARTS[name]


@lru_cache(maxsize=8)
def view_for(box: Box[Any]) -> GameView:
    view = ARTS.get(box.name)
    if view is None or view.box.base is not box.base:
        return plain_view(box)
    # With an owner's components, our figures for survival no longer hold.
    return view if box is view.box else replace(view, box=box, survival=None)


def picture(game: Game, lang: str | None = None) -> str:
    """The position as one SVG that needs no style sheet."""
    view = view_for(game.box)
    words = Words(view.text, (lang or game.lang or system_language(),))
    return str(view.picture(Scene.of(game, game.settings.usual_viewer), words))
