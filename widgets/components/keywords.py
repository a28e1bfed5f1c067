"""A widget's further keywords: some are the game's options, and the rest its own."""

from typing import Any

from rulesengine.game import box_of
from widgets.games import view_for
from widgets.ui.game_view import GameView


def view_given(game: object, keywords: dict[str, Any]) -> GameView:
    """Of a name or a `Game`, under any house rules among the keywords. It takes those out."""
    names = box_of(game, {}).options
    options = {name: keywords.pop(name) for name in list(keywords) if name in names}
    return view_for(box_of(game, options))
