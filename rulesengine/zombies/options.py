"""The options: a quick game, the other reading of the gap rule, and tougher special zombies."""

from rulesengine.core import Inner, Message, Ruleset, Told
from rulesengine.zombies.rules.chase import chase, pace_of
from rulesengine.zombies.rules.fight import fight, needed_against
from rulesengine.zombies.rules.fitting import gaps_to_fill
from rulesengine.zombies.rules.setup import hide_connections, stack_tiles
from rulesengine.zombies.tiles import CITY, QUICK_TILES, ZOMBIE, Place
from rulesengine.zombies.town import Zombies

SPECIAL_TOUGHNESS, SPECIAL_PACE = 1, 2  # it takes 1 more to beat them, and they move 2 squares
_SPECIAL = "zombies.infected"

quick = Ruleset()
gaps_optional = Ruleset()
special_zombies = Ruleset()


@quick.step("zombies.quick", replaces=stack_tiles)
def stack_fewer_tiles(play: Zombies) -> Told:
    pile, designs = play.state.piles[CITY], play.state.parts.tiles
    kept = {name: 1 for name in pile.bag if designs[name].escape or designs[name].connection}
    box = pile.bag | dict.fromkeys(kept, 0)
    pile.bag = dict.fromkeys(box, 0) | kept
    for _ in range(QUICK_TILES):
        pile.bag[play.draw(box)] += 1
    connections = hide_connections(play.state)
    # Nobody sees which were drawn.
    cover = Message("stack-fewer-tiles", count=QUICK_TILES, connections=connections)
    return Told(cover.key, also=("zombies.setup-decks",), cover=cover, **cover.args)


@gaps_optional.wrap(gaps_to_fill)
def no_gaps_to_fill(inner: object, *_: object) -> list[Place]:
    return []


@special_zombies.wrap(needed_against)
def harder_to_beat(inner: Inner[int], play: Zombies, foe: str) -> int:
    return inner(play, foe) + (0 if foe == ZOMBIE else SPECIAL_TOUGHNESS)


@special_zombies.wrap(pace_of)
def faster(inner: Inner[int], play: Zombies, foe: str) -> int:
    return inner(play, foe) if foe == ZOMBIE else SPECIAL_PACE


@special_zombies.wrap(fight)
@special_zombies.wrap(chase)
def citing_the_option(inner: Inner[Told], *args: object) -> Told:
    told = inner(*args)
    mattered = told.args.get("runners", told.args.get("foe", ZOMBIE) != ZOMBIE)
    if mattered and _SPECIAL not in told.also:
        told.also += (_SPECIAL,)
    return told
