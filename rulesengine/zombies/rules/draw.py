"""Phase 2: draw until your hand is full."""

from collections.abc import Callable

from rulesengine.core import Action, Message, Refusal, Task, Told
from rulesengine.zombies.rules.cards import card_window
from rulesengine.zombies.tiles import CITY
from rulesengine.zombies.town import Zombies, base

DrawingStep = Callable[[int, int, str | None], Task]


@base.step("zombies.players")
def deal(play: Zombies, seat: int) -> Told:
    return _draw(
        play, seat, CITY, play.state.house_rules.hand_size, "deal", also=("zombies.cards",)
    )


@base.step("zombies.cards-draw")
def card_phase(play: Zombies, seat: int) -> None:
    play.state.phase = "cards"
    play.then(card_window(), draw_cards(seat, play.state.house_rules.hand_size, None))


@base.step("zombies.cards-draw")
def draw_cards(play: Zombies, seat: int, most: int, pack: str | None) -> Told | None:
    return fill_hand(play, seat, most, pack, "draw-cards", again=draw_cards)


def fill_hand(
    play: Zombies, seat: int, most: int, pack: str | None, key: str, again: DrawingStep
) -> Told | None:
    """Draw at most so many cards, towards a full hand. The step `again` draws what is still owed.

    With several decks it is one card at a time, from `pack` if that is chosen already.
    """
    town = play.state
    wanted = min(most, town.house_rules.hand_size - len(town.players[seat].hand))
    if wanted <= 0:
        return None
    packs = [name for name, deck in town.decks.items() if deck.can_be_drawn_from]
    if not packs:
        return None
    pack = pack or (packs[0] if len(packs) == 1 else _pick_deck(play, seat, wanted))
    if not (left := len(town.decks[pack])):
        play.then(reshuffle(pack), again(seat, wanted, pack))
        return None
    count = min(wanted if len(packs) == 1 else 1, left)
    play.then(again(seat, wanted - count, None))
    also = ("zombies.expansion-cards",) if len(town.decks) > 1 else ()
    return _draw(play, seat, pack, count, key, also)


def _pick_deck(play: Zombies, seat: int, wanted: int) -> str:
    refusals: dict[Action, Refusal | None] = {}
    for name, deck in play.state.decks.items():
        empty = Refusal("zombies.cards-reshuffle", "refuse-deck-empty", deck=name)
        refusals["draw", name] = None if deck.can_be_drawn_from else empty
    return str(play.choose(seat, Message("ask-deck", count=wanted), refusals, refusals.get)[1])


def _draw(play: Zombies, seat: int, pack: str, count: int, key: str, also: tuple[str, ...]) -> Told:
    town = play.state
    drawn = tuple([play.draw(town.decks[pack].cards) for _ in range(count)])
    town.players[seat].hand += drawn
    cover = Message(f"{key}-covered", count=count, deck=pack, decks=len(town.decks))
    return Told(key, seat, also=also, seen_by=(seat,), cover=cover, cards=drawn, **cover.args)


@base.step("zombies.cards-reshuffle")
def reshuffle(play: Zombies, pack: str) -> Told:
    deck = play.state.decks[pack]
    deck.cards, deck.discards = deck.discards, deck.cards
    return Told("reshuffle", count=len(deck), deck=pack, decks=len(play.state.decks))
