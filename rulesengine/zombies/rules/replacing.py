"""A way out with nowhere to go takes another tile's place."""

from math import dist

from rulesengine.core import Action, Message, Refusal, Told
from rulesengine.core.asks import only
from rulesengine.zombies.rules.counters import take_counter
from rulesengine.zombies.rules.fitting import misfit, still_to_come, zone_closed_by
from rulesengine.zombies.rules.stocking import stock
from rulesengine.zombies.tiles import ORIGIN, SIDES, TURNS, Place, Tile, beside, centre_of, place_of
from rulesengine.zombies.town import Town, Zombies, base

_LIMITS = "zombies.helipad-limits"
_SETUP_CROSSROADS = [beside(ORIGIN, side) for side in SIDES]


def _why_not_instead(town: Town, new: Tile) -> Refusal | None:
    old, zone = town.city.at.get(new.place), new.design.zone
    if old is None:
        return Refusal("zombies.helipad-replace", "refuse-replace-nothing")
    if old.place == ORIGIN:
        return Refusal(_LIMITS, "refuse-replace-town-square")
    if old.design.connection:
        return Refusal(_LIMITS, "refuse-replace-connection", zone=old.design.zone)
    if old.design.zone != zone:
        return Refusal(_LIMITS, "refuse-replace-elsewhere", tile=new.name, zone=zone)
    if bad_fit := misfit(town, new):
        return bad_fit
    if not (old.exits <= new.exits or town.city.with_tile(new).holds_together):
        return Refusal(_LIMITS, "refuse-replace-cuts-off")
    return None


@base.step("zombies.helipad-replace")
def replace_a_tile(play: Zombies, seat: int) -> Told | None:
    town, design = play.state, play.state.drawn_tile()
    tiles = (Tile(design, place, turns) for place in sorted(town.city.at) for turns in TURNS)
    fits = [tile for tile in tiles if not _why_not_instead(town, tile)]
    if not fits:  # never the town's Helipad, which fits wherever a crossroads is
        play.then(set_way_out_aside(seat))
        return None
    others = {zone: ways for zone, ways in still_to_come(town).items() if zone != design.zone}

    def drawbacks(tile: Tile) -> tuple[bool, bool]:
        """Each is allowed only if nothing else will do."""
        return tile.place in _SETUP_CROSSROADS, bool(zone_closed_by(town, tile, others))

    least = min(map(drawbacks, fits))

    def refusal(action: Action) -> Refusal | None:
        match action:
            case ("replace", (int(), int()) as place, int() as turns) if turns in TURNS:
                tile = Tile(design, place, turns)
                if refusal := _why_not_instead(town, tile):
                    return refusal
                if place in _SETUP_CROSSROADS and not least[0]:
                    return Refusal(_LIMITS, "refuse-replace-crossroads")
                if drawbacks(tile) > least:
                    return Refusal(_LIMITS, "refuse-replace-closes")
        return None

    candidates = [("replace", tile.place, tile.turns) for tile in fits]
    prompt = Message("ask-replace", tile=design.name)
    _, place, turns = play.choose(seat, prompt, candidates, refusal)
    old = town.city.at[place]
    for square in old.marks:
        town.zombies.pop(square, None)
        town.counters.pop(square, None)
    town.face_down.pop(place, None)
    town.city, town.turn.drawn = town.city.with_tile(Tile(design, place, turns)), None
    for player in town.players:
        if player.square not in town.city.links:  # an owner's way out may have no ground there
            player.square = centre_of(place)
    pawns_leave = (step_aside(each, place) for each in town.playing())
    play.then(*pawns_leave, stock(town.before(seat), place))
    return Told("replace", seat, also=(_LIMITS,), tile=design.name, old=old.name, place=place)


@base.step("zombies.helipad-replace")
def step_aside(play: Zombies, seat: int, place: Place) -> Told | None:
    town, player, new = play.state, play.state.players[seat], play.state.city.at[place]
    if place_of(player.square) != place:
        return None
    origin, links = player.square, town.city.links
    just_off = [there for here, there in new.crossings if there in links[here]]
    just_off.sort(key=lambda square: dist(square, origin), reverse=True)
    nearest = {place_of(square): square for square in just_off}
    candidates = [("go", square) for square in sorted(nearest.values())]
    refusal = only(candidates, Refusal(_LIMITS, "refuse-step-aside"))
    prompt = Message("ask-step-aside", tile=new.name)
    _, player.square = play.choose(seat, prompt, candidates, refusal)
    play.then(take_counter(seat))
    tile = town.tile_name(player.square)
    return Told("step-aside", seat, also=(_LIMITS,), tile=tile, path=(origin, player.square))


@base.step(_LIMITS)
def set_way_out_aside(play: Zombies, seat: int) -> Told:
    design, play.state.turn.drawn = play.state.drawn_tile(), None
    return Told("way-out-aside", seat, tile=design.name, zone=design.zone)
