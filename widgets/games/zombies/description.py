"""The map in words, for those who cannot see it: where everyone is, and then tile by tile."""

from collections.abc import Mapping
from functools import lru_cache

from rulesengine.core import Message
from rulesengine.zombies.tiles import SIDES, Tile
from rulesengine.zombies.town import Town
from widgets.games.zombies.figures import Spot
from widgets.ui import Markup, Regions, Words, el, joined, slot


def description_slots(words: Words) -> Markup:
    return el(
        "section",
        el("p", words("described-map")),
        slot("described-pawns", "ul"),
        slot("described-tiles", "ul"),
        class_="unseen",
        aria_label=words.plain("described-map.title"),
        data_description=True,
    )


def description(town: Town, spots: Mapping[Tile, tuple[Spot, ...]], words: Words) -> Regions:
    seats = range(len(town.names)) if town.city.tiles else ()
    return {
        "described-pawns": joined(el("li", words.of(_pawn(town, seat))) for seat in seats),
        "described-tiles": joined(_tile(*each, words) for each in spots.items()),
    }


def _pawn(town: Town, seat: int) -> Message:
    x, y = square = town.players[seat].square
    distances = town.city.distances(square)
    nearest = next((steps for there, steps in distances.items() if there in town.zombies), -1)
    where = {"tile": town.tile_name(square), "ground": town.city.ground(square), "x": x, "y": y}
    return Message("described-pawn", who=town.names[seat], nearest=nearest, **where)


@lru_cache(maxsize=512)
def _tile(tile: Tile, spots: tuple[Spot, ...], words: Words) -> Markup:
    exits = [side for side in SIDES if side in tile.exits]

    def say(lang: str) -> str:
        sides = (words.catalog.say(lang, f"described-exit.{side}") for side in exits)
        x, y = tile.centre
        sentences = [Message("described-tile", tile=tile.name, x=x, y=y, exits=tuple(sides))]
        for spot in spots:
            things = (*spot.zombies, *([f"counter-{spot.counter}"] if spot.counter else []))
            x, y = spot.square
            sentences.append(Message("described-square", x=x, y=y, things=things))
        return words.catalog.say_all(lang, sentences)

    return el("li", words.each(say))
