"""The options: a quick game, and the other reading of the gap rule."""

from rulesengine.core.messages import Message, Told
from rulesengine.core.ruleset import Ruleset
from rulesengine.zombies.components import HELIPAD
from rulesengine.zombies.rules.fitting import gaps_to_fill
from rulesengine.zombies.rules.setup import stack_tiles
from rulesengine.zombies.tiles import Design, Place
from rulesengine.zombies.town import Zombies

QUICK_TILES = 12

quick = Ruleset()
gaps_optional = Ruleset()


@quick.step("zombies.quick", replaces=stack_tiles)
def stack_fewer_tiles(play: Zombies) -> Told:
    town = play.state
    box = town.tile_deck | {HELIPAD: 0}
    town.tile_deck = dict.fromkeys(box, 0) | {HELIPAD: 1}
    for _ in range(QUICK_TILES):
        town.tile_deck[play.draw(box)] += 1
    cover = Message("stack-fewer-tiles", count=QUICK_TILES)  # nobody sees which were drawn
    return Told(cover.key, also=("zombies.setup-decks",), cover=cover, **cover.args)


@gaps_optional.wrap(gaps_to_fill)
def no_gaps_to_fill(inner: object, play: Zombies, design: Design) -> list[Place]:
    return []
