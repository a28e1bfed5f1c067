"""Phase 1: draw two tiles and lay them, one at a time."""

from rulesengine.core.asks import Action
from rulesengine.core.messages import Message, Refusal, Told
from rulesengine.zombies.components import HELIPAD
from rulesengine.zombies.rules.fitting import (
    can_be_laid,
    closes_map,
    fitting_spots,
    gaps_to_fill,
    misfit,
)
from rulesengine.zombies.rules.helipad import replace_with_helipad
from rulesengine.zombies.rules.stocking import stock
from rulesengine.zombies.tiles import TURNS, Tile
from rulesengine.zombies.town import Town, Zombies, base

TILES_A_TURN = 2
LAST_FEW = 3  # the Helipad is among them


@base.step("zombies.tiles")
def tile_phase(play: Zombies, seat: int) -> None:
    if play.state.tiles_to_come():
        play.then(*(draw_tile(seat, nth + 1) for nth in range(TILES_A_TURN)), close_tile_phase())


@base.step("zombies.tiles")
def draw_tile(play: Zombies, seat: int, nth: int) -> Told | None:
    town = play.state
    to_come = town.tiles_to_come()
    if not to_come:
        return None
    if not any(_has_a_place(town, name, to_come) for name in to_come):
        play.then(set_tiles_aside())
        return None
    name = town.turn.drawn = _top_tile(play)
    play.then(lay_tile(seat, nth))
    also = ("zombies.setup-decks",) if name == HELIPAD else ()
    return Told("draw-tile", seat, also=also, tile=name, nth=nth, left=len(to_come) - 1)


def _has_a_place(town: Town, name: str, to_come: list[str]) -> bool:
    others = to_come.copy()
    others.remove(name)
    return name == HELIPAD or can_be_laid(town, name, others)


def _top_tile(play: Zombies) -> str:
    deck = play.state.tile_deck
    left = sum(deck.values())
    if not left:
        return play.state.tiles_below.pop(0)
    name: str = play.chance(deck if left <= LAST_FEW else deck | {HELIPAD: 0})
    deck[name] -= 1
    return name


@base.step("zombies.tile-fit")
def lay_tile(play: Zombies, seat: int, nth: int) -> Told | None:
    town, name = play.state, play.state.turn.drawn
    assert name
    design, to_come = town.parts.tiles[name], town.tiles_to_come()
    if not can_be_laid(town, name, to_come):
        play.then(replace_with_helipad(seat) if name == HELIPAD else send_to_bottom(seat, nth))
        return None
    gaps = gaps_to_fill(play, design)

    def refusal(action: Action) -> Refusal | None:
        match action:
            case ("lay", (int(), int()) as place, int(turns)) if turns in TURNS:
                if place in town.city.at:
                    return Refusal("zombies.tile-fit", "refuse-tile-taken")
                if bad_fit := misfit(town, design, place, turns):
                    return bad_fit
                if gaps and place not in gaps:
                    return Refusal("zombies.tile-gap", "refuse-tile-gap", count=len(gaps))
                if closes_map(town, design, (place, turns), to_come):
                    return Refusal("zombies.tile-stuck", "refuse-tile-closes", count=len(to_come))
        return None

    candidates = [("lay", *spot) for spot in fitting_spots(town, design)]
    prompt = Message("ask-lay", tile=name, gaps=len(gaps))
    _, place, turns = play.choose(seat, prompt, candidates, refusal)
    joins = len(town.city.openings[place].roads)
    town.city, town.turn.drawn = town.city.with_tile(Tile(design, place, turns)), None
    play.then(stock(town.before(seat), place))
    if gaps:
        also = ("zombies.tile-gap", "zombies.tile-gap-meaning")
        return Told("lay-in-gap", seat, also=also, tile=name, place=place)
    return Told("lay", seat, also=("zombies.tile-joined",), tile=name, place=place, joins=joins)


@base.step("zombies.tile-stuck")
def send_to_bottom(play: Zombies, seat: int, nth: int) -> Told:
    town, name = play.state, play.state.turn.drawn
    assert name
    closes = bool(fitting_spots(town, town.parts.tiles[name]))
    town.tiles_below.append(name)
    town.turn.drawn = None
    play.then(draw_tile(seat, nth))
    also = ("zombies.tile-stuck-all",) if closes else ()
    return Told("tile-stuck", seat, also=also, tile=name, closes=int(closes))


@base.step("zombies.tile-stuck-all")
def set_tiles_aside(play: Zombies) -> Told:
    town = play.state
    count = len(town.tiles_to_come())
    town.tile_deck, town.tiles_below = dict.fromkeys(town.tile_deck, 0), []
    return Told("tiles-aside", count=count)


@base.step("zombies.turn")
def close_tile_phase(play: Zombies) -> Told | None:
    town = play.state
    return None if town.tiles_to_come() else Told("tiles-done", count=len(town.city.tiles))
