"""Laying out the town, dealing, and rolling for who starts."""

from rulesengine.core.messages import Told
from rulesengine.zombies.components import CROSSROADS, STANDARD, TOWN_SQUARE, Components
from rulesengine.zombies.rules.draw import deal
from rulesengine.zombies.rules.turn import begin_round
from rulesengine.zombies.tiles import ORIGIN, SIDES, Tile, beside
from rulesengine.zombies.town import FIRST_BULLETS, FIRST_LIVES, Player, Town, Zombies, base


def new_town(names: tuple[str, ...], parts: Components = STANDARD) -> Town:
    return Town(
        names=names,
        agenda=[set_up()],
        parts=parts,
        players=[Player() for _ in names],
        tile_deck={name: design.copies for name, design in parts.tiles.items()},
        deck={name: card.copies for name, card in parts.cards.items()},
        discards=dict.fromkeys(parts.cards, 0),
    )


@base.step("zombies.setup-map")
def set_up(play: Zombies) -> Told:
    town = play.state
    town.tile_deck[TOWN_SQUARE] -= 1
    town.city = town.city.with_tile(Tile(town.parts.tiles[TOWN_SQUARE], ORIGIN))
    for side, name in zip(SIDES, CROSSROADS, strict=True):
        tile = Tile(town.parts.tiles[name], beside(ORIGIN, side))
        town.tile_deck[name] -= 1
        town.city = town.city.with_tile(tile)
        for way_out in SIDES:
            town.add_zombie(tile.exit_square(way_out))
    seats = tuple(town.playing())
    play.then(stack_tiles(), seat_players(), *map(deal, seats), roll_to_start(seats))
    return Told("set-up", also=("zombies.setup-crossroads", "zombies.components"))


@base.step("zombies.setup-decks")
def stack_tiles(play: Zombies) -> Told:
    return Told("stack-tiles", count=len(play.state.tiles_to_come()))


@base.step("zombies.players")
def seat_players(play: Zombies) -> Told:
    return Told("seat-players", names=play.state.names, lives=FIRST_LIVES, bullets=FIRST_BULLETS)


@base.step("zombies.players")
def roll_to_start(play: Zombies, seats: tuple[int, ...]) -> Told:
    town = play.state
    rolls = tuple((seat, play.roll()) for seat in seats)
    highest = max(face for _, face in rolls)
    best = tuple(seat for seat, face in rolls if face == highest)
    if len(best) > 1:
        play.then(roll_to_start(best))
        return Told("start-tie", names=town.names_of(best), face=highest, rolls=rolls)
    town.first = best[0]
    play.then(begin_round())
    second = town.names[town.after(town.first)]
    return Told("starts", town.first, face=highest, rolls=rolls, next=second)
