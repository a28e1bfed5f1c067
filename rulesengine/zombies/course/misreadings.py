"""Common ways to get the rules of Zombies!!! wrong. Each takes the place of a step or a query."""

from collections.abc import Callable
from typing import Any

from rulesengine.core.messages import Told
from rulesengine.teaching.subject import Misreadings
from rulesengine.zombies.rules.chase import chase
from rulesengine.zombies.town import Zombies

Inner = Callable[..., Any]

MISREADINGS = Misreadings()
misreading = MISREADINGS.of


@misreading("zombies.chase", chase)
def chase_the_active_player(inner: Inner, play: Zombies, seat: int) -> Told:
    told: Told = inner(play, play.state.before(seat))
    return told


@misreading("zombies.chase", chase)
def zombies_stand_still(inner: Inner, play: Zombies, seat: int) -> None:
    return None
