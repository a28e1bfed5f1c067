"""Laying out the town, dealing, and rolling for who starts."""

from rulesengine.core import Told
from rulesengine.core.messages import citing
from rulesengine.zombies.components import STANDARD, Components
from rulesengine.zombies.house_rules import USUAL, HouseRules
from rulesengine.zombies.rules.draw import deal
from rulesengine.zombies.rules.turn import begin_round
from rulesengine.zombies.tiles import CITY, CROSSROADS, ORIGIN, SIDES, TOWN_SQUARE, Tile, beside
from rulesengine.zombies.town import Player, Town, Zombies, base


def new_town(
    names: tuple[str, ...], parts: Components = STANDARD, house_rules: HouseRules = USUAL
) -> Town:
    players = [Player(ORIGIN, house_rules.start_lives, house_rules.start_bullets) for _ in names]
    town = Town(
        names=names, agenda=[set_up()], parts=parts, house_rules=house_rules, players=players
    )
    town.unpack(CITY)
    return town


@base.query("zombies.setup-decks")
def expansions_in_play(play: Zombies) -> list[str]:
    return []


@base.step("zombies.setup-map")
def set_up(play: Zombies) -> Told:
    town, bag = play.state, play.state.piles[CITY].bag
    bag[TOWN_SQUARE] -= 1
    town.city = town.city.with_tile(Tile(town.parts.tiles[TOWN_SQUARE], ORIGIN))
    for side, name in zip(SIDES, CROSSROADS, strict=True):
        tile = Tile(town.parts.tiles[name], beside(ORIGIN, side))
        bag[name] -= 1
        town.city = town.city.with_tile(tile)
        for way_out in SIDES:
            town.add_zombie(tile.exit_square(way_out))
    seats = tuple(town.playing())
    unpacking = map(add_expansion, expansions_in_play(play))
    play.then(*unpacking, stack_tiles(), seat_players(), *map(deal, seats), roll_to_start(seats))
    return Told("set-up", also=("zombies.setup-crossroads", "zombies.components"))


@base.step("zombies.setup-decks")
def add_expansion(play: Zombies, name: str) -> Told:
    town, pack = play.state, play.state.parts.packs[name]
    town.unpack(name)
    tiles = sum(design.copies for design in town.parts.tiles_of(name) if not design.connection)
    also = citing({pack.rule: True, "zombies.expansion-cards": True})
    return Told(f"add-{name}", also=also, pack=name, tiles=tiles, cards=len(town.decks[name]))


@base.step("zombies.setup-decks")
def stack_tiles(play: Zombies) -> Told:
    town = play.state
    return Told("stack-tiles", count=len(town.piles[CITY]), connections=hide_connections(town))


def hide_connections(town: Town) -> int:
    """Put them in the top half of the town's pile, and give their number."""
    pile = town.piles[CITY]
    connections = sum(town.parts.tiles[name].connection for name in pile.bag)
    pile.top_half = len(pile) // 2 if connections else 0
    return connections


@base.step("zombies.players")
def seat_players(play: Zombies) -> Told:
    names, rules = play.state.names, play.state.house_rules
    return Told("seat-players", names=names, lives=rules.start_lives, bullets=rules.start_bullets)


@base.step("zombies.players")
def roll_to_start(play: Zombies, seats: tuple[int, ...]) -> Told:
    town = play.state
    rolls = tuple((seat, play.roll(seat)) for seat in seats)
    highest = max(face for _, face in rolls)
    best = tuple(seat for seat, face in rolls if face == highest)
    if len(best) > 1:
        play.then(roll_to_start(best))
        return Told("start-tie", names=town.names_of(best), face=highest, rolls=rolls)
    town.first = best[0]
    play.then(begin_round())
    second = town.names[town.after(town.first)]
    return Told("starts", town.first, face=highest, rolls=rolls, next=second)
