"""The whole table, as the page shows it: the meter, a card for each player, the supply."""

from functools import cache, lru_cache

from rulesengine.core import Message
from rulesengine.panic.table import Table
from widgets.games.panic import bench, meter, pieces
from widgets.games.panic.seats import Seat, Shown, in_the_spotlight
from widgets.games.panic.touch import touch
from widgets.ui import Markup, Regions, Words, classes, el, joined, shapes, slot, svg
from widgets.ui.game_view import Scene

_ROOM_FOR_BOTH_LABELS = 0.18  # of the meter's width, between the badge and the blackout

Offers = tuple[tuple[str, str], ...]
"""The pieces that a touch may use, each as a "choice", "picked", or an "instead" of the picked."""
_MOST_IN_A_ROW = 6


def board(scene: Scene[Table], words: Words) -> Regions:
    seats = [Seat.of(scene, number) for number in range(len(scene.settings.bots))]
    regions = {**_meter(scene, words), **_supply(scene, words)}
    reaching = False  # for a saw or a motor, which on a phone needs a larger drawing
    for seat in seats:
        sitter = "seat-bot" if scene.settings.bots[seat.number] else "seat-person"
        offers = _offers(scene, seat)
        reaching |= any(not piece.startswith("token") for piece, _ in offers)
        regions |= _card(seat, sitter, offers, words)
    on_the_meter = not meter.spots(scene.state).keys().isdisjoint(scene.pointed)
    wanted = "reaching" if reaching else _phone_layout(scene, on_the_meter)
    names, hand_size = scene.state.names, scene.state.house_rules.hand_size
    # A pinned meter is in view wherever the table is, and a choice's pieces come before it.
    to_the_meter = on_the_meter and wanted != "with-meter" and not scene.choice
    layout = _layout(names, hand_size, in_the_spotlight(scene), to_the_meter, wanted)
    return regions | {"board": layout}


def _phone_layout(scene: Scene[Table], on_the_meter: bool) -> str:
    """A phone has room for one table. They shrink where several must be in view together."""
    if scene.on_offer:
        return ""
    kinds = [piece.split()[0] for piece in scene.pointed]
    moved = scene.state.marker != scene.before.marker
    if scene.is_question and not (scene.choice or moved):
        whose = {piece.split()[1] if " " in piece else "" for piece in scene.pointed}
        return "close-up" if len(whose) == 1 and "" not in whose else "overview"
    if {"saw", "motor"} & {*kinds}:
        return ""
    is_trade = scene.choice and scene.choice.prompt.key in ("ask-trade", "ask-accept")
    if is_trade or kinds.count("hand") > 1:
        return "comparing"
    return "with-meter" if (moved or on_the_meter) and not scene.choice else ""


@lru_cache(maxsize=16)
def _layout(
    names: tuple[str, ...], hand_size: int, spotlight: int | None, to_the_meter: bool, look: str
) -> Markup:
    cards = (
        el(
            "section",
            slot(f"name-{seat}", "header"),
            _layers(f"backdrop-{seat}", f"bench-{seat}"),
            slot(f"hand-{seat}", class_="hand"),
            class_="seat",
            aria_label=name,
            data_follow=seat == spotlight,
        )
        for seat, name in enumerate(names)
    )
    # A big hand takes two rows, so that a finger can still pick one token.
    rows = 1 if hand_size <= _MOST_IN_A_ROW else 2
    shape = f"--rows:{rows};--across:{-(-hand_size // rows)}"
    return joined(
        slot("meter", class_=f"meter {look}", data_pinned=True, data_follow=to_the_meter),
        el("div", cards, class_=f"seats {look}", data_seats=len(names), style=shape),
        slot("supply", class_="supply"),
    )


def _layers(still: str, moving: str) -> Markup:
    """Two regions, one over the other, so that a piece moves without redrawing what is under it."""
    return el("div", slot(still), slot(moving), class_="layers")


def _meter(scene: Scene[Table], words: Words) -> Regions:
    table = scene.state
    width = meter.width(table)
    label = words.plain("meter-label", badge=table.marker, gears=table.parts.gears - table.marker)
    along = meter.centre(table.parts.blackout) / width
    blackout = f"left:{along:.1%}"
    legend = el(
        "div",
        el("span", words("meter-badge") if along > _ROOM_FOR_BOTH_LABELS else None),
        el("span" if table.blackout else "s", words("meter-blackout"), class_="at", style=blackout),
        el("span", words("meter-gears")),
        class_="legend",
        aria_hidden=True,
    )
    return {
        "meter": joined(_layers("squares", "marker"), legend),
        "squares": svg(width, meter.HEIGHT, meter.squares(table), aria_hidden=True),
        "marker": svg(width, meter.HEIGHT, meter.marker(scene), role="img", aria_label=label),
    }


