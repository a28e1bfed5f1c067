"""The drawing of each game, by the game's name."""

from dataclasses import replace
from functools import lru_cache
from typing import Any

from rulesengine import Game
from rulesengine.core import REGISTRY, Box
from rulesengine.core.registry import find_box
from rulesengine.core.text import languages
from widgets.games.plain import plain_view
from widgets.ui import Words
from widgets.ui.game_view import GameView, Scene


def view_of(game: object) -> GameView:
    """A registered game's, with our components."""
    view: GameView = REGISTRY.load(find_box(game).name, "view")
    return view


@lru_cache(maxsize=16)
def view_for(box: Box[Any]) -> GameView:
    if not REGISTRY.has_rules_of(box):
        return plain_view(box)
    if box is (view := view_of(box.name)).box:
        return view
    # With an owner's components or house rules, our figures for survival no longer hold.
    survival = view.survival if box.figures == view.box.figures else None
    return replace(view, box=box, text=view.text.quoting(box.figures), survival=survival)


def picture(game: Game, lang: str | None = None) -> str:
    """The position as one SVG that needs no style sheet."""
    view = view_for(game.box)
    words = Words(view.text, languages(lang or game.lang))
    return str(view.picture(Scene.of(game, game.settings.usual_viewer), words))
