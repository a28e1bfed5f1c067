"""Fights, and how they end: a kill, a lost life, flight or death."""

from typing import Any

from rulesengine.core import Action, Message, Refusal, Told
from rulesengine.core.messages import citing
from rulesengine.zombies.rules.cards import card_window
from rulesengine.zombies.rules.chase import zombie_phase
from rulesengine.zombies.rules.counters import arrive, everyone_takes_counters, take_counter
from rulesengine.zombies.rules.draw import fill_hand
from rulesengine.zombies.tiles import Square
from rulesengine.zombies.town import Roll, Town, Zombies, base

LOSE_A_LIFE, ROLL_AGAIN = ("lose-life",), ("roll-again",)
_FLEE_LIMITS = "zombies.flee-limits"


@base.query("zombies.fight")
def needed_against(play: Zombies, foe: str) -> int:
    return play.state.house_rules.to_kill


@base.step("zombies.fight")
def fight(play: Zombies, seat: int, square: Square) -> Told:
    town, turn = play.state, play.state.turn
    waited = not (turn.fought or turn.walked)
    foes = town.zombies[square]
    roll = turn.roll = Roll(square, foes[0], play.roll(), needed_against(play, foes[0]))
    turn.fought = True
    play.then(card_window(), settle(seat))
    weapons = len(town.items_that("weapon", seat))
    rules = {
        "zombies.fight-later": waited,
        "zombies.weapons": weapons > 0,
        "zombies.card-limits": weapons > 1,
        town.parts.foes[roll.foe].rule: True,
        "zombies.mixed-foes": len({*foes}) > 1,
    }
    bonuses = town.bonuses(seat, roll)
    weapon = bonuses[0][0] if bonuses else ""
    return Told(
        "roll-armed" if weapon else "roll",
        seat,
        also=citing(rules),
        foe=roll.foe,
        die=roll.die,
        weapon=weapon,
        total=town.total(seat, roll),
        needed=roll.needed,
        waited=int(waited),
    )


@base.step("zombies.fight")
def settle(play: Zombies, seat: int) -> Told | None:
    town, roll = play.state, play.state.turn.roll
    if roll is None:  # a card has parted the pawn from the zombie
        return None
    total = town.total(seat, roll)
    if total < roll.needed:
        play.then(pay_for_miss(seat, roll.foe, total, roll.needed))
        return None
    return Told("kill", seat, foe=roll.foe, total=total, needed=roll.needed, left=_kill(play, seat))


def _kill(play: Zombies, seat: int) -> int:
    """Gives the number of zombies that are left on the square."""
    town, square = play.state, play.state.players[seat].square
    town.take_zombie(square)
    town.turn.roll = None
    # Whoever cleared the square has the first claim to its counter.
    play.then(take_counter(seat), *everyone_takes_counters(town))
    return town.crowd(square)


@base.step("zombies.miss")
def pay_for_miss(play: Zombies, seat: int, foe: str, total: int, needed: int) -> None:
    who, player, short = play.state.names[seat], play.state.players[seat], needed - total

    def refusal(action: Action) -> Refusal | None:
        match action:
            case ("shoot", int() as count) if count != short:
                return Refusal("zombies.bullets", "refuse-bullet-count", short=short, total=total)
            case ("shoot", int()) if player.bullets < short:
                held = player.bullets
                return Refusal("zombies.bullets", "refuse-bullets", who=who, short=short, held=held)
            case ("flee" | "go", _):
                return Refusal(_FLEE_LIMITS, "refuse-flee-early", who=who)
        return None

    bite = play.state.parts.foes[foe].bite
    prompt = Message("ask-miss", foe=foe, bite=bite, total=total, needed=needed, short=short)
    action = play.choose(seat, prompt, [("shoot", short), LOSE_A_LIFE], refusal)
    if action == LOSE_A_LIFE:
        play.then(lose_life(seat, foe, total, needed))
    else:
        play.then(shoot(seat, foe, total, short))


