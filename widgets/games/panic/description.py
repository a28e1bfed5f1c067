"""Each table in words, for those who cannot see it."""

from rulesengine.core import Message
from widgets.games.panic.seats import Seat
from widgets.ui import Markup, Words, el


def saw_in_words(seat: Seat, saw: str) -> Message:
    return Message("piece-saw", saw=saw, distance=seat.red - dict(seat.saws)[saw])


def motor_in_words(seat: Seat, motor: str) -> Message:
    return Message("piece-motor", motor=motor, off=int(dict(seat.motors)[motor]))


def seat_in_words(seat: Seat, words: Words) -> Markup:
    held = tuple(each.token for each in seat.held)
    rolled = tuple(str(face) for face in seat.dice if face)
    sentences = (
        Message("described-hand", who=seat.name, count=len(held), tokens=held),
        *(saw_in_words(seat, saw) for saw, square in seat.saws if square),
        Message("described-saws", moved=sum(square > 0 for _, square in seat.saws)),
        *(motor_in_words(seat, motor) for motor, off in seat.motors if off),
        *([Message("described-dice", faces=rolled)] if rolled else []),
    )
    return el("p", words.all(sentences), class_="unseen", data_description=True)
