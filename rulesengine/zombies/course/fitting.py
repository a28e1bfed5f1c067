"""An exercise with the pieces in use, which may be an owner's."""

from dataclasses import replace

from rulesengine.teaching.topics import Deal
from rulesengine.zombies.components import STANDARD, Components


def fit(deal: Deal, parts: Components) -> Deal | None:
    """A question may quote the drawn tile's numbers.

    It takes that tile's shape for granted, and what our cards do: None if an owner's differ.
    """
    position = deal.scenario.position
    seats = position.get("players", ())
    held = (name for each in seats for zone in ("hand", "items") for name in each.get(zone, ()))
    if any(parts.cards[name].is_own for name in held):
        return None
    drawn = [name for name in position.get("pile", ()) if name in STANDARD.tiles]
    if any(parts.tiles[name].layout != STANDARD.tiles[name].layout for name in drawn):
        return None
    if not drawn:
        return deal
    tile = parts.tiles[drawn[0]]
    shown = {"tileZombies": tile.zombies, "tileLives": tile.lives, "tileBullets": tile.bullets}
    return replace(deal, values={**deal.values, **shown})
