"""Whether a position that someone has set up is a possible one."""

from collections import Counter

from rulesengine.zombies.city import City
from rulesengine.zombies.components import BULLET, FACE_DOWN, LIFE
from rulesengine.zombies.tiles import ORIGIN, place_of
from rulesengine.zombies.town import MOST_BULLETS, MOST_LIVES, MOST_ZOMBIES, Town


def soundness(town: Town) -> dict[str, bool]:
    players, cards = town.players, town.parts.cards
    squares = town.city.links.keys() or {ORIGIN}  # before setup there is no map
    items = {name for name, card in cards.items() if card.building}
    hidden = Counter(place_of(at) for at, counter in town.counters.items() if counter == FACE_DOWN)
    return {
        "players": len(players) == len(town.names),
        "city": not town.city.tiles or _holds_together(town.city),
        "square": all(player.square in squares for player in players),
        "lives": all(0 <= player.lives <= MOST_LIVES for player in players),
        "bullets": all(player.bullets in range(MOST_BULLETS + 1) for player in players),
        "hand": all({*player.hand} <= cards.keys() for player in players),
        "items": all({*player.items} <= items for player in players),
        "zombies": all(at in squares and 0 < town.crowd(at) <= MOST_ZOMBIES for at in town.zombies),
        "counters": town.counters.keys() <= squares
        and {*town.counters.values()} <= {LIFE, BULLET, FACE_DOWN},
        "face_down": all(
            count <= sum(town.face_down.get(place, {}).values()) for place, count in hidden.items()
        ),
        "tile_deck": {*town.tiles_to_come()} <= town.parts.tiles.keys(),
        "deck": all(
            bag.keys() == cards.keys() and min(bag.values()) >= 0
            for bag in (town.deck, town.discards)
        ),
    }


def _holds_together(city: City) -> bool:
    return (
        len(city.at) == len(city.tiles)
        and ORIGIN in city.links
        and len(city.distances(ORIGIN)) == len(city.links)
        and all(
            tile.place in city.borders and city.borders[tile.place].takes(tile.exits)
            for tile in city.tiles
        )
    )
