"""Still pictures: a position for a notebook's stored output, the cover and the endings."""

from rulesengine.panic.rules.endings import SURVIVED
from rulesengine.panic.table import Table
from widgets.games.panic import bench, meter, pieces
from widgets.games.panic.dummy import dummy, head
from widgets.games.panic.pieces import DARK_SLATE, NIGHT, PIECES
from widgets.games.panic.seats import Seat
from widgets.ui import Markup, Words, el, joined
from widgets.ui.game_view import Scene
from widgets.ui.shapes import CREAM, GOLD, SLATE, at, cover_of, disc, framed, still

_GAP, _NAME, _HAND, _TOP = 12, 36, 60, 116
_CARD_HEIGHT = _NAME + bench.HEIGHT + _HAND
_TOKEN_PITCH = 58  # any closer, and they shrink


def picture(scene: Scene[Table], words: Words) -> Markup:
    table, seats = scene.state, len(scene.state.players)
    columns = 2 if seats in (2, 4) else 3
    width = max(columns * (bench.WIDTH + _GAP) + _GAP, meter.width(table))
    height = _TOP + -(-seats // columns) * (_CARD_HEIGHT + _GAP)
    cards = (
        at(
            _GAP + seat % columns * (bench.WIDTH + _GAP),
            _TOP + seat // columns * (_CARD_HEIGHT + _GAP),
            _card(Seat.of(scene, seat), words),
        )
        for seat in range(seats)
    )
    top = at((width - meter.width(table)) / 2, _GAP, meter.squares(table), meter.marker(scene))
    return still(width, height, DARK_SLATE, top, cards, width=round(width * 0.7))


def _card(seat: Seat, words: Words) -> Markup:
    heading = f"{seat.name} · {words.plain(seat.news)}" if seat.news else seat.name
    pitch = bench.WIDTH / (seat.hand_size + 1)
    tokens = (
        at(
            round(pitch * (place + 1)),
            _CARD_HEIGHT - _HAND / 2,
            None if look in ("held", "gone") else disc(26, DARK_SLATE, stroke=GOLD, stroke_width=3),
            pieces.token(token),
            opacity=0.3 if look == "gone" else None,
            scale=min(1, round(pitch / _TOKEN_PITCH, 2)),
        )
        for place, (token, _, look) in enumerate(seat.hand)
    )
    size = min(20, 520 // len(heading))
    name = el("text", heading, x=14, y=28, fill=CREAM, font_size=size, font_weight="bold")
    return joined(
        el("rect", width=bench.WIDTH, height=_CARD_HEIGHT, rx=14, fill=SLATE, class_="seat-ground"),
        el("g", name, class_="on-ground"),
        at(0, _NAME, bench.backdrop(seat), bench.moving_parts(seat, {}).values()),
        tokens,
    )


def cover() -> Markup:
    saws = ((70, 92, 2.3), (312, 232, 2.7), (84, 262, 1.6))
    tokens = ((288, 70, "red"), (330, 112, "red"), (276, 130, "joker"), (46, 180, "clock"))
    return cover_of(
        disc(132, DARK_SLATE, 190, 172),
        at(190, 22, dummy("worried"), scale=1.04),
        (at(x, y, el("g", pieces.blade(), class_="spins"), scale=size) for x, y, size in saws),
        (at(x, y, pieces.token(token)) for x, y, token in tokens),
    )


def ending_emblem(ending: str) -> Markup:
    marks = {
        "rescued": PIECES["badge"],
        "escaped": joined(disc(18, NIGHT), at(0, 0, PIECES["moon"], scale=1.2)),
        "gears": pieces.gears(),
        "beheaded": at(0, 0, pieces.blade(), scale=1.2),
    }
    mood = "happy" if ending in SURVIVED else "asleep" if ending == "unfinished" else "out"
    return framed(joined(at(-5, -5, head(mood)), at(18, 17, marks.get(ending), scale=0.7)), 66)
