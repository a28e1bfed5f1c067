"""What makes a set, and what a set does."""

from rulesengine.core import Inner, Told
from rulesengine.panic.course.misreadings.register import misreading
from rulesengine.panic.rules import sets
from rulesengine.panic.table import Panic
from rulesengine.panic.tokens import CLOCK, COLOURS, JOKER, PLAIN, SAW, set_in


@misreading("panic.set", sets.set_held)
def pair_is_a_set(inner: object, play: Panic, seat: int) -> list[str]:
    return set_in(play.state.players[seat].hand, 2)


@misreading("panic.joker", sets.set_held)
def jokers_do_not_count(inner: object, play: Panic, seat: int) -> list[str]:
    spheres = [token for token in play.state.players[seat].hand if token in COLOURS]
    return set_in(spheres, play.state.set_size)


@misreading("panic.attach-joker", sets.set_held)
def attached_joker_is_wild(inner: object, play: Panic, seat: int) -> list[str]:
    hand = play.state.players[seat].hand
    loose = [JOKER if PLAIN.get(token) == JOKER else token for token in hand]
    return set_in(loose, play.state.set_size)


@misreading("panic.set", sets.hand_in_set)
def square_for_each_sphere(inner: Inner, play: Panic, seat: int) -> Told | None:
    if tokens := sets.set_held(play, seat):
        play.state.marker = max(1, play.state.marker - len(tokens) + 1)
    return inner(play, seat)


@misreading("panic.set-each", sets.hand_in_set)
def one_set_for_everyone(inner: Inner, play: Panic, seat: int) -> Told | None:
    if sets.set_held(play, seat) and any(player.resting for player in play.state.players):
        play.state.marker += 1  # so that the set only brings it back
    return inner(play, seat)


@misreading("panic.set", sets.hand_in_set)
def set_still_suffers(inner: Inner, play: Panic, seat: int) -> Told | None:
    player = play.state.players[seat]
    dangers = [token for token in player.hand if token in (SAW, CLOCK)]
    player.hand = [token for token in player.hand if token not in dangers]
    told = inner(play, seat)
    player.hand += dangers
    return told
