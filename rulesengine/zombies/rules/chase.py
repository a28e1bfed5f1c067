"""Phase 4: the nearest zombies close in on the next player, and empty tiles get a new one."""

from functools import lru_cache
from itertools import groupby

from rulesengine.core import Action, Message, Refusal, Told
from rulesengine.core.messages import citing
from rulesengine.zombies.city import Paths
from rulesengine.zombies.rules.counters import everyone_takes_counters
from rulesengine.zombies.tiles import ZOMBIE, Square, Tile
from rulesengine.zombies.town import MOST_ZOMBIES, Town, Zombies, base

_NEAREST = "zombies.chase-nearest"

ZombieStep = tuple[Square, Square, str]
"""From where, to where, and what kind of zombie."""
Plan = tuple[ZombieStep, ...]
Moves = list[list[ZombieStep]]
"""What one zombie might do, by how far it gets: the furthest first."""


@base.query("zombies.chase")
def pace_of(play: Zombies, foe: str) -> int:
    return 1


@base.step("zombies.chase")
def zombie_phase(play: Zombies, seat: int) -> None:
    play.state.phase = "zombies"
    play.then(chase(seat), repopulate())


@base.step("zombies.chase")
def chase(play: Zombies, seat: int) -> Told:
    town, prey = play.state, play.state.after(seat)
    target, square = town.names[prey], town.players[prey].square
    distances = town.city.distances(square)
    paces = {foe: pace_of(play, foe) for foe in town.parts.foes}
    candidates: list[Action] = [("chase", *plan) for plan in plans(town, square, paces)]

    def refusal(action: Action) -> Refusal | None:
        match action:
            case _ if action in candidates:
                return None
            case ("chase", (at, *_)) if at in town.zombies:
                furthest = max(distances[step[0]] for each in candidates for step in each[1:])
                if distances[at] > furthest:
                    far = {"target": target, "distance": distances[at], "furthest": furthest}
                    return Refusal("zombies.chase", "refuse-chase-far", **far)
        return Refusal(_NEAREST, "refuse-chase", target=target)

    action, tied = candidates[0], len(candidates) > 1
    if tied:
        prompt = Message("ask-chase", target=target, prey=prey)
        action = play.choose(seat, prompt, candidates, refusal, any_order=True, suggestion=action)
    steps = sorted(action[1:], key=lambda step: (distances[step[0]], step[2] != ZOMBIE))
    for origin, goal, foe in steps:
        town.add_zombie(goal, town.take_zombie(origin, foe))
    if steps:
        play.then(*everyone_takes_counters(town))
    told = tell_chase(town, seat, prey, steps, tied)
    told.also = (_NEAREST,)
    return told


def tell_chase(
    town: Town, seat: int, prey: int, steps: list[ZombieStep], tied: bool = False
) -> Told:
    square, target = town.players[prey].square, town.names[prey]
    if not steps:
        return Told("no-chase", target=target, prey=prey)
    distances, away, arrived, runners = town.city.distances(square), [], 0, 0
    for origin, goal, _ in steps:
        away.append(str(distances[origin]))
        arrived += goal == square
        runners += distances[origin] - distances[goal] > 1
    return Told(
        "chase",
        target=target,
        prey=prey,
        steps=tuple(steps),
        count=len(steps),
        foe=steps[0][2],
        distances=tuple(away),
        arrived=arrived,
        runners=runners,
        chooser=town.names[seat],
        tied=int(tied),
    )


def plans(town: Town, prey: Square, paces: dict[str, int]) -> list[Plan]:
    """Every way that the chase can go. There are several where zombies or steps are tied."""
    distances = town.city.distances(prey)
    occupied = filter(town.zombies.__contains__, distances)
    found: set[Plan] = {()}
    for _, ring in groupby(occupied, distances.__getitem__):
        chasers = [
            _steps_of(town.city.paths, prey, at, foe, paces[foe])
            for at in ring
            for foe in {*town.zombies[at]}
        ]
        found = _extended(town, found, chasers)
        if min(map(len, found)) == town.house_rules.chasers:
            break
    return sorted(found)


@lru_cache(maxsize=1024)
def _steps_of(paths: Paths, prey: Square, at: Square, foe: str, pace: int) -> Moves:
    """Do not change the result."""
    links, distances, reached, moves = paths.links, paths.distances(prey), {at}, []
    for _ in range(pace):
        reached = {to for here in reached for to in links[here] if distances[to] < distances[here]}
        moves.append([(at, goal, foe) for goal in reached])
    return moves[::-1]


def _extended(town: Town, unfinished: set[Plan], chasers: list[Moves]) -> set[Plan]:
    """Each plan, with these equally near zombies added one at a time for as long as any can be."""
    done: set[Plan] = set()
    while unfinished:
        longer: set[Plan] = set()
        for plan in unfinished:
            if len(plan) < town.house_rules.chasers and (steps := _next(town, plan, chasers)):
                for step in steps:
                    longer.add(tuple(sorted((*plan, step))))
            else:
                done.add(plan)
        unfinished = longer
    return done


def _next(town: Town, plan: Plan, chasers: list[Moves]) -> list[ZombieStep]:
    """The steps that can follow a plan. Each zombie goes as far as it can."""
    possible: list[ZombieStep] = []
    for moves in chasers:
        before = len(possible)
        for steps in moves:
            for step in steps:
                if _can_follow(town, plan, step):
                    possible.append(step)
            if len(possible) > before:
                break
    return possible


def _can_follow(town: Town, plan: Plan, step: ZombieStep) -> bool:
    origin, goal, foe = step
    waiting, crowd = town.zombies[origin].count(foe), town.crowd(goal)
    for left, reached, moved in plan:
        if left == origin and moved == foe:
            waiting -= 1
        if reached == goal:
            crowd += 1
        elif left == goal:
            crowd -= 1
    return waiting > 0 and crowd < MOST_ZOMBIES


@base.step("zombies.repopulate")
def repopulate(play: Zombies) -> Told | None:
    return add_zombies(play.state, empty_tiles(play.state))


def empty_tiles(town: Town) -> list[Tile]:
    occupied = {player.square for player in town.players}.union(town.zombies)
    return [tile for tile in town.city.tiles if occupied.isdisjoint(tile.walkable)]


def add_zombies(town: Town, empty: list[Tile]) -> Told | None:
    if not empty:
        return None
    for tile in empty:
        town.add_zombie(tile.centre, tile.design.pack.foe)
    foes = tuple([tile.design.pack.foe for tile in empty])
    special = [tile.design.pack.rule for tile in empty if tile.design.pack.foe != ZOMBIE]
    return Told(
        "repopulate",
        also=citing(dict.fromkeys(special, True)),
        count=len(empty),
        special=len(special),
        foe=foes[0],
        foes=foes,
        squares=tuple([tile.centre for tile in empty]),
        tile=empty[0].name,
    )
