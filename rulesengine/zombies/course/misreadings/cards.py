"""Misreadings of drawing and playing cards."""

from rulesengine.core import Refusal, Told
from rulesengine.zombies.course.misreadings.register import Inner, misreading
from rulesengine.zombies.rules.cards import play_card, why_not_there
from rulesengine.zombies.rules.draw import card_phase, draw_cards
from rulesengine.zombies.rules.effects import Use
from rulesengine.zombies.tiles import CITY
from rulesengine.zombies.town import HAND_SIZE, Zombies

NOT_NOW = Refusal("zombies.cards-play", "refuse-action")


@misreading("zombies.cards-draw", draw_cards)
def draw_one_card(
    inner: Inner[Told | None], play: Zombies, seat: int, most: int, pack: str | None
) -> Told | None:
    return inner(play, seat, min(most, 1), pack)


@misreading("zombies.cards-draw", draw_cards)
def draw_three_more(
    inner: Inner[Told | None], play: Zombies, seat: int, *args: object
) -> Told | None:
    player = play.state.players[seat]
    held, player.hand = player.hand, []
    told = inner(play, seat, *args)
    player.hand = held + player.hand
    return told


@misreading("zombies.cards-draw", card_phase)
def items_count_as_hand(inner: Inner[None], play: Zombies, seat: int) -> None:
    player = play.state.players[seat]
    play.state.phase = "cards"
    play.then(draw_cards(seat, HAND_SIZE - len(player.hand) - len(player.items), None))


@misreading("zombies.cards-reshuffle", draw_cards)
def no_reshuffle(inner: Inner[Told | None], play: Zombies, *args: object) -> Told | None:
    return inner(play, *args) if play.state.decks[CITY] else None


@misreading("zombies.cards-play", why_not_there)
def cards_before_the_roll(inner: Inner[Refusal | None], play: Zombies, use: Use) -> Refusal | None:
    return NOT_NOW if play.state.turn.roll else inner(play, use)


@misreading("zombies.cards-play", why_not_there)
def only_on_your_turn(inner: Inner[Refusal | None], play: Zombies, use: Use) -> Refusal | None:
    out_of_turn = use.card.aim == "rival" and use.seat == play.state.active
    return NOT_NOW if out_of_turn else inner(play, use)


@misreading("zombies.cards-play", play_card)
def card_comes_back(inner: Inner[Told], play: Zombies, seat: int, name: str, *args: object) -> Told:
    told = inner(play, seat, name, *args)
    play.state.players[seat].hand.append(name)
    return told
