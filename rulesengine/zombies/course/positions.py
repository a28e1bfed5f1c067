"""Set positions. x grows east and y south, from the centre of the Town Square at (0, 0).

The first five tiles are always down: crossroads at places (0, -1), (1, 0) and (0, 1), and the
car park at (-1, 0). The tile at place (x, y) has its centre on square (3x, 3y).
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from rulesengine.core import Message
from rulesengine.game import Game
from rulesengine.teaching.course import Data
from rulesengine.zombies.components import BULLET, FACE_DOWN, LIFE
from rulesengine.zombies.expansions.z3 import MALL
from rulesengine.zombies.rules.chase import zombie_phase
from rulesengine.zombies.rules.draw import card_phase
from rulesengine.zombies.rules.laying import tile_phase
from rulesengine.zombies.rules.move import move_phase
from rulesengine.zombies.rules.turn import turn, warm_up_turn
from rulesengine.zombies.small_print import card_sentences
from rulesengine.zombies.tiles import DOOR, SIDES, ZOMBIE, Place, Square, Tile, place_of
from rulesengine.zombies.town import Pile, Town

_PHASES = {"tiles": tile_phase, "cards": card_phase, "move": move_phase, "zombies": zombie_phase}
_FIRST_TILES = 5


def arrange(
    game: Game,
    phase: str,
    players: Sequence[Data] = (),
    tiles: Sequence[tuple[str, Place, int]] = (),
    pile: Sequence[str] = (),
    zombies: Sequence[Square] = (),
    dogs: Sequence[Square] = (),
    infected: Sequence[Square] = (),
    counters: Sequence[tuple[Square, str]] = (),
    deck: Sequence[str] | None = None,
    walked: int = 0,
) -> Game:
    """`phase` of seat 0's turn in round 2 comes next, or that "turn", a "warm-up" or the "setup".

    `tiles` are further ones, with their turns, and `pile` names those to come. A square is listed
    twice for two zombies. A counter is "life" or "bullet", with a "?" in front if face down.
    Players have the fields of `Player`. With a `deck`, the town's other cards are discards.
    """
    if phase == "setup":
        return game
    town: Town = game.next().state
    expansions: Any = game.settings.options["expansions"]
    for pack in expansions:
        town.unpack(pack)
    for zone, full in town.piles.items():
        town.piles[zone] = Pile({name: pile.count(name) for name in full.bag})
    for name, place, turns in tiles:
        town.city = town.city.with_tile(Tile(town.parts.tiles[name], place, turns))
    town.zombies = {}
    for foe, squares in ((ZOMBIE, zombies), ("dog", dogs), ("infected", infected)):
        for square in squares:
            town.add_zombie(square, foe)
    for square, counter in counters:
        town.counters[square] = FACE_DOWN if counter.startswith("?") else counter
        if counter.startswith("?"):
            hidden = town.face_down.setdefault(place_of(square), {LIFE: 0, BULLET: 0})
            hidden[counter.lstrip("? ")] += 1
    _seat(town, players, deck)
    town.round, town.active, town.turn.walked = 1 if phase == "warm-up" else 2, 0, walked
    if phase in _PHASES:
        rest_of_turn = [step(0) for step in list(_PHASES.values())[list(_PHASES).index(phase) :]]
        town.phase, town.agenda = phase, [turn(1), *reversed(rest_of_turn)]
    else:
        town.phase, town.agenda = "tiles", [turn(0) if phase == "turn" else warm_up_turn(0)]
    return game.from_position(town)


def _seat(town: Town, players: Sequence[Data], deck: Sequence[str] | None) -> None:
    for player, fields in zip(town.players, players, strict=False):
        for name, value in fields.items():
            setattr(player, name, list(value) if name in ("hand", "items") else value)
        for card in player.hand + player.items:
            town.decks[town.parts.cards[card].deck].cards[card] -= 1
    if deck is not None:
        towns = next(iter(town.decks.values()))
        left = {card: deck.count(card) for card in towns.cards}
        towns.cards, towns.discards = left, {card: towns.cards[card] - left[card] for card in left}


def make_whole(game: Game) -> Game:
    """So that it can be won: unless a way out is down, every unused tile goes back in its pile."""
    town: Town = game.state
    if town.city.ways_out or not town.round:
        return game
    used = Counter(tile.name for tile in town.city.tiles) + Counter([town.turn.drawn])
    town.piles = {zone: Pile() for zone in town.piles}
    for design in (design for pack in town.decks for design in town.parts.tiles_of(pack)):
        town.piles[design.pile].bag[design.name] = max(0, design.copies - used[design.name])
    return game.from_position(town)


def spelt(square: Square) -> str:
    return f"({square[0]}, {square[1]})"


def describe(game: Game, position: Data) -> Iterator[Message]:
    town: Town = game.state
    if game.settings.options["special_zombies"]:
        yield Message("position-special")
    yield Message("position-phase", who=town.names[0], phase=position["phase"])
    yield Message("position-order", names=town.names)
    yield Message("position-map")
    for tile in town.city.tiles[_FIRST_TILES:]:
        exits = tuple(f"side-{side}" for side in SIDES if side in tile.exits)
        yield Message("position-tile", tile=tile.name, centre=spelt(tile.centre), exits=exits)
        if tile.indoors:
            doors = tuple(spelt(at) for at in tile.indoors if tile.marks[at] == DOOR)
            yield Message("position-building", squares=tuple(map(spelt, tile.indoors)), doors=doors)
    for who, player in zip(town.names, town.players, strict=True):
        held = {"lives": player.lives, "bullets": player.bullets}
        yield Message("position-player", who=who, square=spelt(player.square), **held)
        for key, cards in (("position-hand", player.hand), ("position-items", player.items)):
            if cards:
                yield Message(key, who=who, cards=tuple(cards))
        if player.vehicle:
            yield Message("fact-jeep", who=who, value=1)
    if town.turn.walked:
        yield Message("fact-walked", who=town.names[0], value=town.turn.walked)
    for square, foes in sorted(town.zombies.items()):
        yield Message("position-zombies", square=spelt(square), foes=foes)
    for square, counter in position.get("counters", ()):
        yield Message("position-counter", square=spelt(square), counter=counter.lstrip("? "))
    if town.tiles_left():
        yield Message("position-pile", count=town.tiles_left())
    if "deck" in position:
        yield Message("position-deck", count=len(position["deck"]))
    for name in dict.fromkeys(name for each in town.players for name in each.hand + each.items):
        yield Message("position-card", card=name)
        yield from card_sentences(town.parts.cards[name], town.parts, mall=MALL in town.decks)
    yield Message("position-rest")
