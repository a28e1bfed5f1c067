"""Phase 4: the nearest zombies close in on the next player, and empty tiles get a new one."""

from itertools import groupby

from rulesengine.core.asks import Action
from rulesengine.core.messages import Message, Refusal, Told
from rulesengine.zombies.rules.counters import take_counter
from rulesengine.zombies.tiles import Square
from rulesengine.zombies.town import MOST_ZOMBIES, Town, Zombies, base

CHASERS = 3
_NEAREST = "zombies.chase-nearest"

Step = tuple[Square, Square]
Plan = tuple[Step, ...]


@base.step("zombies.chase")
def zombie_phase(play: Zombies, seat: int) -> None:
    play.state.phase = "zombies"
    play.then(chase(seat), repopulate())


@base.step("zombies.chase")
def chase(play: Zombies, seat: int) -> Told:
    town, prey = play.state, play.state.after(seat)
    target, square = town.names[prey], town.players[prey].square
    distances = town.city.distances(square)
    candidates: list[Action] = [("chase", *plan) for plan in plans(town, square)]

    def refusal(action: Action) -> Refusal | None:
        match action:
            case _ if action in candidates:
                return None
            case ("chase", (at, _)) if at in town.zombies:
                return _why_it_stays(target, distances[at], candidates, distances)
        return Refusal(_NEAREST, "refuse-chase", target=target)

    action, tied = candidates[0], len(candidates) > 1
    if tied:
        prompt = Message("ask-chase", target=target, prey=prey)
        action = play.choose(seat, prompt, candidates, refusal, any_order=True, suggestion=action)
    steps = sorted(action[1:], key=lambda step: distances[step[0]])
    if not steps:
        return Told("no-chase", also=(_NEAREST,), target=target, prey=prey)
    for origin, goal in steps:
        town.add_zombie(goal, town.take_zombie(origin))
    play.then(*map(take_counter, town.playing()))
    return Told(
        "chase",
        also=(_NEAREST,),
        target=target,
        prey=prey,
        steps=tuple(steps),
        count=len(steps),
        distances=tuple(str(distances[origin]) for origin, _ in steps),
        arrived=sum(goal == square for _, goal in steps),
        chooser=town.names[seat],
        tied=int(tied),
    )


def plans(town: Town, prey: Square) -> list[Plan]:
    """Every way that the chase can go. There are several where zombies or steps are tied."""
    distances, links = town.city.distances(prey), town.city.links
    occupied = (square for square in distances if square in town.zombies)
    found: set[Plan] = {()}
    for distance, ring in groupby(occupied, distances.__getitem__):
        steps = [(at, to) for at in ring for to in links[at] if distances[to] < distance]
        found = _extended(town, found, steps)
        if all(len(plan) == CHASERS for plan in found):
            break
    return sorted(found)


def _extended(town: Town, unfinished: set[Plan], steps: list[Step]) -> set[Plan]:
    """Each plan, with these equally near zombies added one at a time for as long as any can be."""
    done: set[Plan] = set()
    while unfinished:
        longer: set[Plan] = set()
        for plan in unfinished:
            possible = [
                step for step in steps if len(plan) < CHASERS and _can_follow(town, plan, step)
            ]
            if possible:
                longer.update(tuple(sorted((*plan, step))) for step in possible)
            else:
                done.add(plan)
        unfinished = longer
    return done


def _can_follow(town: Town, plan: Plan, step: Step) -> bool:
    origin, goal = step
    waiting, crowd = town.crowd(origin), town.crowd(goal)
    for left, reached in plan:
        waiting -= left == origin
        crowd += (reached == goal) - (left == goal)
    return waiting > 0 and crowd < MOST_ZOMBIES


def _why_it_stays(
    target: str, distance: int, candidates: list[Action], distances: dict[Square, int]
) -> Refusal:
    furthest = max(distances[origin] for action in candidates for origin, _ in action[1:])
    if distance > furthest:
        return Refusal(
            "zombies.chase", "refuse-chase-far", target=target, distance=distance, furthest=furthest
        )
    return Refusal(_NEAREST, "refuse-chase", target=target)


@base.step("zombies.repopulate")
def repopulate(play: Zombies) -> Told | None:
    town = play.state
    occupied = town.zombies.keys() | {player.square for player in town.players}
    empty = [tile for tile in town.city.tiles if occupied.isdisjoint(tile.links)]
    if not empty:
        return None
    for tile in empty:
        town.add_zombie(tile.centre)
    centres = tuple(tile.centre for tile in empty)
    return Told("repopulate", count=len(empty), squares=centres, tile=empty[0].name)
