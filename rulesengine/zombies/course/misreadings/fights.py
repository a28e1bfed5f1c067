"""Misreadings of fights, bullets, weapons, fleeing and death."""

from dataclasses import replace

from rulesengine.core import Inner, Told
from rulesengine.teaching.course import pretending
from rulesengine.zombies.course.misreadings.register import misreading
from rulesengine.zombies.rules import fight, move
from rulesengine.zombies.tiles import Square
from rulesengine.zombies.town import Zombies


@misreading("zombies.fight", fight.settle)
def three_wins(inner: Inner, play: Zombies, seat: int) -> Told | None:
    turn = play.state.turn
    if turn.roll and play.state.total(seat, turn.roll) == turn.roll.needed - 1:
        turn.roll = replace(turn.roll, needed=turn.roll.needed - 1)
    return inner(play, seat)


@misreading("zombies.fight", fight.needed_against)
def four_misses(inner: Inner[int], play: Zombies, foe: str) -> int:
    return inner(play, foe) + 1


@misreading("zombies.fight", move.allowance)
def fight_ends_the_move(inner: Inner[int], play: Zombies, seat: int) -> int:
    return 0 if play.state.turn.fought else inner(play, seat)


@misreading("zombies.fight", fight.fight)
def new_move_after_a_fight(inner: Inner[Told], play: Zombies, *args: object) -> Told:
    told = inner(play, *args)
    play.state.turn.walked = 0
    return told


@misreading("zombies.fight", fight.settle)
def one_roll_for_two(inner: Inner, play: Zombies, seat: int) -> Told | None:
    if told := inner(play, seat):
        play.state.zombies.pop(play.state.players[seat].square, None)
    return told


@misreading("zombies.bullets", fight.pay_for_miss)
def bullets_before_the_roll(
    inner: Inner[None], play: Zombies, seat: int, foe: str, total: int, needed: int
) -> None:
    play.then(fight.lose_life(seat, foe, total, needed))


@misreading("zombies.bullets", fight.shoot)
def one_bullet_is_enough(
    inner: Inner[Told], play: Zombies, seat: int, foe: str, total: int, spent: int
) -> Told:
    return inner(play, seat, foe, total, 1)


@misreading("zombies.bullets", fight.shoot)
def bullets_and_a_life(inner: Inner[Told], play: Zombies, seat: int, *args: object) -> Told:
    play.state.players[seat].lives -= 1
    return inner(play, seat, *args)


@misreading("zombies.miss", fight.lose_life)
def zombie_bites_and_leaves(inner: Inner[Told], play: Zombies, seat: int, *args: object) -> Told:
    play.state.take_zombie(play.state.players[seat].square)
    return inner(play, seat, *args)


@misreading("zombies.card-limits", fight.fight)
def weapons_add_up(inner: Inner[Told], play: Zombies, seat: int, square: Square) -> Told:
    town, told = play.state, inner(play, seat, square)
    weapons = sorted(town.items_that("weapon", seat), key=lambda card: -card.amount)
    assert town.turn.roll
    others = tuple((card.name, card.amount) for card in weapons[1:])
    town.turn.roll = replace(town.turn.roll, played=others)
    told.args["total"] = town.total(seat, town.turn.roll)
    return told


@misreading("zombies.weapons", fight.settle)
def weapon_is_used_up(inner: Inner, play: Zombies, seat: int) -> Told | None:
    town, told = play.state, inner(play, seat)
    for weapon in town.items_that("weapon", seat)[:1]:
        town.discard(town.players[seat].items, weapon.name)
    return told


@misreading("zombies.flee-limits", fight.flee)
def flee_for_free(inner: Inner[Told], play: Zombies, seat: int, goal: Square) -> Told:
    town, player = play.state, play.state.players[seat]
    player.lives += town.parts.foes[town.zombies[player.square][0]].bite
    return inner(play, seat, goal)


@misreading("zombies.flee-limits", fight.flee)
def walk_on_after_fleeing(inner: Inner[Told], play: Zombies, seat: int, goal: Square) -> Told:
    town = play.state
    agenda, told = list(town.agenda), inner(play, seat, goal)
    town.agenda, town.turn.halted = agenda, False
    return told


@misreading("zombies.death", fight.die)
def keep_your_bullets(inner: Inner[Told], play: Zombies, seat: int) -> Told:
    player = play.state.players[seat]
    bullets, told = player.bullets, inner(play, seat)
    player.bullets = told.args["bullets"] = bullets
    return told


@misreading("zombies.death-turn", fight.die)
def keep_your_items(inner: Inner[Told], play: Zombies, seat: int) -> Told:
    with pretending(play.state.players[seat], "items", []):
        return inner(play, seat)


@misreading("zombies.death", fight.die)
def get_up_where_you_fell(inner: Inner[Told], play: Zombies, seat: int) -> Told:
    player = play.state.players[seat]
    square, told = player.square, inner(play, seat)
    player.square = square
    return told
