"""Why a pawn cannot get to a square."""

from rulesengine.core import Refusal
from rulesengine.zombies.tiles import Square, place_of
from rulesengine.zombies.town import Zombies, base


@base.query("zombies.terrain")
def why_out_of_reach(play: Zombies, seat: int, goal: Square, left: int) -> Refusal | None:
    town = play.state
    city, here = town.city, town.players[seat].square
    distance = city.distances(here).get(goal)
    if distance is not None and 0 < distance <= left:
        return None
    who = town.names[seat]
    if place_of(goal) not in city.at:
        return Refusal("zombies.terrain", "refuse-off-the-map")
    if distance is None:
        return Refusal("zombies.terrain", "refuse-unnamed", ways=town.ways_at(goal))
    if not distance:
        return Refusal("zombies.move", "refuse-already-here", who=who)
    rule, key = "zombies.move", "refuse-too-far"
    across, down = abs(goal[0] - here[0]), abs(goal[1] - here[1])
    if across + down <= left:  # it looks near enough
        if "building" in (city.ground(goal), city.ground(here)):
            rule, key = "zombies.terrain", "refuse-no-door"
        else:
            rule, key = "zombies.exits", "refuse-no-shortcut"
    elif across == down == left == distance - 1:  # one diagonal step would have done
        key = "refuse-diagonal"
    return Refusal(rule, key, who=who, distance=distance, left=left)
