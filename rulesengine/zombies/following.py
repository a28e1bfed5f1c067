"""A game at a real table. Its cards are those of the box, so what they do is a correction."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from rulesengine.core import Action, Inner, Message, Refusal, Ruleset, Told
from rulesengine.core.asks import Later
from rulesengine.zombies import map_corrections
from rulesengine.zombies.rules.cards import drop_void_roll
from rulesengine.zombies.rules.counters import take_counter
from rulesengine.zombies.rules.draw import deal, draw_cards
from rulesengine.zombies.rules.effects import why_no_room
from rulesengine.zombies.rules.fight import die, draw_after_death
from rulesengine.zombies.rules.move import allowance
from rulesengine.zombies.rules.setup import add_expansion
from rulesengine.zombies.town import CORRECTION, Town, Zombies

_RULE = map_corrections.RULE
_WAYS = (-1, 1)
_LIVES = {"lives": 1, "half-life": 0.5}

following = Ruleset()


@following.step("zombies.players", replaces=deal)
def deal_real_cards(play: Zombies, seat: int) -> Told | None:
    return None if seat else Told("real-deal", also=(_RULE,))


@following.step("zombies.cards-draw", replaces=draw_cards)
def draw_real_cards(play: Zombies, seat: int, most: int, pack: str | None) -> Told:
    return Told("real-draw", seat)


@following.step("zombies.death", replaces=draw_after_death)
def redraw_real_cards(play: Zombies, seat: int, most: int, pack: str | None) -> None:
    """The death itself says what to do with them."""


@following.wrap(die)
@following.wrap(add_expansion)
def without_counting_our_cards(inner: Inner, *args: object) -> Told | None:
    told = inner(*args)
    if told:
        told.key = "real-death" if told.key == "death" else "real-expansion"
    return told


def foes_in_play(town: Town) -> list[str]:
    kinds = {design.foe for pack in town.decks for design in town.parts.tiles_of(pack)}
    return [foe for foe in town.parts.foes if foe in kinds]


def amounts_in_play(town: Town) -> list[str]:
    """What each player has that can go up or down."""
    halves = any(town.parts.foes[foe].bite % 1 for foe in foes_in_play(town))
    return ["lives", *["half-life"] * halves, "bullets", "steps"]


def _candidates(town: Town) -> Iterator[Action]:
    seats, squares = town.playing(), sorted(town.city.links)
    amounts = amounts_in_play(town)
    yield from ((verb, seat, way) for seat in seats for verb in amounts for way in _WAYS)
    yield from (("roll", way) for way in _WAYS)
    yield from (("add", foe, square) for foe in foes_in_play(town) for square in squares)
    yield from (("remove", square) for square in squares)
    yield from (("pawn", seat, square) for seat in seats for square in squares)
    yield from map_corrections.candidates(town)


def _refusal(play: Zombies, action: Action) -> Refusal | None:
    town = play.state
    if not town.round:
        return Refusal(_RULE, "refuse-correct-early")
    if not all(player.lives for player in town.players):
        return Refusal(_RULE, "refuse-correct-now")
    match action:
        case (verb, int(seat), int(way)) if seat in town.playing():
            return _why_no_change(play, verb, seat, way)
        case ("roll", _) if town.turn.roll is None:
            return Refusal(_RULE, "refuse-correct-roll")
        case (verb, *_) if verb in map_corrections.ON_TILES:
            pass
        case (*_, (int(), int()) as square) if square not in town.city.links:
            return Refusal("zombies.terrain", "refuse-no-ground")
        case ("add", _, (int(), int()) as square):
            return why_no_room(town, square, 1)
        case ("remove", (int(), int()) as square) if not town.crowd(square):
            return Refusal(_RULE, "refuse-correct-no-zombie")
        case ("pawn", int(seat), square) if seat in town.playing():
            if town.players[seat].square == square:
                return Refusal(_RULE, "refuse-correct-there", who=town.names[seat])
    return map_corrections.refusal(town, action)


def _why_no_change(play: Zombies, verb: str, seat: int, way: int) -> Refusal | None:
    player, target = play.state.players[seat], play.state.names[seat]
    rules = play.state.house_rules
    if verb in _LIVES and way > 0 and player.lives == rules.most_lives:
        return Refusal("zombies.counter-cap", "refuse-full-lives", target=target)
    if verb in _LIVES and player.lives + way * _LIVES[verb] <= 0:
        return Refusal("zombies.death", "refuse-correct-last-life", target=target)
    if verb == "bullets" and player.bullets + way not in range(rules.most_bullets + 1):
        key = "refuse-full-bullets" if way > 0 else "refuse-no-bullets"
        return Refusal("zombies.bullets", key, target=target)
    if verb == "steps" and allowance(play, seat) + way < 0:
        return Refusal(_RULE, "refuse-correct-steps", target=target)
    return None


@following.step(_RULE)
def correct(play: Zombies) -> Told:
    """`_candidates` lists the actions. A way is -1 or 1."""
    town = play.state
    candidates, refusal = Later(partial(_candidates, town)), partial(_refusal, play)
    action = play.choose(town.active or 0, Message("ask-correct"), candidates, refusal)
    told = _put_right(play, action)
    drop_void_roll(town)
    play.then(*map(take_counter, town.playing()))
    return told


def _put_right(play: Zombies, action: Action) -> Told:
    town = play.state
    match action:
        case ("lives" | "half-life" as verb, seat, way):
            player = town.players[seat]
            player.lives = min(player.lives + way * _LIVES[verb], town.house_rules.most_lives)
            return Told("correct-lives", seat, lives=player.lives)
        case ("bullets", seat, way):
            town.players[seat].bullets += way
            return Told("correct-bullets", seat, bullets=town.players[seat].bullets)
        case ("steps", seat, way):
            town.players[seat].stride += way
            return Told("correct-steps", seat, steps=allowance(play, seat))
        case ("roll", way):
            roll, seat = town.turn.roll, town.active
            assert roll
            assert seat is not None
            bonus = way + sum(amount for _, amount in roll.played)
            roll = town.turn.roll = replace(roll, played=((CORRECTION, bonus),) if bonus else ())
            return Told("correct-roll", seat, total=town.total(seat, roll), needed=roll.needed)
        case ("add", foe, square):
            town.add_zombie(square, foe)
            return Told("correct-add", foe=foe, square=square, tile=town.tile_name(square))
        case ("remove", square):
            foe = town.take_zombie(square)
            return Told("correct-remove", foe=foe, square=square, tile=town.tile_name(square))
        case ("counter", kind, square):
            return map_corrections.put_counter_right(town, kind, square)
        case (verb, *_) if verb in map_corrections.ON_TILES:
            return map_corrections.put_tile_right(town, action)
    _, seat, square = action  # a pawn
    town.players[seat].square = square
    if seat == town.active:
        town.turn.came_from = town.turn.heading = None
    return Told("correct-pawn", seat, square=square, tile=town.tile_name(square))
