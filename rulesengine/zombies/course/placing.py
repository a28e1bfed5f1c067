"""Putting a situation's pieces in the town, and saying why one cannot go where it was put."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from numbers import Number
from pathlib import Path

from rulesengine.core import Catalog, PasoError
from rulesengine.files.fields import folded
from rulesengine.teaching.given import Given
from rulesengine.zombies.city import Border, City
from rulesengine.zombies.components import BULLET, FACE_DOWN, LIFE
from rulesengine.zombies.expansions.z2 import JEEP
from rulesengine.zombies.tiles import CITY, TURNS, Square, Tile, place_of
from rulesengine.zombies.town import (
    MOST_ZOMBIES,
    Pile,
    Player,
    Town,
)

PLAYER_FIELDS = ("square", "lives", "bullets", "hand", "items", "stride", "vehicle")
MOST_STEPS = 30
_TEXT = Catalog(Path(__file__).with_name("text"))
_COUNTERS = (LIFE, BULLET, f"?{LIFE}", f"?{BULLET}")
_JEEPS_PACK = "z2"


def spelt(square: Square) -> str:
    return f"({square[0]}, {square[1]})"


def _listed(squares: Iterable[Square]) -> str:
    return ", ".join(map(spelt, sorted(squares))) or "-"


def _named(town: Town, given: Given, valid: list[str]) -> str:
    """A card or a tile. One of another expansion is not a misspelling, so that is said."""
    try:
        return given.word(valid)
    except PasoError as error:
        packs = {name: card.deck for name, card in town.parts.cards.items()}
        packs |= {name: design.pack.name for name, design in town.parts.tiles.items()}
        pack = packs.get(folded(given.value)) if isinstance(given.value, str) else None
        if pack is None or pack in town.decks:
            raise error from None
        raise given.wrong("given-pack", _TEXT, pack=pack) from None


def _square(town: Town, given: Given) -> Square:
    square, city = given.point(), town.city
    if square in city.links:
        return square
    if tile := city.at.get(place_of(square)):
        raise given.wrong("given-no-ground", _TEXT, tile=tile.name, valid=_listed(tile.links))
    raise given.wrong("given-off-map", _TEXT, valid=_listed(tile.centre for tile in city.tiles))


def _several(given: Given, first: type) -> list[Given]:
    """A list of pairs, or just one of them, which is known by its first part."""
    items = given.items()
    return [given] if items and isinstance(items[0].plain, first) else items


# Tiles


def _designs(town: Town) -> list[str]:
    return [design.name for pack in town.decks for design in town.parts.tiles_of(pack)]


def lay_tiles(town: Town, given: Given) -> None:
    """In any order. A tile that is given no turns takes the first that fit among those before."""
    laid: dict[Square, Given] = {}
    for each in _several(given, str):
        name, at, *turns = each.parts(2, 3, '("hospital", (2, 0), 1)')
        tile = Tile(town.parts.tiles[_named(town, name, _designs(town))], at.point())
        if tile.place in town.city.at:
            raise at.wrong("given-place-taken", _TEXT, valid=_listed(_free_places(town.city)))
        ways = [turns[0].number(0, TURNS[-1])] if turns else _fitting_turns(town.city, tile)
        town.city = town.city.with_tile(replace(tile, turns=next(iter(ways), 0)))
        laid[tile.place] = each
    if not town.city.holds_together:
        raise _misfit(town.city, laid)


def _free_places(city: City) -> set[Square]:
    return {place for places in city.openings.values() for place in places}


def _fitting_turns(city: City, tile: Tile) -> list[int]:
    border = city.borders.get(tile.place, Border())
    return [turns for turns in TURNS if border.takes(tile.design.edges[turns])]


def _misfit(whole: City, laid: Mapping[Square, Given]) -> PasoError:
    """Lay those that fit, for as long as any does. The first that is left over is to blame."""
    city = City(tuple(tile for tile in whole.tiles if tile.place not in laid))
    left = [whole.at[place] for place in laid]
    while fit := next((each for each in left if city.with_tile(each).holds_together), None):
        city = city.with_tile(fit)
        left.remove(fit)
    tile, given = left[0], laid[left[0].place]
    if turns := [each for each in _fitting_turns(city, tile) if each != tile.turns]:
        return given.wrong("given-turns", _TEXT, valid=", ".join(map(str, turns)))
    places = (at for at in _free_places(city) if _fitting_turns(city, replace(tile, place=at)))
    return given.wrong("given-place", _TEXT, valid=_listed(places))


def pile_tiles(town: Town, given: Given) -> None:
    names = [_named(town, each, _designs(town)) for each in given.items()]
    for zone, full in town.piles.items():
        town.piles[zone] = Pile({name: names.count(name) for name in full.bag})


# Pieces


def put_foes(town: Town, foe: str, given: Given) -> None:
    for each in _several(given, Number):
        square = _square(town, each)
        if town.crowd(square) == MOST_ZOMBIES:
            raise each.wrong("given-crowd", _TEXT, most=MOST_ZOMBIES)
        town.add_zombie(square, foe)


def put_counters(town: Town, given: Given) -> None:
    pairs = Given(given.name, given.value.items()) if isinstance(given.value, Mapping) else given
    for each in pairs.items():
        at, kind = each.parts(2, 2, '((1, 0), "life")')
        square, counter = _square(town, at), _counter(kind)
        if square in town.counters:
            raise given.wrong("given-twice", value=spelt(square))
        town.counters[square] = FACE_DOWN if counter.startswith("?") else counter
        if counter.startswith("?"):
            hidden = town.face_down.setdefault(place_of(square), {LIFE: 0, BULLET: 0})
            hidden[counter.removeprefix("?")] += 1


def _counter(given: Given) -> str:
    typed = given.value.replace(" ", "") if isinstance(given.value, str) else given.value
    return Given(given.name, typed).word(_COUNTERS)


# Players and cards


def seat_player(town: Town, player: Player, fields: dict[str, Given]) -> None:
    for name, given in fields.items():
        match name:
            case "square":
                player.square = _square(town, given)
            case "lives":
                player.lives = given.halves(0, town.house_rules.most_lives)
            case "bullets":
                player.bullets = given.number(0, town.house_rules.most_bullets)
            case "stride":
                player.stride = given.number(-MOST_STEPS, MOST_STEPS)
            case "hand":
                player.hand = _cards(town, given)  # a trade for an item can overfill it
            case "items":
                player.items = _cards(town, given, items=True)
            case "vehicle":
                player.vehicle = given.word([JEEP])
                if _JEEPS_PACK not in town.decks:
                    raise given.wrong("given-pack", _TEXT, pack=_JEEPS_PACK)


def _cards(town: Town, given: Given, items: bool = False) -> list[str]:
    cards = (card for pack in town.decks for card in town.parts.cards_of(pack))
    valid = [card.name for card in cards if card.building or not items]
    names = [_named(town, each, valid) for each in given.items()]
    for pack, deck in town.decks.items():
        given.take((name for name in names if town.parts.cards[name].deck == pack), deck.cards)
    return names


def stack_deck(town: Town, given: Given) -> None:
    """The town's other cards are discards."""
    deck = town.decks[CITY]
    names = given.words(deck.cards)
    given.take(names, deck.cards)
    deck.cards, deck.discards = {card: names.count(card) for card in deck.cards}, deck.cards
