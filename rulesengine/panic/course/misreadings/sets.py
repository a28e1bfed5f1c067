"""What makes a set, and what a set does."""

from rulesengine.core import Told
from rulesengine.panic.course.misreadings.register import Step, misreading
from rulesengine.panic.rules.sets import hand_in_set, set_held
from rulesengine.panic.table import Panic
from rulesengine.panic.tokens import CLOCK, COLOURS, JOKER, PLAIN, SAW, set_in


@misreading("panic.set", set_held)
def pair_is_a_set(inner: object, play: Panic, seat: int) -> list[str]:
    return set_in(play.state.players[seat].hand, 2)


@misreading("panic.joker", set_held)
def jokers_do_not_count(inner: object, play: Panic, seat: int) -> list[str]:
    spheres = [token for token in play.state.players[seat].hand if token in COLOURS]
    return set_in(spheres, play.state.set_size)


@misreading("panic.attach-joker", set_held)
def attached_joker_is_wild(inner: object, play: Panic, seat: int) -> list[str]:
    hand = play.state.players[seat].hand
    loose = [JOKER if PLAIN.get(token) == JOKER else token for token in hand]
    return set_in(loose, play.state.set_size)


@misreading("panic.set-each", hand_in_set)
def square_for_each_sphere(inner: Step, play: Panic, seat: int) -> Told | None:
    if tokens := set_held(play, seat):
        play.state.marker = max(1, play.state.marker - len(tokens) + 1)
    return inner(play, seat)


@misreading("panic.set-each", hand_in_set)
def one_set_for_everyone(inner: Step, play: Panic, seat: int) -> Told | None:
    if set_held(play, seat) and any(player.resting for player in play.state.players):
        play.state.marker += 1  # so that the set only brings it back
    return inner(play, seat)


@misreading("panic.set", hand_in_set)
def set_still_suffers(inner: Step, play: Panic, seat: int) -> Told | None:
    player = play.state.players[seat]
    dangers = [token for token in player.hand if token in (SAW, CLOCK)]
    player.hand = [token for token in player.hand if token not in dangers]
    told = inner(play, seat)
    player.hand += dangers
    return told
