"""The mall: "city" cards fail there, and for the rest a corridor is a street."""

from rulesengine.core import Inner, Refusal, Ruleset, Told
from rulesengine.zombies.rules.cards import play_card, why_not_there
from rulesengine.zombies.rules.effects import Aim, Use
from rulesengine.zombies.town import Zombies

MALL = "z3"
_RULE = "zombies.mall"

rules = Ruleset()


def _in_the_mall(use: Use) -> bool:
    """Whether the card's pawn or square is there, or the square that it sends something to."""
    return any(use.town.city.zone(square) == MALL for square in use.squares())


@rules.wrap(why_not_there)
def why_not_in_the_mall(inner: Inner[Refusal | None], play: Zombies, use: Use) -> Refusal | None:
    if use.card.city and _in_the_mall(use):
        return Refusal(_RULE, "refuse-city-card", card=use.card.name)
    refusal = inner(play, use)
    if refusal and use.town.city.zone(use.square) == MALL:
        return Refusal(_RULE, f"{refusal.key}-mall", **refusal.args)
    return refusal


@rules.wrap(play_card)
def play_card_in_the_mall(
    inner: Inner[Told], play: Zombies, seat: int, name: str, zone: str, aim: Aim
) -> Told:
    use = Use(play.state, seat, play.state.parts.cards[name], aim)
    told = inner(play, seat, name, zone, aim)
    if use.card.where and _in_the_mall(use):
        told.also += (_RULE,)
    return told
