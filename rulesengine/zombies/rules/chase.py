"""Phase 4: the nearest zombies close in on the next player, and empty tiles get a new one."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from rulesengine.core import Action, Message, Refusal, Told
from rulesengine.core.messages import citing
from rulesengine.zombies.city import Links
from rulesengine.zombies.rules.counters import everyone_takes_counters
from rulesengine.zombies.tiles import ZOMBIE, Square, Tile
from rulesengine.zombies.town import MOST_ZOMBIES, Town, Zombies, base

_NEAREST = "zombies.chase-nearest"

ZombieStep = tuple[Square, Square, str]
"""From where, to where, and what kind of zombie."""
Plan = tuple[ZombieStep, ...]
Goals = list[list[Square]]
"""Where one zombie might go, by how far it gets: the furthest first."""
Chaser = tuple[Square, str, Goals]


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
    paces = {foe: pace_of(play, foe) for foe in town.parts.foes}
    candidates: list[Action] = [("chase", *plan) for plan in plans(town, square, paces)]

    def refusal(action: Action) -> Refusal | None:
        match action:
            case _ if action in candidates:
                return None
            case ("chase", (at, *_)) if at in town.zombies:
                distances = town.city.distances(square)
                furthest = max(distances[step[0]] for each in candidates for step in each[1:])
                if distances[at] > furthest:
                    far = {"target": target, "distance": distances[at], "furthest": furthest}
                    return Refusal("zombies.chase", "refuse-chase-far", **far)
        return Refusal(_NEAREST, "refuse-chase", target=target)

    action, tied = candidates[0], len(candidates) > 1
    if tied:
        prompt = Message("ask-chase", target=target, prey=prey)
        action = play.choose(seat, prompt, candidates, refusal, any_order=True, suggestion=action)
    distances = _distances(town, square, action[1:])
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
    distances, away, arrived, runners = _distances(town, square, steps), [], 0, 0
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


def _distances(town: Town, prey: Square, steps: Iterable[ZombieStep]) -> dict[Square, int]:
    """From the prey, at least as far as these steps begin."""
    near = town.city.near(prey)
    for origin, _, _ in steps:
        if origin not in near:
            return town.city.distances(prey)
    return near


def plans(town: Town, prey: Square, paces: dict[str, int]) -> list[Plan]:
    """Every way that the chase can go. There are several where zombies or steps are tied."""
    most = town.house_rules.chasers
    full: list[Plan] = []
    short: list[Plan] = [()]
    for chasers in _nearest_first(town, prey, paces):
        shorter, short = short, []
        for plan in shorter:
            for longer in _extended(town, plan, chasers, ()):
                (full if len(longer) == most else short).append(longer)
        if not short:
            break
    return sorted([tuple(sorted(plan)) for plan in full + short])


def _nearest_first(town: Town, prey: Square, paces: dict[str, int]) -> Iterator[list[Chaser]]:
    """The zombies that have yet to reach the prey, with the equally near ones together."""
    links, reached = town.city.links, 0
    for search in (town.city.near, town.city.distances):  # the whole map only if it comes to that
        distances = search(prey)
        occupied = filter(town.zombies.__contains__, distances)
        for distance, ring in groupby(occupied, distances.__getitem__):
            if distance > reached:
                chasers, reached = [], distance
                for at in ring:
                    for foe in town.zombies[at]:
                        chasers.append((at, foe, _goals(links, distances, at, paces[foe])))
                yield chasers


def _goals(links: Links, distances: dict[Square, int], at: Square, pace: int) -> Goals:
    goals: Goals = []
    reached, distance = [at], distances[at]
    while len(goals) < pace:
        behind, reached, distance = reached, [], distance - 1
        for here in behind:
            for to in links[here]:
                if distances.get(to) == distance and to not in reached:
                    reached.append(to)
        goals.insert(0, reached)
    return goals


def _extended(town: Town, plan: Plan, chasers: list[Chaser], tried: Plan) -> list[Plan]:
    """A plan, with these equally near zombies added one at a time for as long as any can be.

    The ways that take a step in `tried` have been found already, in another order.
    """
    ways, stuck = [], True
    is_last = len(chasers) == 1 or len(plan) + 1 == town.house_rules.chasers
    for chaser in chasers:
        for step in _steps(town, plan, chaser):
            stuck = False
            if step in tried:
                continue
            if is_last:
                ways.append((*plan, step))
            else:
                others = chasers.copy()
                others.remove(chaser)
                ways += _extended(town, (*plan, step), others, tried)
            tried += (step,)
    return [plan] if stuck else ways


def _steps(town: Town, plan: Plan, chaser: Chaser) -> list[ZombieStep]:
    """What a zombie can do after a plan. It goes as far as it can."""
    at, foe, furthest_first = chaser
    steps = []
    for goals in furthest_first:
        for goal in goals:
            crowd = town.crowd(goal)
            for left, reached, _ in plan:
                if reached == goal:
                    crowd += 1
                elif left == goal:
                    crowd -= 1
            if crowd < MOST_ZOMBIES:
                steps.append((at, goal, foe))
        if steps:
            break
    return steps


@base.step("zombies.repopulate")
def repopulate(play: Zombies) -> Told | None:
    return add_zombies(play.state, empty_tiles(play.state))


def empty_tiles(town: Town) -> list[Tile]:
    occupied = {player.square for player in town.players}.union(town.zombies)
    return town.city.tiles_clear_of(occupied)


def add_zombies(town: Town, empty: list[Tile]) -> Told | None:
    if not empty:
        return None
    foes, squares, special = [], [], []
    for tile in empty:
        pack, square = tile.design.pack, tile.centre
        town.add_zombie(square, pack.foe)
        foes.append(pack.foe)
        squares.append(square)
        if pack.foe != ZOMBIE:
            special.append(pack.rule)
    return Told(
        "repopulate",
        also=citing(dict.fromkeys(special, True)),
        count=len(empty),
        special=len(special),
        foe=foes[0],
        foes=tuple(foes),
        squares=tuple(squares),
        tile=empty[0].name,
    )
