"""Playing and discarding cards, which anyone may do at any time."""

from functools import lru_cache, partial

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
    rivals = town.playing()
    if seat in rivals:
        rivals.remove(seat)
    actions: list[Action] = []
    for name, zone in town.players[seat].holdings():
        card = town.parts.cards[name]
        if card.building:
            actions.append(("play" if zone == HAND else "use", name))
        elif card.aim == "self":
            actions.append(("play", name))
        else:
            targets = rivals if card.aim == "rival" else _in_reach(town, seat)
            actions += EFFECTS[card.effect].plays(town, card, targets)
        actions.append(("discard", name, zone))
        for other in rivals:
            actions.append(("offer", name, zone, other))
    return actions


def _in_reach(town: Town, seat: int) -> tuple[Square, ...]:
    return town.city.within(town.players[seat].square, town.parts.reach)


def _refusal(play: Zombies, seat: int, action: Action) -> Refusal | None:
    town, player = play.state, play.state.players[seat]
    match action:
        case ("play", name, *_):
            if name not in player.hand:
                return _not_held(town, seat, name, HAND)
            card = town.parts.cards[name]
            if card.building and len(action) == 2:
                return _why_not_on_table(town, seat, card)
            return _why_not_aimed(play, seat, card, action[2:])
        case ("offer", name, "hand" | "table" as zone, int() as other):
            if name not in player.cards_in(zone):
                return trades.why_not_supplies(town, name) or _not_held(town, seat, name, zone)
            return trades.why_no_trade(town, seat, zone, other)
        case ("offer", name, *_) if supplies := trades.why_not_supplies(town, name):
            return supplies
        case ("discard" | "offer", name, "hand" | "table" as zone, *_):
            if name not in player.cards_in(zone):
                return _not_held(town, seat, name, zone)
        case ("use", name):
            if name not in player.items:
                return _not_held(town, seat, name, TABLE)
            return _why_not_aimed(play, seat, town.parts.cards[name], ())
    return None


def _not_held(town: Town, seat: int, name: object, zone: str) -> Refusal | None:
    refusal = Refusal("zombies.cards-play", "refuse-not-held", who=town.names[seat], zone=zone)
    return refusal if isinstance(name, str) else None


def _why_not_on_table(town: Town, seat: int, card: Card) -> Refusal | None:
    if town.city.building(town.players[seat].square) == card.building:
        return None
    return Refusal(_OURS, "refuse-item-elsewhere", who=town.names[seat], tile=card.building)


def _why_not_aimed(play: Zombies, seat: int, card: Card, aim: Aim) -> Refusal | None:
    town = play.state
    match aim:
        case ((int(), int()) as square, *_) if card.aim == "square":
            distance = town.city.as_far_as(town.players[seat].square, square).get(square)
            if distance is None:
                return Refusal("zombies.terrain", "refuse-no-ground")
            if distance > town.parts.reach:
                return Refusal(_OURS, "refuse-reach", distance=distance, reach=town.parts.reach)
        case (target, *_) if card.aim == "rival" and target in range(len(town.names)):
            if target == seat:
                return Refusal("zombies.cards-target", "refuse-own-target", card=card.name)
        case () if card.aim == "self":
            pass
        case _:
            return Refusal(_OURS, "refuse-aim", card=card.name, aim=card.aim)
    use = Use(town, seat, card, aim)
    return why_not_there(play, use) or EFFECTS[card.effect].why_not(use)


@base.query(_OURS)
def why_not_there(play: Zombies, use: Use) -> Refusal | None:
    card = use.card
    if not card.where:
        return None
    tile = use.town.city.tile_under(use.square)
    if tile.grounds.get(use.square) == card.where:
        return None
    key = "refuse-square-where" if card.aim == "square" else "refuse-pawn-where"
    return _wrong_ground(key, card.name, use.name, card.where, tile.design.pack.ways)


@lru_cache(maxsize=64)  # a card is refused at many squares in the same words
def _wrong_ground(key: str, card: str, target: str, where: str, ways: str) -> Refusal:
    return Refusal(_OURS, key, card=card, target=target, where=where, ways=ways)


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
    use = Use(town, seat, card, aim)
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
