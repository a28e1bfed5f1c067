"""Whether a position that someone has set up is a possible one."""

from collections import Counter

from rulesengine.zombies.components import BULLET, FACE_DOWN, LIFE
from rulesengine.zombies.expansions.z2 import JEEP
from rulesengine.zombies.tiles import ORIGIN, place_of
from rulesengine.zombies.town import MOST_BULLETS, MOST_LIVES, MOST_ZOMBIES, Town


def soundness(town: Town) -> dict[str, bool]:
    players, parts = town.players, town.parts
    cards = {name: card for name, card in parts.cards.items() if card.deck in town.decks}
    squares = town.city.links.keys() or {ORIGIN}  # before setup there is no map
    items = {name for name, card in cards.items() if card.building}
    hidden = Counter(place_of(at) for at, counter in town.counters.items() if counter == FACE_DOWN)
    return {
        "players": len(players) == len(town.names),
        "city": not town.city.tiles or town.city.holds_together,
        "square": all(player.square in squares for player in players),
        "lives": all(0 <= player.lives <= MOST_LIVES for player in players),
        "bullets": all(player.bullets in range(MOST_BULLETS + 1) for player in players),
        "hand": all({*player.hand} <= cards.keys() for player in players),
        "items": all({*player.items} <= items for player in players),
        "vehicle": all(player.vehicle in (None, JEEP) for player in players),
        "zombies": all(
            at in squares and 0 < len(foes) <= MOST_ZOMBIES and {*foes} <= parts.foes.keys()
            for at, foes in town.zombies.items()
        ),
        "counters": town.counters.keys() <= squares
        and {*town.counters.values()} <= {LIFE, BULLET, FACE_DOWN},
        "face_down": all(
            count <= sum(town.face_down.get(place, {}).values()) for place, count in hidden.items()
        ),
        "piles": all(
            name in parts.tiles and parts.tiles[name].pile == zone
            for zone, pile in town.piles.items()
            for name in (*pile.bag, *pile.below)
        ),
        "decks": all(
            bag.keys() == {card.name for card in parts.cards_of(pack)}
            and min(bag.values(), default=-1) >= 0
            for pack, deck in town.decks.items()
            for bag in (deck.cards, deck.discards)
        ),
    }
