"""Playing and discarding cards, which anyone may do at any time."""

from functools import partial

from rulesengine.core import PASS, Action, Message, Refusal, Told
from rulesengine.core.asks import Later
from rulesengine.zombies.cards import Card
from rulesengine.zombies.rules import trades
from rulesengine.zombies.rules.counters import everyone_takes_counters, take_counter
from rulesengine.zombies.rules.effects import EFFECTS, Aim, Use
from rulesengine.zombies.tiles import Square
from rulesengine.zombies.town import HAND, TABLE, Town, Zombies, base

_OURS = "zombies.cards"


@base.step("zombies.cards-play")
def card_window(play: Zombies) -> None:
    """Bots may act, in seat order. After each card, all of them may answer it."""
    for seat in play.heedful(play.state):
        if (action := _ask(play, seat, optional=True)) != PASS:
            play.then(card_window())
            _begin(play, seat, action)
            return


@base.step("zombies.cards-play")
def any_time(play: Zombies, seat: int) -> None:
    _begin(play, seat, _ask(play, seat, optional=False))


def _ask(play: Zombies, seat: int, optional: bool) -> Action:
    candidates = Later(partial(_candidates, play.state, seat))
    refusal = partial(_refusal, play, seat)
    return play.choose(seat, Message("ask-cards"), candidates, refusal, optional=optional)


def _begin(play: Zombies, seat: int, action: Action) -> None:
    verb, name, *rest = action
    if verb == "offer":
        play.then(trades.offer(seat, name, *rest))
    elif verb == "discard":
        play.then(discard(seat, name, *rest))
    elif verb == "play" and play.state.parts.cards[name].building:
        play.then(put_on_table(seat, name))
    else:
        play.then(play_card(seat, name, TABLE if verb == "use" else HAND, tuple(rest)))


def _candidates(town: Town, seat: int) -> list[Action]:
    rivals = [other for other in town.playing() if other != seat]
    actions: list[Action] = []
    for name, zone in town.players[seat].holdings():
        card = town.parts.cards[name]
        if card.building:
            actions.append(("play" if zone == HAND else "use", name))
        elif card.aim == "self":
            actions.append(("play", name))
        else:
            targets = rivals if card.aim == "rival" else _in_reach(town, seat)
            actions += map(("play", name).__add__, EFFECTS[card.effect].aims(town, card, targets))
        actions.append(("discard", name, zone))
        for other in rivals:
            actions.append(("offer", name, zone, other))
    return actions


def _in_reach(town: Town, seat: int) -> tuple[Square, ...]:
    return town.city.within(town.players[seat].square, town.parts.reach)


def _refusal(play: Zombies, seat: int, action: Action) -> Refusal | None:
    town = play.state
    match action:
        case ("play", name, *_):
            zone = HAND
        case ("offer", name, *_) if supplies := trades.why_not_supplies(town, name):
            return supplies
        case ("discard" | "offer", name, "hand" | "table" as zone, *_):
            pass
        case ("use", name):
            zone = TABLE
        case _:
            return None
    if name not in town.players[seat].cards_in(zone):
        not_held = Refusal("zombies.cards-play", "refuse-not-held", who=town.names[seat], zone=zone)
        return not_held if isinstance(name, str) else None
    card = town.parts.cards[name]
    match action:
        case ("play", _) if card.building:
            if town.city.building(town.players[seat].square) != card.building:
                who = town.names[seat]
                return Refusal(_OURS, "refuse-item-elsewhere", who=who, tile=card.building)
        case ("play" | "use", *_):
            return _why_not_aimed(play, seat, card, action[2:])
        case ("offer", _, _, int() as other):
            return trades.why_no_trade(town, seat, zone, other)
    return None


def _why_not_aimed(play: Zombies, seat: int, card: Card, aim: Aim) -> Refusal | None:
    town = play.state
    match aim:
        case () if card.aim == "self":
            pass
        case (target, *_) if card.aim == "rival" and target in range(len(town.names)):
            if target == seat:
                return Refusal("zombies.cards-target", "refuse-own-target", card=card.name)
        case ((int(), int()) as square, *_) if card.aim == "square":
            if too_far := _why_out_of_reach(town, seat, square):
                return too_far
        case _:
            return Refusal(_OURS, "refuse-aim", card=card.name, aim=card.aim)
    use = Use.of(town, seat, card, aim)
    return why_not_there(play, use) or EFFECTS[card.effect].why_not(use)


@base.query(_OURS)
def why_not_there(play: Zombies, use: Use) -> Refusal | None:
    card = use.card
    if card.where and use.town.city.ground(use.square) != card.where:
        key = "refuse-square-where" if card.aim == "square" else "refuse-pawn-where"
        return use.refusal(key, where=card.where, ways=use.town.ways_at(use.square))
    return None


def _why_out_of_reach(town: Town, seat: int, square: Square) -> Refusal | None:
    distance = town.city.distances(town.players[seat].square).get(square)
    if distance is None:
        return Refusal("zombies.terrain", "refuse-no-ground")
    if distance > town.parts.reach:
        return Refusal(_OURS, "refuse-reach", distance=distance, reach=town.parts.reach)
    return None


@base.step("zombies.cards-play")
def put_on_table(play: Zombies, seat: int, name: str) -> Told:
    player, card = play.state.players[seat], play.state.parts.cards[name]
    player.hand.remove(name)
    player.items.append(name)
    tile, effect, amount = card.building, card.effect, card.amount
    return Told("item", seat, also=(_OURS,), card=name, tile=tile, effect=effect, amount=amount)


@base.step("zombies.cards-play")
def play_card(play: Zombies, seat: int, name: str, zone: str, aim: Aim) -> Told:
    town, card = play.state, play.state.parts.cards[name]
    use = Use.of(town, seat, card, aim)
    town.discard(town.players[seat].cards_in(zone), name)
    result = EFFECTS[card.effect].apply(play, use)
    drop_void_roll(town)
    play.then(take_counter(seat), *everyone_takes_counters(town))  # as after a kill
    also = (_OURS, "zombies.cards-target") if card.aim == "rival" else (_OURS,)
    return Told(result.key, seat, also=also, card=name, target=use.name, **result.args)


def drop_void_roll(town: Town) -> None:
    """A roll counts for nothing once its pawn or its zombie has gone."""
    roll = town.turn.roll
    if roll and town.active is not None:
        there = town.players[town.active].square == roll.square
        if not (there and town.zombies.get(roll.square, ())[:1] == (roll.foe,)):
            town.turn.roll = None


@base.step("zombies.cards-play")
def discard(play: Zombies, seat: int, name: str, zone: str) -> Told:
    play.state.discard(play.state.players[seat].cards_in(zone), name)
    return Told("discard", seat, card=name, zone=zone)