@base.step("zombies.bullets")
def shoot(play: Zombies, seat: int, foe: str, total: int, spent: int) -> Told:
    player = play.state.players[seat]
    player.bullets -= spent
    sums: dict[str, Any] = {"total": total, "spent": spent, "needed": total + spent}
    return Told("shoot", seat, foe=foe, **sums, held=player.bullets, left=_kill(play, seat))


@base.step("zombies.miss")
def lose_life(play: Zombies, seat: int, foe: str, total: int, needed: int) -> Told:
    town, player, bite = play.state, play.state.players[seat], play.state.parts.foes[foe].bite
    player.lives = max(0, player.lives - bite)
    town.turn.roll = None
    if player.lives:
        play.then(roll_again_or_flee(seat, player.square))
    else:
        play.then(die(seat))
    also, lives = citing({town.parts.foes[foe].rule: True}), player.lives
    return Told("miss", seat, also=also, bite=bite, total=total, needed=needed, lives=lives)


@base.step("zombies.flee")
def roll_again_or_flee(play: Zombies, seat: int, square: Square) -> None:
    town = play.state
    if town.players[seat].square != square or not town.crowd(square):
        return

    def refusal(action: Action) -> Refusal | None:
        match action:
            case ("flee", (int(), int()) as goal):
                return _why_no_flight(town, seat, goal)
        return None

    flights: list[Action] = [("flee", goal) for goal in town.city.links[square]]
    ways = sum([not _why_no_flight(town, seat, goal) for _, goal in flights])
    foe, lives = town.zombies[square][0], town.players[seat].lives
    prompt = Message("ask-flee", foe=foe, bite=town.parts.foes[foe].bite, lives=lives, ways=ways)
    action = play.choose(seat, prompt, [ROLL_AGAIN, *flights], refusal)
    play.then(fight(seat, square) if action == ROLL_AGAIN else flee(seat, action[1]))


def _why_no_flight(town: Town, seat: int, goal: Square) -> Refusal | None:
    who, came_from = town.names[seat], town.turn.came_from
    if came_from and goal != came_from:
        return Refusal("zombies.flee", "refuse-flee-back", who=who)
    if goal not in town.city.links[town.players[seat].square]:
        return Refusal("zombies.flee", "refuse-flee-far", who=who)
    if town.crowd(goal):
        return Refusal(_FLEE_LIMITS, "refuse-flee-zombie", who=who)
    return None


@base.step("zombies.flee")
def flee(play: Zombies, seat: int, goal: Square) -> Told:
    player, back = play.state.players[seat], int(play.state.turn.came_from is not None)
    path = (player.square, goal)
    player.square = goal
    _cut_movement_short(play, seat)
    play.then(arrive(seat, path))
    return Told("flee", seat, also=(_FLEE_LIMITS,), path=path, back=back)


@base.step("zombies.death")
def die(play: Zombies, seat: int) -> Told:
    town, player = play.state, play.state.players[seat]
    lost = len(player.hand) + len(player.items)
    for cards in (player.hand, player.items):
        while cards:
            town.discard(cards, cards[0])
    player.start_again(town.house_rules)
    if seat == town.active and town.phase == "move":  # a set position may have a death elsewhere
        town.turn.roll = None
        _cut_movement_short(play, seat)
    play.then(draw_after_death(seat, town.house_rules.hand_size, None))
    also = ("zombies.death-turn",)
    return Told("death", seat, also=also, lost=lost, lives=player.lives, bullets=player.bullets)


@base.step("zombies.death")
def draw_after_death(play: Zombies, seat: int, most: int, pack: str | None) -> Told | None:
    return fill_hand(play, seat, most, pack, "redraw", again=draw_after_death)


def _cut_movement_short(play: Zombies, seat: int) -> None:
    play.state.halt(seat)
    play.unwind(zombie_phase(seat))
