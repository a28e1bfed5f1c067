"""Phase 2: draw up to three cards."""

from rulesengine.core.messages import Message, Told
from rulesengine.core.state import Task
from rulesengine.zombies.rules.cards import card_window
from rulesengine.zombies.town import HAND_SIZE, Zombies, base


@base.step("zombies.players")
def deal(play: Zombies, seat: int) -> Told | None:
    return fill_hand(play, seat, "deal", again=deal(seat), also=("zombies.cards",))


@base.step("zombies.cards-draw")
def card_phase(play: Zombies, seat: int) -> None:
    play.state.phase = "cards"
    play.then(card_window(), draw_cards(seat))


@base.step("zombies.cards-draw")
def draw_cards(play: Zombies, seat: int) -> Told | None:
    return fill_hand(play, seat, "draw-cards", again=draw_cards(seat))


def fill_hand(
    play: Zombies, seat: int, key: str, again: Task, also: tuple[str, ...] = ()
) -> Told | None:
    """Draw up to a full hand. If the deck runs out first, it is remade and `again` goes on."""
    town, hand = play.state, play.state.players[seat].hand
    wanted, left = HAND_SIZE - len(hand), sum(town.deck.values())
    if wanted > left and any(town.discards.values()):
        play.then(reshuffle(), again)
    drawn = tuple(play.draw(town.deck) for _ in range(min(wanted, left)))
    if not drawn:
        return None
    hand += drawn
    cover = Message(f"{key}-covered", count=len(drawn))
    return Told(key, seat, also=also, seen_by=(seat,), cover=cover, cards=drawn, count=len(drawn))


@base.step("zombies.cards-reshuffle")
def reshuffle(play: Zombies) -> Told:
    town = play.state
    town.deck, town.discards = town.discards, town.deck
    return Told("reshuffle", count=sum(town.deck.values()))
