"""The whole table, as the page shows it: the meter, a card for each player, the supply."""

from functools import partial

from markupsafe import Markup

from rulesengine.panic.table import Table
from rulesengine.panic.tokens import HAND_SIZE
from widgets.art import Scene
from widgets.markup import Parts, classes, el, joined, slot, svg
from widgets.panic import bench, meter, pieces
from widgets.panic.hands import laid_out
from widgets.panic.touch import touch
from widgets.words import Words


def board(scene: Scene, words: Words) -> Parts:
    seats = range(len(scene.state.players))
    columns = len(seats) if len(seats) <= 4 else 3
    layout = joined(
        slot("meter", class_="meter", data_pinned=True),
        el(
            "div",
            (slot(f"seat-{seat}") for seat in seats),
            class_="seats",
            style=f"--columns:{columns}",
        ),
        slot("supply", class_="supply"),
    )
    cards = {f"seat-{seat}": _card(scene, seat, words) for seat in seats}
    return {
        "board": layout,
        "meter": _meter(scene, words),
        **cards,
        "supply": _supply(scene, words),
    }


def icon(drawing: Markup, size: int = 48) -> Markup:
    return svg(size, size, pieces.at(size / 2, size / 2, drawing), aria_hidden=True)


def _meter(scene: Scene, words: Words) -> Markup:
    table: Table = scene.state
    label = words.plain("meter-label", badge=table.marker, gears=table.parts.gears - table.marker)
    drawing = svg(
        meter.width(scene), meter.HEIGHT, meter.meter(scene), role="img", aria_label=label
    )
    blackout = f"left:{100 * meter.centre(table.parts.blackout) / meter.width(scene):.1f}%"
    legend = el(
        "div",
        el("span", words("meter-badge")),
        el("span" if table.blackout else "s", words("meter-blackout"), class_="at", style=blackout),
        el("span", words("meter-gears")),
        class_="legend",
        aria_hidden=True,
    )
    return joined(drawing, legend)


def status(scene: Scene, seat: int) -> str | None:
    """The key of the word that stands beside a player's name."""
    if seat in scene.state.endings:
        return f"ending-{scene.state.endings[seat]}"
    return "seat-resting" if scene.state.players[seat].resting else None


def _card(scene: Scene, seat: int, words: Words) -> Markup:
    table: Table = scene.state
    handle = partial(_handle, scene, words)
    news = status(scene, seat)
    tag = words(news or ("seat-bot" if scene.bots[seat] else "seat-person"))
    tokens = [
        el(
            "div",
            icon(pieces.token(token)),
            class_=f"token {look}",
            data_key=f"{token} {look}",
            **(
                {"aria_hidden": True}
                if look in ("gone", "scored")
                else handle(f"token {seat} {token} {nth}")
            ),
        )
        for token, nth, look in laid_out(scene, seat)
    ]
    return el(
        "section",
        el(
            "header", el("h3", table.names[seat]), el("span", tag, class_=classes("tag", news=news))
        ),
        svg(bench.WIDTH, bench.HEIGHT, bench.bench(scene, seat, handle), class_="bench"),
        el(
            "div",
            tokens,
            [el("div", class_="token empty")] * (HAND_SIZE - len(tokens)),
            class_="hand",
        ),
        class_="seat",
        aria_label=table.names[seat],
        data_follow=_in_the_spotlight(scene) == seat,
    )


def _in_the_spotlight(scene: Scene) -> int | None:
    if scene.choice:
        return scene.choice.seat
    if scene.entry and scene.entry.message.key == "attack":
        return int(scene.state.names.index(scene.entry.message.args["other"]))
    return scene.entry.seat if scene.entry else None


def _handle(scene: Scene, words: Words, piece: str) -> dict[str, object]:
    """Any piece can be touched, to learn why not. Only those that do something take the focus."""
    picked, legal, advances = piece in scene.picked, False, False
    if scene.choice:
        action, selection = touch(scene, scene.choice, piece)
        legal = scene.choice.why_not(action) is None
        advances = legal and (selection is None or len(selection) > len(scene.picked))
    return {
        "role": "button",
        "tabindex": 0 if legal else None,
        "aria_label": _label(scene.state, words, piece),
        "aria_pressed": True if picked else None,
        "data_action": "touch",
        "data_value": piece,
        "data_choice": piece if advances else None,
    }


def _label(table: Table, words: Words, piece: str) -> str:
    kind, seat, name = piece.split()[:3]
    player = table.players[int(seat)]
    if kind == "saw":
        return words.plain("piece-saw", saw=name, distance=table.parts.red - player.saws[name])
    if kind == "motor":
        return words.plain("piece-motor", motor=name, off=int(name in player.motors_off))
    return words.plain(f"thing-{name}", count=1)


def _supply(scene: Scene, words: Words) -> Markup:
    table: Table = scene.state
    face = (
        scene.entry.answers[0]
        if scene.entry and scene.entry.message.key in ("roll", "roll-six")
        else None
    )

    def heap(key: str, bag: dict[str, int], before: dict[str, int]) -> Markup:
        drawing = icon(pieces.pile(face_down=bag is table.pile))
        changed = classes("heap", changed=bag != before)
        return el("div", drawing, words(key), el("b", sum(bag.values())), class_=changed)

    die = el(
        "div",
        icon(pieces.die(face or 6), 28),
        class_="tumbles" if face else "idle",
        data_key=face and scene.cursor,
    )
    return joined(
        heap("supply-pile", table.pile, scene.before.pile),
        heap("supply-discards", table.discards, scene.before.discards),
        el(
            "div",
            die,
            words("supply-die"),
            el("b", face or "-"),
            class_=classes("heap", changed=face),
        ),
    )
