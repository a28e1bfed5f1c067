"""Phase 3: walk, with whatever happens on the way, and rest if there was no fight."""

from itertools import repeat

from rulesengine.core import Action, Message, Refusal, Told
from rulesengine.zombies.rules.cards import card_window
from rulesengine.zombies.rules.counters import arrive, finds_counter, take_counter
from rulesengine.zombies.rules.fight import fight
from rulesengine.zombies.rules.takeoff import TAKE_OFF, at_the_controls, try_take_off
from rulesengine.zombies.tiles import Square, Tile, place_of
from rulesengine.zombies.town import Town, Zombies, base

STOP = ("stop",)

Path = tuple[Square, ...]


@base.query("zombies.move")
def allowance(play: Zombies, seat: int) -> int:
    town = play.state
    steps = town.house_rules.steps + town.players[seat].stride
    for card in town.items_that("speed", seat):
        steps += card.amount
    return steps


@base.query("zombies.move")
def stops_at(play: Zombies, seat: int, here: Square, there: Square) -> bool:
    """Whether something happens as a walk goes from one square to the next."""
    town = play.state
    return there in town.zombies or finds_counter(town, town.players[seat], there)


@base.step("zombies.move")
def move_phase(play: Zombies, seat: int) -> None:
    play.state.phase = "move"
    play.then(carry_on(seat), end_movement(seat))


@base.step("zombies.move")
def carry_on(play: Zombies, seat: int) -> None:
    play.then(take_counter(seat), card_window(), fight_or_move(seat))


@base.step("zombies.move")
def fight_or_move(play: Zombies, seat: int) -> None:
    town, here = play.state, play.state.players[seat].square
    if here in town.zombies:
        play.then(fight(seat, here), carry_on(seat))
        return
    left, pilot = max(0, allowance(play, seat) - town.turn.walked), at_the_controls(town, seat)
    if not (left or pilot):
        return

    def refusal(action: Action) -> Refusal | None:
        match action:
            case ("go", (int(), int()) as goal):
                return why_out_of_reach(play, seat, goal, left)
            case ("take-off",) if not pilot:
                who, piles = town.names[seat], len(town.piles)
                return Refusal("zombies.goal", "refuse-take-off", who=who, piles=piles)
            case ("shoot", (int(), int())):
                return Refusal("zombies.fight", "refuse-shoot-far", who=town.names[seat])
            case ("shoot" | "take-off", int()) if pilot:
                return Refusal("zombies.takeoff", "refuse-bullets-take-off")
            case ("shoot", int()):
                return Refusal("zombies.bullets", "refuse-bullets-no-fight", who=town.names[seat])
        return None

    escape = town.city.tile_under(here).design.escape if pilot else ""
    prompt = Message("ask-move", left=left, walked=town.turn.walked, escape=escape)
    walks = zip(repeat("go"), town.city.within(here, left)[1:])
    action = play.choose(seat, prompt, [*walks, STOP, TAKE_OFF], refusal)
    if action == TAKE_OFF:
        play.then(try_take_off(seat))
    elif action != STOP:
        play.then(walk(seat, action[1], left), carry_on(seat))


@base.query("zombies.terrain")
def why_out_of_reach(play: Zombies, seat: int, goal: Square, left: int) -> Refusal | None:
    town = play.state
    city, here = town.city, town.players[seat].square
    distance = city.as_far_as(here, goal).get(goal)
    if distance is not None and 0 < distance <= left:
        return None
    who = town.names[seat]
    if place_of(goal) not in city.at:
        return Refusal("zombies.terrain", "refuse-off-the-map")
    if distance is None:
        return Refusal("zombies.terrain", "refuse-unnamed", ways=town.ways_at(goal))
    if not distance:
        return Refusal("zombies.move", "refuse-already-here", who=who)
    rule, key = "zombies.move", "refuse-too-far"
    across, down = abs(goal[0] - here[0]), abs(goal[1] - here[1])
    if across + down <= left:  # it looks near enough
        if "building" in (city.ground(goal), city.ground(here)):
            rule, key = "zombies.terrain", "refuse-no-door"
        else:
            rule, key = "zombies.exits", "refuse-no-shortcut"
    elif across == down == left == distance - 1:  # one diagonal step would have done
        key = "refuse-diagonal"
    return Refusal(rule, key, who=who, distance=distance, left=left)


@base.step("zombies.move")
def walk(play: Zombies, seat: int, goal: Square, left: int) -> Told:
    """Towards the goal, as far as the first square where something happens."""
    town, player, turn = play.state, play.state.players[seat], play.state.turn
    path: Path = (player.square,)
    for square in town.route(player.square, goal):
        path += (square,)
        if stops_at(play, seat, path[-2], square):
            break
    steps = len(path) - 1
    turn.came_from, player.square = path[-2:]
    turn.walked += steps
    turn.heading = None if player.square == goal else goal
    play.then(arrive(seat, path))
    tile, foes = town.city.tile_under(player.square), town.zombies.get(player.square, ())
    return Told(
        "walk",
        seat,
        also=_rules_met(town, tile, path),
        path=path,
        steps=steps,
        left=left - steps,
        allowance=allowance(play, seat),
        tile=tile.name,
        ends=_where_it_ends(tile, path),
        ways=tile.design.pack.ways,
        zombies=len(foes),
        foes=foes,
    )


def _where_it_ends(tile: Tile, path: Path) -> str:
    if path[-1] in tile.indoors:
        return "inside" if path[0] in tile.indoors else "entered"
    if path[0] in tile.roads:
        return "same-tile"
    return "outside" if tile.indoors else "new-tile"


def _rules_met(town: Town, last: Tile, path: Path) -> tuple[str, ...]:
    city, met = town.city, []
    on_one_ground = city.streets.issuperset(path) or city.streets.isdisjoint(path)
    on_one_tile = last.walkable.issuperset(path)
    if not on_one_ground:
        met.append("zombies.terrain")
    if not on_one_tile and not city.open_ground.isdisjoint(path):
        met.append("zombies.exits")
    if [player.square for player in town.players].count(path[-1]) > 1:
        met.append("zombies.no-duels")
    return tuple(met)


@base.step("zombies.rest")
def end_movement(play: Zombies, seat: int) -> Told:
    town, player = play.state, play.state.players[seat]
    town.halt(seat)
    if town.turn.fought:
        return Told("no-rest", seat)
    if player.lives == town.house_rules.most_lives:
        return Told("rest-full", seat, lives=player.lives)
    player.lives = min(player.lives + 1, town.house_rules.most_lives)
    return Told("rest", seat, lives=player.lives)
