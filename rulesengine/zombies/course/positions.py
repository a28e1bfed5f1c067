"""Set positions: arranging one, and putting it in words."""

from collections import Counter
from collections.abc import Iterator, Sequence

from rulesengine.core import Message
from rulesengine.game import Game
from rulesengine.teaching.course import Data
from rulesengine.teaching.given import Given, players_fields, refuse_in_setup
from rulesengine.zombies.components import BULLET, LIFE
from rulesengine.zombies.course.placing import (
    MOST_STEPS,
    PLAYER_FIELDS,
    lay_tiles,
    pile_tiles,
    put_counters,
    put_foes,
    seat_player,
    spelt,
    stack_deck,
)
from rulesengine.zombies.expansions.z3 import MALL
from rulesengine.zombies.rules.chase import zombie_phase
from rulesengine.zombies.rules.draw import card_phase
from rulesengine.zombies.rules.laying import tile_phase
from rulesengine.zombies.rules.move import move_phase
from rulesengine.zombies.rules.turn import turn, warm_up_turn
from rulesengine.zombies.small_print import card_sentences
from rulesengine.zombies.tiles import DOOR, SIDES, ZOMBIE
from rulesengine.zombies.town import Pile, Town

_PHASES = {"tiles": tile_phase, "cards": card_phase, "move": move_phase, "zombies": zombie_phase}
_FIRST_TILES = 5
THE_REST = "rest"  # as a pile: every tile that is not down


def arrange(
    game: Game,
    phase: object,
    players: Sequence[object] = (),
    tiles: object = None,
    pile: object = None,
    zombies: object = None,
    dogs: object = None,
    infected: object = None,
    counters: object = None,
    deck: object = None,
    walked: object = None,
) -> Game:
    """`phase` of seat 0's turn in round 2 comes next, or that "turn", a "warm-up" or the "setup".

    docs/python.md explains the fields.
    """
    phase = Given("phase", phase).word(("setup", "warm-up", "turn", *_PHASES))
    seats, whole = players_fields(players, PLAYER_FIELDS), _is_the_rest(pile)
    pile = None if whole else pile
    foes = {"zombies": zombies, "dogs": dogs, "infected": infected}
    if phase == "setup":
        others = {"tiles": tiles, "pile": pile, "counters": counters, "deck": deck}
        refuse_in_setup(seats, **others, **foes, walked=walked)
        return game
    town: Town = game.next().state
    town.unpack_expansions(game.settings.options)
    town.zombies = {}
    lay_tiles(town, _or_empty("tiles", tiles))
    if whole:
        _pile_the_rest(town, game.until("zombies.players").state, game.settings.draws)
    else:
        pile_tiles(town, _or_empty("pile", pile))
    for foe, (name, squares) in zip((ZOMBIE, "dog", "infected"), foes.items(), strict=True):
        put_foes(town, foe, _or_empty(name, squares))
    put_counters(town, _or_empty("counters", counters))
    for player, fields in zip(town.players, seats, strict=False):
        seat_player(town, player, fields)
    if deck is not None:
        stack_deck(town, Given("deck", deck))
    town.round, town.active = 1 if phase == "warm-up" else 2, 0
    town.turn.walked = 0 if walked is None else Given("walked", walked).number(0, MOST_STEPS)
    if phase in _PHASES:
        rest_of_turn = [step(0) for step in list(_PHASES.values())[list(_PHASES).index(phase) :]]
        town.phase, town.agenda = phase, [turn(1), *reversed(rest_of_turn)]
    else:
        town.phase, town.agenda = "tiles", [turn(0) if phase == "turn" else warm_up_turn(0)]
    return game.from_position(town)


def _or_empty(name: str, value: object) -> Given:
    return Given(name, () if value is None else value)


def _is_the_rest(pile: object) -> bool:
    return isinstance(pile, str) and pile.strip().lower() == THE_REST