def _offers(scene: Scene[Table], seat: Seat) -> Offers:
    if scene.choice is None:
        own = (piece for piece in seat.pieces() if piece in scene.on_offer)
        return tuple((piece, "picked" if piece in scene.picked else "choice") for piece in own)
    offers = []
    for piece in seat.pieces():
        action, picked, _ = touch(scene, scene.choice, piece)
        if action and scene.choice.why_not(action) is None:
            goes_on = picked is None or len(picked) > len(scene.picked)
            offer = "choice" if goes_on else "picked" if piece in scene.picked else "instead"
            offers.append((piece, offer))
    return tuple(offers)


@lru_cache(maxsize=32)
def _card(seat: Seat, sitter: str, offers: Offers, words: Words) -> Regions:
    """A step seldom changes both the hand and the table, so each is drawn from its own part."""
    tag = el("span", words(seat.news or sitter), class_=classes("tag", news=seat.news))
    described = el("p", words.all(seat.in_words()), class_="unseen", data_description=True)
    return {
        f"name-{seat.number}": joined(el("h3", seat.name), tag, described),
        **_hand(seat.number, seat.hand, seat.hand_size, offers, words),
        **_table(seat._replace(hand=()), offers, words),
    }


@lru_cache(maxsize=32)
def _hand(seat: int, hand: tuple[Shown, ...], size: int, offers: Offers, words: Words) -> Regions:
    """Each kind's picture is a region, so it is not sent again with every hand."""
    offered = dict(offers)
    tokens = (_token(seat, each, offered.get(each.piece(seat)), words) for each in hand)
    pictures = {f"token-{each.token}": _token_picture(each.token) for each in hand}
    gaps = [el("div", class_="token empty")] * (size - len(hand))
    return pictures | {f"hand-{seat}": joined(tokens, gaps)}


@cache
def _token_picture(token: str) -> Markup:
    return shapes.framed(pieces.token(token))


@lru_cache(maxsize=256)
def _token(seat: int, shown: Shown, offer: str | None, words: Words) -> Markup:
    token, _, look = shown
    label = Message(f"thing-{token}", count=1)
    handle = dict(_handle(shown.piece(seat), label, offer, words) if shown.is_held else ())
    return slot(f"token-{token}", class_=f"token {look}", data_key=f"{token} {look}", **handle)


@lru_cache(maxsize=32)
def _table(seat: Seat, offers: Offers, words: Words) -> Regions:
    offered, size = dict(offers), (bench.WIDTH, bench.HEIGHT)
    labels = {f"saw {seat.number} {saw}": seat.saw_in_words(saw) for saw, _ in seat.saws}
    labels |= {f"motor {seat.number} {each}": seat.motor_in_words(each) for each, _ in seat.motors}
    handles = {at: _handle(at, label, offered.get(at), words) for at, label in labels.items()}
    parts = bench.moving_parts(seat, handles)
    return parts | {
        f"backdrop-{seat.number}": svg(*size, bench.backdrop(seat), aria_hidden=True),
        f"bench-{seat.number}": svg(*size, (slot(name, "g") for name in parts)),
    }


def _handle(piece: str, label: Message, offer: str | None, words: Words) -> bench.Attributes:
    """Any piece can be touched, to learn why not. Only those that do something take the focus."""
    return (
        ("role", "button"),
        ("tabindex", 0 if offer else None),
        ("aria_label", words.plain(label.key, **label.args)),
        ("aria_pressed", offer == "picked" or None),
        ("data_action", "touch"),
        ("data_value", piece),
        ("data_choice", piece if offer == "choice" else None),
    )


def _supply(scene: Scene[Table], words: Words) -> Regions:
    table, before, entry = scene.state, scene.before, scene.entry
    roller = entry.seat if entry and entry.message.key in ("roll", "roll-six") else None
    face = None if roller is None else next(reversed(table.players[roller].rolls), None)
    pile_matters = table.pile != before.pile or "pile" in scene.pointed
    die = slot("heap-die", class_="tumbles" if face else "idle", data_key=face and scene.cursor)

    def heap(name: str, drawing: Markup, figure: int | str, changed: object) -> Markup:
        label = words(f"supply-{name}")
        return el("div", drawing, label, el("b", figure), class_=classes("heap", changed=changed))

    discarded = table.discards != before.discards
    return _heap_pictures(face or 6) | {
        "supply": joined(
            heap("pile", slot("heap-pile"), sum(table.pile.values()), pile_matters),
            heap("discards", slot("heap-discards"), sum(table.discards.values()), discarded),
            heap("die", die, face or "-", face),
        )
    }


@cache
def _heap_pictures(face: int) -> Regions:
    """Regions of their own, since the figures beside them change at nearly every step."""
    heaps = {f"heap-{name}": shapes.framed(pieces.PIECES[name]) for name in ("pile", "discards")}
    return heaps | {"heap-die": shapes.framed(shapes.die(face), 28)}
