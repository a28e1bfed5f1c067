"""What to show of each player. It is hashable, so that an unchanged seat is not drawn again."""

from collections import Counter
from typing import NamedTuple

from rulesengine.core import Message
from rulesengine.panic.components import HEAD
from rulesengine.panic.rules.endings import SURVIVED
from rulesengine.panic.table import Table
from rulesengine.panic.tokens import ATTACHED, CLOCK, JOKER, SAW, in_order
from widgets.ui.game_view import Scene


class Shown(NamedTuple):
    token: str
    nth: int  # among equal tokens, from 1
    look: str  # "held", "new", "gone", "acting" or "scored"

    @property
    def is_held(self) -> bool:
        """Or else it is the ghost of one that has just left."""
        return self.look not in ("gone", "scored")

    def piece(self, seat: int) -> str:
        return f"token {seat} {self.token} {self.nth}"


class Seat(NamedTuple):
    number: int
    name: str
    news: str | None  # the key of the word beside the name: an ending, or resting
    mood: str
    lost: frozenset[str]
    saws: tuple[tuple[str, int], ...]  # in die order, each with its square
    lengths: tuple[tuple[str, int], ...]  # each saw with its red square
    motors: tuple[tuple[str, bool], ...]  # each with whether it is off
    wiring: tuple[tuple[str, str], ...]  # each saw with its motor
    dice: tuple[int | None, ...]  # this round's; None for one that is still to roll
    hand: tuple[Shown, ...]
    hand_size: int
    lit: frozenset[str]  # what the entry speaks of: "saw head", "motor arms", "die"
    pulse: int | None  # changes with each entry that lights something, to replay the animation

    @classmethod
    def of(cls, scene: Scene[Table], seat: int) -> "Seat":
        table = scene.state
        player, parts, ending = table.players[seat], table.parts, table.endings.get(seat)
        cut = (
            saw for saw, red in parts.red.items() if player.saws[saw] == red or ending == "gears"
        )
        owed = 0 if ending else player.swapped - len(player.rolls)
        lit = _lit(scene, seat) | _pointed(scene, seat)
        return cls(
            number=seat,
            name=table.names[seat],
            news=f"ending-{ending}" if ending else "seat-resting" if player.resting else None,
            mood=_mood(table, seat),
            lost=frozenset(cut),
            saws=tuple((saw, player.saws[saw]) for saw in parts.saws),
            lengths=tuple(parts.red.items()),
            motors=tuple((motor, motor in player.motors_off) for motor in parts.motors),
            wiring=tuple(parts.motor_of.items()),
            dice=(*player.rolls, *[None] * owed),
            hand=_laid_out(scene, seat),
            hand_size=table.house_rules.hand_size,
            lit=lit,
            pulse=scene.cursor if lit else None,
        )

    @property
    def held(self) -> list[Shown]:
        return [each for each in self.hand if each.is_held]

    def pieces(self) -> list[str]:
        """The names of all that can be touched."""
        return [
            *(f"saw {self.number} {saw}" for saw, _ in self.saws),
            *(f"motor {self.number} {motor}" for motor, _ in self.motors),
            *(each.piece(self.number) for each in self.held),
        ]

    def red(self, saw: str) -> int:
        return dict(self.lengths)[saw]

    def saw_in_words(self, saw: str) -> Message:
        return Message("piece-saw", saw=saw, distance=self.red(saw) - dict(self.saws)[saw])

    def motor_in_words(self, motor: str) -> Message:
        return Message("piece-motor", motor=motor, off=int(dict(self.motors)[motor]))

    def in_words(self) -> list[Message]:
        """For those who cannot see it."""
        held = tuple(each.token for each in self.held)
        rolled = tuple(str(face) for face in self.dice if face)
        return [
            Message("described-hand", who=self.name, count=len(held), tokens=held),
            *(self.saw_in_words(saw) for saw, square in self.saws if square),
            Message("described-saws", moved=sum(square > 0 for _, square in self.saws)),
            *(self.motor_in_words(motor) for motor, off in self.motors if off),
            *([Message("described-dice", faces=rolled)] if rolled else []),
        ]


