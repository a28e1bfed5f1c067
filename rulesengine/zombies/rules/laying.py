"""Phase 1: draw tiles and lay them, one at a time."""

from rulesengine.core import Action, Message, Refusal, Told
from rulesengine.core.messages import citing
from rulesengine.zombies.rules import fitting
from rulesengine.zombies.rules.replacing import replace_a_tile
from rulesengine.zombies.rules.stocking import stock
from rulesengine.zombies.tiles import TURNS, Place, Tile
from rulesengine.zombies.town import Pile, Town, Zombies, base

LAST_FEW = 3  # a pile's way out is among them


@base.step("zombies.tiles")
def tile_phase(play: Zombies, seat: int) -> None:
    if play.state.tiles_left():
        draws = range(1, play.state.house_rules.tiles_per_turn + 1)
        play.then(*(pick_pile(seat, nth) for nth in draws), close_tile_phase())


@base.step("zombies.tiles")
def pick_pile(play: Zombies, seat: int, nth: int) -> None:
    town = play.state
    refusals: dict[Action, Refusal | None] = {
        ("draw", zone): why_not_from(town, zone) for zone in town.piles
    }
    draws = [draw for draw, refusal in refusals.items() if refusal is None]
    if len(draws) > 1:
        draws = [play.choose(seat, Message("ask-pile", nth=nth), refusals, refusals.get)]
    if draws:
        play.then(draw_tile(seat, nth, draws[0][1]))
    elif town.tiles_left():
        play.then(set_tiles_aside())


@base.step("zombies.tiles")
def draw_tile(play: Zombies, seat: int, nth: int, zone: str) -> Told:
    town = play.state
    name = town.turn.drawn = top_tile(play, zone)
    design, left = town.parts.tiles[name], len(town.piles[zone])
    play.then(lay_tile(seat, nth))
    also = ("zombies.setup-decks",) if design.escape or design.connection else ()
    piles = len(town.piles)
    return Told("draw-tile", seat, also=also, tile=name, nth=nth, left=left, zone=zone, piles=piles)


def why_not_from(town: Town, zone: str) -> Refusal | None:
    pile = town.piles[zone]
    if not pile:
        return Refusal("zombies.tiles", "refuse-pile-empty", zone=zone)
    if zone not in town.city.openings:
        connection = town.parts.connection_to(zone)
        return Refusal("zombies.zones", "refuse-pile-shut", zone=zone, tile=connection)
    designs = [town.parts.tiles[name] for name in dict.fromkeys(pile.tiles())]
    if any(design.escape for design in designs):  # it will replace a tile, if it has to
        return None
    for design in designs:
        if fitting.can_be_laid(town, design, fitting.still_to_come(town, design.name)):
            return None
    return Refusal("zombies.tile-stuck-all", "refuse-pile-stuck", zone=zone)


def top_tile(play: Zombies, zone: str) -> str:
    pile, designs = play.state.piles[zone], play.state.parts.tiles
    left = sum(pile.bag.values())
    if not left:
        return pile.below.pop(0)
    weights = {
        name: 0 if designs[name].escape and left > LAST_FEW else copies
        for name, copies in pile.bag.items()
    }
    connections = sum(copies for name, copies in weights.items() if designs[name].connection)
    others = sum(weights.values()) - connections
    if others and 0 < connections <= pile.top_half:
        # Each connection is as likely to be in any place of the top half, and the others share
        # the places that are left over.
        spare = pile.top_half - connections
        for name in weights:
            weights[name] *= others if designs[name].connection else spare
    drawn: str = play.chance(weights)
    pile.bag[drawn] -= 1
    pile.top_half = max(0, pile.top_half - 1)
    return drawn


@base.step("zombies.tile-fit")
def lay_tile(play: Zombies, seat: int, nth: int) -> Told | None:
    town, design, to_come = play.state, play.state.drawn_tile(), fitting.still_to_come(play.state)
    if not fitting.can_be_laid(town, design, to_come):
        play.then(replace_a_tile(seat) if design.escape else send_to_bottom(seat, nth))
        return None
    gaps = fitting.gaps_to_fill(play, design, to_come)

    def refusal(action: Action) -> Refusal | None:
        match action:
            case ("lay", (int(), int()) as place, int() as turns) if turns in TURNS:
                tile = Tile(design, place, turns)
                if place in town.city.at:
                    return Refusal("zombies.tile-fit", "refuse-tile-taken")
                if bad_fit := fitting.misfit(town, tile):
                    return bad_fit
                if gaps and place not in gaps:
                    return Refusal("zombies.tile-gap", "refuse-tile-gap", count=len(gaps))
                if zone := fitting.zone_closed_by(town, tile, to_come):
                    key = "refuse-tile-closes" if len(town.piles) == 1 else "refuse-zone-closes"
                    left = len(town.piles[zone])
                    return Refusal("zombies.tile-stuck", key, zone=zone, count=left)
        return None

    candidates = [("lay", tile.place, tile.turns) for tile in fitting.ways_to_fit(town, design)]
    prompt = Message("ask-lay", tile=design.name, gaps=len(gaps))
    _, place, turns = play.choose(seat, prompt, candidates, refusal)
    tile = Tile(design, place, turns)
    joins = len(tile.exits & town.city.joined_to(place, design.pile).keys())
    town.city, town.turn.drawn = town.city.with_tile(tile), None
    play.then(stock(town.before(seat), place))
    if design.connection:
        play.then(open_zone(place))
    fit = ("zombies.tile-gap", "zombies.tile-gap-meaning") if gaps else ("zombies.tile-joined",)
    key, also = "lay-in-gap" if gaps else "lay", fit + citing({design.pack.rule: True})
    name, zone, ways = design.name, design.pile, town.parts.packs[design.pile].ways
    return Told(key, seat, also=also, tile=name, place=place, joins=joins, zone=zone, ways=ways)


@base.step("zombies.zones")
def open_zone(play: Zombies, place: Place) -> Told:
    design = play.state.city.at[place].design
    zone, also = design.zone, ("zombies.other-exits",)
    count = len(play.state.piles[zone])
    return Told("open-zone", also=also, tile=design.name, place=place, zone=zone, count=count)


@base.step("zombies.tile-stuck")
def send_to_bottom(play: Zombies, seat: int, nth: int) -> Told:
    town, design = play.state, play.state.drawn_tile()
    closes = bool(fitting.ways_to_fit(town, design))
    town.piles[design.pile].below.append(design.name)
    town.turn.drawn = None
    play.then(draw_tile(seat, nth, design.pile))
    also = ("zombies.tile-stuck-all",) if closes else ()
    return Told("tile-stuck", seat, also=also, tile=design.name, closes=int(closes))


@base.step("zombies.tile-stuck-all")
def set_tiles_aside(play: Zombies) -> Told:
    town = play.state
    count = town.tiles_left()
    town.piles = {zone: Pile() for zone in town.piles}
    return Told("tiles-aside", count=count)


@base.step("zombies.turn")
def close_tile_phase(play: Zombies) -> Told | None:
    town = play.state
    return None if town.tiles_left() else Told("tiles-done", count=len(town.city.tiles))
