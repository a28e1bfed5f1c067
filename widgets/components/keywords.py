"""A widget's further keywords: some are the game's options, and the rest its own."""

from typing import Any

from rulesengine.core.settings import box_under
from rulesengine.files.components import box_with
from rulesengine.game import box_of
from widgets.games import view_for
from widgets.ui.game_view import GameView


def view_given(game: object, keywords: dict[str, Any]) -> GameView:
    """Of a name or a `Game`. It takes any `components` and house rules out of the keywords."""
    box = box_with(box_of(game), keywords.pop("components", None))
    options = {name: keywords.pop(name) for name in list(keywords) if name in box.options}
    return view_for(box_under(box, options) if options else box)
