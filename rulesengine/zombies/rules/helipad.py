"""A Helipad with nowhere to go takes another tile's place."""

from rulesengine.core.asks import Action
from rulesengine.core.messages import Message, Refusal, Told
from rulesengine.zombies.components import HELIPAD
from rulesengine.zombies.rules.counters import take_counter
from rulesengine.zombies.rules.fitting import misfit
from rulesengine.zombies.rules.stocking import stock
from rulesengine.zombies.tiles import OPPOSITE, ORIGIN, SIDES, Place, Tile, beside, place_of
from rulesengine.zombies.town import Zombies, base

_LIMITS = "zombies.helipad-limits"
_SETUP_CROSSROADS = [beside(ORIGIN, side) for side in SIDES]


@base.step("zombies.helipad-replace")
def replace_with_helipad(play: Zombies, seat: int) -> Told:
    town = play.state
    helipad = town.parts.tiles[HELIPAD]
    # It is open ground with four exits. So where it fits it keeps every road, and cuts nobody off.
    fits = [place for place in sorted(town.city.at) if not misfit(town, helipad, place, 0)]
    preferred = [place for place in fits if place not in (ORIGIN, *_SETUP_CROSSROADS)]

    def refusal(action: Action) -> Refusal | None:
        match action:
            case ("replace", (int(), int()) as place):
                if place not in town.city.at:
                    return Refusal("zombies.helipad-replace", "refuse-replace-nothing")
                if place == ORIGIN:
                    return Refusal(_LIMITS, "refuse-replace-town-square")
                if place in _SETUP_CROSSROADS and preferred:
                    return Refusal(_LIMITS, "refuse-replace-crossroads")
                return misfit(town, helipad, place, 0)
        return None

    candidates = [("replace", place) for place in fits]
    _, place = play.choose(seat, Message("ask-replace"), candidates, refusal)
    old = town.city.at[place]
    for square in old.marks:
        town.zombies.pop(square, None)
        town.counters.pop(square, None)
    town.face_down.pop(place, None)
    town.city, town.turn.drawn = town.city.with_tile(Tile(helipad, place)), None
    pawns_leave = (step_aside(each, place) for each in town.playing())
    play.then(*pawns_leave, stock(town.before(seat), place))
    return Told("replace", seat, also=(_LIMITS,), tile=old.name, place=place)


@base.step("zombies.helipad-replace")
def step_aside(play: Zombies, seat: int, place: Place) -> Told | None:
    town, player = play.state, play.state.players[seat]
    if place_of(player.square) != place:
        return None
    joined = town.city.joined_to(place).items()
    candidates = [("go", tile.exit_square(OPPOSITE[side])) for side, tile in joined]

    def refusal(action: Action) -> Refusal | None:
        return None if action in candidates else Refusal(_LIMITS, "refuse-step-aside")

    origin = player.square
    _, player.square = play.choose(seat, Message("ask-step-aside"), candidates, refusal)
    play.then(take_counter(seat))
    tile = town.tile_name(player.square)
    return Told("step-aside", seat, also=(_LIMITS,), tile=tile, path=(origin, player.square))
