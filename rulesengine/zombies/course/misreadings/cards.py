"""Misreadings of drawing and playing cards."""

from rulesengine.core import Inner, Refusal, Told
from rulesengine.zombies.course.misreadings.register import misreading
from rulesengine.zombies.rules import cards, draw
from rulesengine.zombies.rules.effects import Use
from rulesengine.zombies.tiles import CITY
from rulesengine.zombies.town import Zombies

NOT_NOW = Refusal("zombies.cards-play", "refuse-action")


@misreading("zombies.cards-draw", draw.draw_cards)
def draw_one_card(
    inner: Inner, play: Zombies, seat: int, most: int, pack: str | None
) -> Told | None:
    return inner(play, seat, min(most, 1), pack)


@misreading("zombies.cards-draw", draw.draw_cards)
def draw_three_more(inner: Inner, play: Zombies, seat: int, *args: object) -> Told | None:
    player = play.state.players[seat]
    held, player.hand = player.hand, []
    told = inner(play, seat, *args)
    player.hand = held + player.hand
    return told


@misreading("zombies.cards-draw", draw.card_phase)
def items_count_as_hand(inner: Inner[None], play: Zombies, seat: int) -> None:
    player = play.state.players[seat]
    play.state.phase = "cards"
    room = play.state.house_rules.hand_size - len(player.hand) - len(player.items)
    play.then(draw.draw_cards(seat, room, None))


@misreading("zombies.cards-reshuffle", draw.draw_cards)
def no_reshuffle(inner: Inner, play: Zombies, *args: object) -> Told | None:
    return inner(play, *args) if play.state.decks[CITY] else None


@misreading("zombies.cards-play", cards.why_not_there)
def cards_before_the_roll(inner: Inner[Refusal | None], play: Zombies, use: Use) -> Refusal | None:
    return NOT_NOW if play.state.turn.roll else inner(play, use)


@misreading("zombies.cards-play", cards.why_not_there)
def only_on_your_turn(inner: Inner[Refusal | None], play: Zombies, use: Use) -> Refusal | None:
    out_of_turn = use.card.aim == "rival" and use.seat == play.state.active
    return NOT_NOW if out_of_turn else inner(play, use)


@misreading("zombies.cards-play", cards.play_card)
def card_comes_back(inner: Inner[Told], play: Zombies, seat: int, name: str, *args: object) -> Told:
    told = inner(play, seat, name, *args)
    play.state.players[seat].hand.append(name)
    return told
