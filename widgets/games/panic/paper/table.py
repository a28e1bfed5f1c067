"""One player's sheet: the table, and below it the loose limbs, saws and motor tokens."""

from typing import NamedTuple

from rulesengine.panic.components import Components
from widgets.games.panic.paper.limbs import LIMBS, loose, trunk
from widgets.games.panic.pieces import PIECES, blade
from widgets.ui import Markup, el, joined
from widgets.ui.paper.drawing import WIDTH, cut_out, label, plan, small_die, space
from widgets.ui.paper.order import Order
from widgets.ui.paper.page import sheet
from widgets.ui.shapes import INK, RED, at, line

_WIDTH, _HEIGHT = WIDTH - 1, 200
_DUMMY_TOP = 32
_SQUARE, _SAW = 12.2, 11.2
_IN_A_ROW = 5  # a longer track turns a corner
_MOTOR_SPACE, _MOTOR_TOKEN, _MOTOR_PITCH = 17, 16, 44


class Track(NamedTuple):
    y: float
    side: int  # -1 is the left
    turn: int  # which way it goes at the corner: -1 is up
    caption: float = 12.5  # how far below it the die and the name are


_TRACKS = {
    "head": Track(57.5, -1, -1, caption=-12.5),
    "left-arm": Track(90, -1, -1),
    "right-arm": Track(90, 1, -1),
    "left-leg": Track(137, -1, 1),
    "right-leg": Track(137, 1, 1),
}


def table_sheet(order: Order, name: str) -> Markup:
    parts: Components = order.box.parts
    motors = (
        at(_MOTOR_PITCH * (n - len(parts.motors) / 2) + 12, 188.5, _motor(order, motor))
        for n, motor in enumerate(parts.motors)
    )
    board = at(
        _WIDTH / 2,
        0,
        at(0, _HEIGHT / 2, cut_out("table", _WIDTH, _HEIGHT)),
        at(0, _DUMMY_TOP, trunk()),
        (_track(order, saw, face) for face, saw in enumerate(parts.saws, 1)),
        motors,
        small_die(6, 26, 47, 9),
    )
    six = "guide-six-last" if order.options["mode"] == "last" else "guide-six"
    # Text that may need several lines is HTML, laid over the drawing.
    table = el(
        "div",
        plan(_WIDTH, _HEIGHT, board),
        el("p", el("small", order.say("paper-table.of")), el("bdi", name), class_="owner"),
        el("p", order.say(six), class_="six"),
        class_="board",
    )
    return sheet(order, "table", table, _loose_pieces(order))


def _track(order: Order, saw: str, face: int) -> Markup:
    red, limb, (y, side, turn, caption) = order.box.parts.red[saw], LIMBS[saw], _TRACKS[saw]
    inner = limb.x + side * (limb.width / 2 + 0.8)

    def spot(from_red: int) -> tuple[float, float]:
        along = min(from_red, _IN_A_ROW - 1)
        return inner + side * _SQUARE * (along + 0.5), y + turn * _SQUARE * (from_red - along)

    def square(from_red: int) -> Markup:
        if from_red == 0:
            cross = line("M-2.5-4 2.5 1M2.5-4-2.5 1", RED, 1.1)
            name = label(order.say("paper-table.red"), 0, 3.7, 2.7, font_weight="bold")
            return joined(space("saw", _SQUARE, _SQUARE, "#fbd9d4", edge=0.8), cross, name)
        if from_red == red:
            name = label(order.say("paper-table.base"), 0, 0, 3.2, font_weight="bold")
            return joined(space("saw", _SQUARE, _SQUARE), name)
        heading = 90 + 90 * side if from_red < _IN_A_ROW else -90 * turn
        arrow = line("M-1-2 1 0-1 2", INK, 0.5, transform=f"rotate({heading})")
        return joined(space("saw", _SQUARE, _SQUARE), arrow)

    name = order.say("limb-name", saw=saw)
    return el(
        "g",
        (at(*spot(n), square(n)) for n in range(red, -1, -1)),
        small_die(face, spot(0)[0], y + caption, 9),
        label(name, inner + side * 13, y + caption, 3.6, "start" if side > 0 else "end"),
        data_track=saw,
    )


def _motor(order: Order, motor: str) -> Markup:
    """With the die faces of the saws that it drives."""
    parts: Components = order.box.parts
    faces = [face for face, saw in enumerate(parts.saws, 1) if parts.motor_of.get(saw) == motor]
    spot = space("motor", _MOTOR_SPACE, _MOTOR_SPACE), PIECES["paper-bolt"]
    name = label(order.say("motor-name", motor=motor), -8.5, -11, 3.2, "start", font_weight="bold")
    dice = (small_die(die, 13.5 + n % 3 * 7, n // 3 * 7 - 5, 6.2) for n, die in enumerate(faces))
    return el("g", spot, name, dice, data_motor=motor)


def _loose_pieces(order: Order) -> Markup:
    """Two rows, with the arms and legs lying down."""
    parts: Components = order.box.parts
    head, arm, leg = LIMBS["head"], LIMBS["left-arm"], LIMBS["left-leg"]
    upper, lower = leg.width / 2, leg.width + 2 + arm.width / 2
    limbs_from = head.width + 4
    counters_from = limbs_from + 2 * leg.height + 4
    limbs = (
        at(limbs_from + leg.height * (n + 0.5), y, el("g", loose(name), transform="rotate(-90)"))
        for kind, y in (("leg", upper), ("arm", lower))
        for n, name in enumerate((f"left-{kind}", f"right-{kind}"))
    )
    off = label(order.say("paper-table.off"), 0, 5.3, 2.7, font_weight="bold")
    picture = at(0, -2, PIECES["paper-motor-token"], scale=0.26)
    token = cut_out("motor", _MOTOR_TOKEN, _MOTOR_TOKEN, picture, off)
    saw = cut_out("saw", _SAW, _SAW, at(0, 0, blade(), scale=0.32))
    motors = range(len(parts.motors))
    tokens = (at(counters_from + _MOTOR_TOKEN * (n + 0.5), upper, token) for n in motors)
    saws = (at(counters_from + _SAW * (n + 0.5), lower, saw) for n in range(len(parts.saws)))
    loose_head = at(head.width / 2, head.height / 2, loose("head"))
    return plan(_WIDTH, lower + arm.width / 2, loose_head, limbs, tokens, saws)
