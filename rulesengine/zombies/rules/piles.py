"""Which piles of tiles can be drawn from, and what is on top of one."""

from rulesengine.core import Refusal
from rulesengine.zombies.rules.fitting import can_be_laid, still_to_come
from rulesengine.zombies.town import Town, Zombies

LAST_FEW = 3  # a pile's way out is among them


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
    if any(can_be_laid(town, design, still_to_come(town, design.name)) for design in designs):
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
