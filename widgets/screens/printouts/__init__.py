"""Pages to print, on A4 or Letter: a player aid, a rules booklet and whatever the game adds."""

from widgets.screens.printouts.document import kit

__all__ = ["kit"]