def in_the_spotlight(scene: Scene[Table]) -> int | None:
    """The seat at which something is happening."""
    if seats := [piece.split()[1] for piece in scene.pointed + scene.on_offer if " " in piece]:
        return int(seats[0])
    if scene.choice:
        seat = scene.choice.seat
        if scene.choice.prompt.key == "ask-last-six" and scene.picked:  # a rival's table
            return int(scene.picked[0].split()[1])
        gave = any(piece.startswith(f"token {seat} ") for piece in scene.picked)
        if gave and scene.choice.prompt.key == "ask-trade":  # what is wanted is in another hand
            return int(scene.choice.options[0][2])
        return seat
    return _seat_told_of(scene) if scene.entering is None else scene.entering


def _seat_told_of(scene: Scene[Table]) -> int | None:
    if scene.entry and scene.entry.message.key == "attack":
        return int(scene.state.names.index(scene.entry.message.args["other"]))
    return scene.entry.seat if scene.entry else None


def _mood(table: Table, seat: int) -> str:
    player, ending, red = table.players[seat], table.endings.get(seat), table.parts.red
    if ending in SURVIVED:
        return "happy"
    if ending in ("beheaded", "gears"):
        return "out"
    if player.resting:
        return "asleep"
    is_maimed = any(square == red[saw] for saw, square in player.saws.items())
    return "worried" if is_maimed or 2 * player.saws[HEAD] >= red[HEAD] else "calm"


def _lit(scene: Scene[Table], seat: int) -> frozenset[str]:
    if scene.entry is None or _seat_told_of(scene) != seat:
        return frozenset()
    args = scene.entry.message.args
    lit = {f"{kind} {args[kind]}" for kind in ("saw", "motor") if kind in args}
    rolled = len(scene.state.players[seat].rolls) > len(scene.before.players[seat].rolls)
    return frozenset(lit | {"die"} if rolled else lit)


def _pointed(scene: Scene[Table], seat: int) -> frozenset[str]:
    pieces = (piece.split() for piece in scene.pointed if piece.startswith(("saw ", "motor ")))
    return frozenset(f"{kind} {name}" for kind, whose, name in pieces if whose == str(seat))


def _laid_out(scene: Scene[Table], seat: int) -> tuple[Shown, ...]:
    """Tokens that have just left stay in their places as ghosts, while there is room."""
    now, before = Counter(scene.state.players[seat].hand), Counter(scene.before.players[seat].hand)
    on_show = now if now - before else now | before
    seen: Counter[str] = Counter()
    shown = []
    for token in in_order(on_show.elements())[: scene.state.house_rules.hand_size]:
        seen[token] += 1
        nth = seen[token]
        pointed = {f"hand {seat}", f"token {seat} {token} {nth}"} & {*scene.pointed}
        if _is_named(scene, seat, token, nth) or (pointed and nth <= now[token]):
            look = "acting" if nth <= now[token] else "scored"
        else:
            look = "gone" if nth > now[token] else "new" if nth > before[token] else "held"
        shown.append(Shown(token, nth, look))
    return tuple(shown)


def _is_named(scene: Scene[Table], seat: int, token: str, nth: int) -> bool:
    """Whether the current entry speaks of this token."""
    if scene.entry is None:
        return False
    args, own = scene.entry.message.args, scene.entry.seat == seat
    match scene.entry.message.key:
        case "set":
            return own and token in args["tokens"]
        case "saw-token":
            return own and (token, nth) == (SAW, args["nth"])
        case "clock":
            return own and (token, nth) == (CLOCK, args["nth"])
        case "easy-clocks":
            return token == CLOCK
        case "kept-stay":
            return token in (SAW, CLOCK)
        case "attach":
            return own and token in (args["colour"], ATTACHED[args["colour"]])
        case "attach-none":
            return own and token == JOKER
        case "trade-offer":
            asked = scene.state.names[seat] == args["other"]
            return nth == 1 and token in (args["given"] if own else args["taken"] if asked else ())
    return False
