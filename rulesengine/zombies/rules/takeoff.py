"""The way out."""

from rulesengine.core.messages import Told
from rulesengine.zombies.components import HELIPAD
from rulesengine.zombies.tiles import place_of
from rulesengine.zombies.town import Town, Zombies, base

TAKE_OFF = ("take-off",)
TO_TAKE_OFF = 6


def at_the_controls(town: Town, seat: int) -> bool:
    helipad = town.city.find(HELIPAD)
    return helipad is not None and town.players[seat].square == helipad.centre


@base.step("zombies.goal")
def try_take_off(play: Zombies, seat: int) -> Told:
    town, face = play.state, play.roll()
    town.halt(seat)
    if face != TO_TAKE_OFF:
        return Told("no-take-off", seat, also=("zombies.takeoff",), die=face)
    helipad = place_of(town.players[seat].square)
    aboard = [each for each in town.playing() if place_of(town.players[each].square) == helipad]
    town.endings = {each: "escaped" if each in aboard else "left-behind" for each in town.playing()}
    town.agenda.clear()
    also, names = ("zombies.winners", "zombies.takeoff"), town.names_of(aboard)
    return Told("take-off", seat, also=also, die=face, names=names, count=len(aboard))
