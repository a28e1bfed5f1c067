"""Misreadings of the expansions' rules. A scenario that uses one needs its expansion on."""

from rulesengine.core import Inner, Refusal, Told
from rulesengine.zombies.course.misreadings.cards import NOT_NOW
from rulesengine.zombies.course.misreadings.register import misreading
from rulesengine.zombies.expansions.z2 import offer_jeep, park_jeep
from rulesengine.zombies.expansions.z3 import MALL
from rulesengine.zombies.options import SPECIAL_TOUGHNESS
from rulesengine.zombies.rules import cards, chase, fight, stocking, takeoff
from rulesengine.zombies.rules.effects import Use
from rulesengine.zombies.tiles import CITY, ZOMBIE
from rulesengine.zombies.town import Town, Zombies


@misreading("zombies.other-exits", takeoff.try_take_off)
def only_the_towns_helipad(inner: Inner[Told], play: Zombies, seat: int) -> Told:
    town = play.state
    if town.city.zone(town.players[seat].square) == CITY:
        return inner(play, seat)
    return Told("no-rest", seat)


def _make_ordinary(town: Town) -> None:
    town.zombies = {square: (ZOMBIE,) * len(foes) for square, foes in town.zombies.items()}


@misreading("zombies.lab", stocking.stock)
def ordinary_zombies_in_the_lab(inner: Inner[Told], play: Zombies, *args: object) -> Told:
    told = inner(play, *args)
    _make_ordinary(play.state)
    return told


@misreading("zombies.woods", chase.repopulate)
def ordinary_zombies_in_the_woods(inner: Inner, play: Zombies) -> Told | None:
    told = inner(play)
    _make_ordinary(play.state)
    return told


@misreading("zombies.infected", fight.needed_against)
def infected_are_always_tougher(inner: Inner[int], play: Zombies, foe: str) -> int:
    return inner(play, foe) if foe == ZOMBIE else inner(play, ZOMBIE) + SPECIAL_TOUGHNESS


@misreading("zombies.jeep-limits", offer_jeep)
def jeep_starts_a_new_move(inner: Inner, play: Zombies, seat: int) -> Told | None:
    told = inner(play, seat)
    play.state.turn.walked = 0
    return told


@misreading("zombies.jeep", park_jeep)
def jeep_goes_indoors(inner: Inner[Told], play: Zombies, seat: int) -> None:
    return None


@misreading("zombies.mall", cards.why_not_there)
def city_cards_work_anywhere(
    inner: Inner[Refusal | None], play: Zombies, use: Use
) -> Refusal | None:
    refusal = inner(play, use)
    return None if refusal and refusal.key == "refuse-city-card" else refusal


@misreading("zombies.mall", cards.why_not_there)
def no_city_cards_from_the_mall(
    inner: Inner[Refusal | None], play: Zombies, use: Use
) -> Refusal | None:
    refusal = Refusal("zombies.mall", "refuse-city-card", card=use.card.name)
    return refusal if use.card.city else inner(play, use)


@misreading("zombies.mall", cards.why_not_there)
def the_mall_has_no_streets(
    inner: Inner[Refusal | None], play: Zombies, use: Use
) -> Refusal | None:
    in_the_mall = play.state.city.zone(use.square) == MALL
    return NOT_NOW if in_the_mall and use.card.where == "street" else inner(play, use)


@misreading("zombies.dogs", fight.lose_life)
def dog_costs_a_whole_life(
    inner: Inner[Told], play: Zombies, seat: int, foe: str, *args: object
) -> Told:
    return inner(play, seat, ZOMBIE, *args)
