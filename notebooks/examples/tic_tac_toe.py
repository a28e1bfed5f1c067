"""Tic-tac-toe, written with public names alone. Try `pasoapaso --game tic_tac_toe.py`."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from rulesengine import Box, Choice, Message, Play, Refusal, Ruleset, State, Text, Told

ROWS, COLUMNS = ((1, 2, 3), (4, 5, 6), (7, 8, 9)), ((1, 4, 7), (2, 5, 8), (3, 6, 9))
DIAGONALS = ((1, 5, 9), (3, 5, 7))
MARKS = "XO"  # by seat


@dataclass(kw_only=True)
class Grid(State):
    crosses: set[int] = field(default_factory=set)  # squares count from 1, as a page is read
    noughts: set[int] = field(default_factory=set)
    line: tuple[int, ...] = ()  # the one that has won

    def squares_of(self, seat: int) -> set[int]:
        return self.noughts if seat else self.crosses


rules = Ruleset()


@rules.query("tictactoe.line")
def line_of(play: Play[Grid], seat: int) -> tuple[int, ...]:
    return first_line(play.state.squares_of(seat))


def first_line(squares: set[int]) -> tuple[int, ...]:
    return next((line for line in (*ROWS, *COLUMNS, *DIAGONALS) if squares >= {*line}), ())


@rules.step("tictactoe.mark")
def mark(play: Play[Grid], seat: int) -> Told:
    grid = play.state
    play.begin_turn(seat)

    def refusal(action: tuple[object, ...]) -> Refusal | None:
        match action:
            case ("mark", square) if square in grid.crosses | grid.noughts:
                return Refusal("tictactoe.mark", "taken", square=square)
        return None

    candidates = [("mark", square) for square in range(1, 10)]
    _, square = play.choose(seat, Message("ask", mark=MARKS[seat]), candidates, refusal)
    grid.squares_of(seat).add(square)
    play.then(win(seat), tie(), mark(1 - seat))
    return Told("marked", seat, mark=MARKS[seat], square=square)


@rules.step("tictactoe.line")
def win(play: Play[Grid], seat: int) -> Told | None:
    if not (line := line_of(play, seat)):
        return None
    play.state.line = line
    play.end({seat: "won", 1 - seat: "lost"})
    return Told("three", seat, squares=tuple(map(str, line)))


@rules.step("tictactoe.tie")
def tie(play: Play[Grid]) -> Told | None:
    if len(play.state.crosses | play.state.noughts) < 9:
        return None
    play.end({0: "tied", 1: "tied"})
    return Told("full")


def anywhere(grid: Grid, choice: Choice, luck: float) -> tuple[object, ...]:
    return choice.options[int(luck * len(choice.options))]


def alert(grid: Grid, choice: Choice, luck: float) -> tuple[object, ...]:
    """It wins if it can, blocks if it must, and otherwise plays anywhere."""
    for seat in (choice.seat, 1 - choice.seat):
        for action in choice.options:
            if first_line(grid.squares_of(seat) | {action[1]}):
                return action
    return anywhere(grid, choice, luck)


# A misreading is a layer over the rules. Practise plays it, and asks you to spot it.
bent = Ruleset()


@bent.wrap(line_of)
def any_three(inner: Callable[..., object], play: Play[Grid], seat: int) -> tuple[int, ...]:
    squares = sorted(play.state.squares_of(seat))
    return tuple(squares[:3]) if len(squares) >= 3 else ()


def centre(square: int) -> tuple[int, int]:
    return 50 + 100 * ((square - 1) % 3), 50 + 100 * ((square - 1) // 3)


def draw(grid: Grid) -> str:
    """`data-move` makes a square something to touch: it holds the words of its action."""
    cross = '<path d="M-24-24 24 24M24-24-24 24" stroke="#c2372c"/>'
    nought = '<circle r="27" stroke="#0c6b66"/>'
    squares = "".join(
        f'<g data-move="mark {n}" transform="translate{centre(n)}">'
        '<rect x="-46" y="-46" width="92" height="92" rx="12" fill="#fbf3e0"/>'
        f'<text x="-39" y="-29" font-size="15" fill="#4b5b63">{n}</text>'
        f"{cross * (n in grid.crosses)}{nought * (n in grid.noughts)}</g>"
        for n in range(1, 10)
    )
    points = " ".join("{},{}".format(*centre(square)) for square in grid.line)
    line = f'<polyline points="{points}" stroke="#e0a100"/>'
    style = 'fill="none" stroke-width="11" stroke-linecap="round"'
    return f'<svg viewBox="0 0 300 300" {style}>{squares}{line}</svg>'


ENGLISH = """
title = Tic-tac-toe
    .about = Take turns to mark a square, and be the first with three in a line.
    .credit = A traditional game, whose rules are in the public domain.
opening = Two players, nine squares, and three in a line to win.
phase-play = Marking
rule-mark = On your turn, put your mark on one empty square. X goes first.
    .title = Marking a square
rule-line = You win as soon as you have three marks in a row, a column or a diagonal.
    .title = Three in a line
rule-tie = If the grid is full and nobody has a line, the game is a tie.
    .title = A tie
ask = { $who }, where does your { $mark } go?
choose-mark = Mark square
taken = Square { $square } already has a mark.
marked = { $who } puts an { $mark } on square { $square }.
    .why = A turn is one mark on an empty square.
three = { $who } wins with squares { $squares }!
    .why = Three of your marks in a straight line win the game.
full = The grid is full, so it is a tie.
    .why = Nobody has a line, and there is nowhere left to mark.
ending-won = Won
ending-lost = Lost
ending-tied = Tied
sitter-alert = Alert bot
misreading-any-three = Winning with any three marks
    .truth = They have to be in one straight line.
"""
SPANISH = """
title = Tres en raya
    .about = Marca una casilla en cada turno y consigue tres en línea antes que tu rival.
    .credit = Un juego tradicional, cuyas reglas son de dominio público.
opening = Dos jugadores, nueve casillas y tres en línea para ganar.
phase-play = Marcar
rule-mark = En tu turno, pon tu marca en una casilla vacía. Empieza la X.
    .title = Marcar una casilla
rule-line = Ganas en cuanto tienes tres marcas en una fila, una columna o una diagonal.
    .title = Tres en línea
rule-tie = Si el tablero se llena y nadie tiene una línea, hay empate.
    .title = El empate
ask = { $who }, ¿dónde pones tu { $mark }?
choose-mark = Marcar la casilla
taken = La casilla { $square } ya tiene una marca.
marked = { $who } pone una { $mark } en la casilla { $square }.
    .why = En cada turno se marca una casilla vacía.
three = ¡{ $who } gana con las casillas { $squares }!
    .why = Tres marcas tuyas en línea recta ganan la partida.
full = El tablero está lleno, así que hay empate.
    .why = Nadie tiene una línea y ya no queda dónde marcar.
ending-won = Gana
ending-lost = Pierde
ending-tied = Empata
sitter-alert = Bot atento
misreading-any-three = Ganar con tres marcas cualesquiera
    .truth = Tienen que estar en línea recta.
"""

TIC_TAC_TOE = Box(
    name="tictactoe",
    players=range(2, 3),
    start=lambda names: Grid(names=names, agenda=[mark(0)]),
    base=rules,
    text=Text(en=ENGLISH, es=SPANISH),
    bots={"alert": alert, "random": anywhere},
    has_turns=True,
    draw=draw,
    course=Path(__file__).with_name("tic_tac_toe_lessons"),
    misreadings={"any-three": ("tictactoe.line", bent)},
)
