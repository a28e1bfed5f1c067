"""The way out."""

from typing import Any

from rulesengine.core import Told
from rulesengine.core.messages import citing
from rulesengine.zombies.town import Town, Zombies, base

TAKE_OFF = ("take-off",)


def at_the_controls(town: Town, seat: int) -> bool:
    return town.players[seat].square in town.city.controls


@base.step("zombies.goal")
def try_take_off(play: Zombies, seat: int) -> Told:
    town, face = play.state, play.roll()
    tile = town.city.tile_under(town.players[seat].square)
    also = citing({"zombies.takeoff": True, tile.design.rule: True})
    facts: dict[str, Any] = {"die": face, "tile": tile.name, "escape": tile.design.escape}
    town.halt(seat)
    if face < town.house_rules.to_take_off:
        return Told("no-take-off", seat, also=also, **facts)
    aboard = [each for each in town.playing() if town.players[each].square in tile.marks]
    play.end({each: "escaped" if each in aboard else "left-behind" for each in town.playing()})
    facts |= {"names": town.names_of(aboard), "count": len(aboard)}
    return Told("take-off", seat, also=("zombies.winners", *also), **facts)