def _pile_the_rest(town: Town, set_up: Town, script: list[str]) -> None:
    """The piles that the game's own setup makes, less what is down.

    A way out is at the end of its pile. So once it is down the pile is empty, and if the script
    draws it, the pile has only what the script draws.
    """
    town.piles = set_up.piles
    for design in (tile.design for tile in town.city.tiles[_FIRST_TILES:]):
        pile = town.piles[design.pile]
        if design.escape:
            town.piles[design.pile] = Pile(dict.fromkeys(pile.bag, 0))
        elif pile.bag.get(design.name):
            pile.bag[design.name] -= 1
    for zone, pile in town.piles.items():
        if any(name in script and town.parts.tiles[name].escape for name in pile.bag):
            town.piles[zone] = Pile(
                {name: min(n, script.count(name)) for name, n in pile.bag.items()}
            )


def drawable(game: Game) -> dict[str, int]:
    """Tiles, cards, and the face-down counters of tiles that are down or still to come."""
    town: Town = game.state
    if not town.round:
        town.unpack_expansions(game.settings.options)
    tiles = Counter(name for pile in town.piles.values() for name in pile.tiles())
    cards = {card.name: card.copies for pack in town.decks for card in town.parts.cards_of(pack)}
    return {**tiles, **cards, **dict.fromkeys((LIFE, BULLET), len(game.settings.draws))}


def make_whole(game: Game) -> Game:
    """So that it can be won: unless a way out is down, every unused tile goes back in its pile."""
    town: Town = game.state
    if town.city.ways_out or not town.round:
        return game
    used = Counter(tile.name for tile in town.city.tiles) + Counter([town.turn.drawn])
    town.piles = {zone: Pile() for zone in town.piles}
    for design in (design for pack in town.decks for design in town.parts.tiles_of(pack)):
        town.piles[design.pile].bag[design.name] = max(0, design.copies - used[design.name])
    return game.from_position(town)


NOT_PICTURED = frozenset(
    {"position-hand", "position-items", "position-pile", "position-deck", "aspect-jeep"}
)


def describe(game: Game, position: Data) -> Iterator[Message]:
    town: Town = game.state
    if game.settings.options["special_zombies"]:
        yield Message("position-special")
    yield Message("position-phase", who=town.names[0], phase=position["phase"])
    yield Message("position-order", names=town.names)
    yield Message("position-map")
    for tile in town.city.tiles[_FIRST_TILES:]:
        exits = tuple(f"side-{side}" for side in SIDES if side in tile.exits)
        yield Message("position-tile", tile=tile.name, centre=spelt(tile.centre), exits=exits)
        if tile.indoors:
            doors = tuple(spelt(at) for at in tile.indoors if tile.marks[at] == DOOR)
            yield Message("position-building", squares=tuple(map(spelt, tile.indoors)), doors=doors)
    for who, player in zip(town.names, town.players, strict=True):
        held = {"lives": player.lives, "bullets": player.bullets}
        yield Message("position-player", who=who, square=spelt(player.square), **held)
        for key, cards in (("position-hand", player.hand), ("position-items", player.items)):
            if cards:
                yield Message(key, who=who, cards=tuple(cards))
        if player.vehicle:
            yield Message("aspect-jeep", who=who, value=1)
    if town.turn.walked:
        yield Message("aspect-walked", who=town.names[0], value=town.turn.walked)
    for square, foes in sorted(town.zombies.items()):
        yield Message("position-zombies", square=spelt(square), foes=foes)
    for square, counter in position.get("counters", ()):
        yield Message("position-counter", square=spelt(square), counter=counter.lstrip("? "))
    if town.tiles_left():
        yield Message("position-pile", count=town.tiles_left())
    if "deck" in position:
        yield Message("position-deck", count=len(position["deck"]))
    for name in dict.fromkeys(name for each in town.players for name in each.hand + each.items):
        yield Message("position-card", card=name)
        yield from card_sentences(town.parts.cards[name], town.parts, mall=MALL in town.decks)
    yield Message("position-rest")
