"""Panic at a real table: entering tokens, correcting the board, and what each face does."""

from rulesengine.core import Action, Settings
from rulesengine.panic.following import held_as
from rulesengine.panic.table import Table
from widgets.games.panic.pieces import PIECES, gears, token
from widgets.ui import Child, Markup, Words, el, joined
from widgets.ui.game_view import Fix, Helper, TableView
from widgets.ui.shapes import framed, shown_die


def _token(table: Table, name: str, words: Words) -> tuple[Markup, str]:
    return framed(token(name)), words.first(f"token-{name}")


def _corrections(table: Table, fix: Fix, words: Words) -> Markup:
    def row(stem: Action, label: Child, figure: Child, less: str, more: str) -> Markup:
        stepper = (
            fix((*stem, -1), "\N{MINUS SIGN}", aria_label=less),
            el("b", figure),
            fix((*stem, 1), "+", aria_label=more),
        )
        return el("li", label, el("span", stepper, class_="stepper"))

    def saw_row(seat: int, saw: str) -> Markup:
        facts = {"who": table.names[seat], "saw": saw}
        ways = (words.plain(f"fix-saw.{way}", **facts) for way in ("back", "forward"))
        square = f"{table.players[seat].saws[saw]}/{table.parts.red[saw]}"
        return row(("saw", seat, saw), words("fix-saw", saw=saw), square, *ways)

    def token_row(seat: int, name: str) -> Markup:
        facts = {"who": table.names[seat], "tokens": (name,)}
        ways = (words.plain(f"fix-tokens.{way}", **facts) for way in ("fewer", "more"))
        label = el("span", _token(table, name, words), class_="kind")
        return row(("token", seat, name), label, len(held_as(table, seat, name)), *ways)

    def motor(seat: int, name: str) -> Markup:
        off = int(name in table.players[seat].motors_off)
        return fix(("motor", seat, name), words("piece-motor", motor=name, off=off))

    def of_player(seat: int) -> Markup:
        tokens = el("ul", (token_row(seat, name) for name in table.parts.tokens))
        motors = el("div", (motor(seat, name) for name in table.parts.motors), class_="actions")
        return el(
            "section",
            el("h3", table.names[seat]),
            el("ul", (saw_row(seat, saw) for saw in table.parts.saws)),
            (
                el("details", el("summary", words(key)), part, data_stays_open=True)
                for key, part in (("fix-tokens", tokens), ("fix-motors", motors))
            ),
        )

    where = words("fix-marker.where", badge=table.marker, gears=table.parts.gears - table.marker)
    marker = (
        fix(("marker", -1), framed(PIECES["badge"]), words("fix-marker.badge")),
        fix(("marker", 1), words("fix-marker.gears"), framed(gears())),
    )
    explained = el("h3", words("fix-marker")), el("p", where, class_="small prose")
    return joined(
        el("section", explained, el("div", marker, class_="actions")),
        el("div", map(of_player, table.playing()), class_="fixes"),
    )


class _Faces(Helper):
    phase, state = "dice", None

    def __init__(self, settings: Settings) -> None:
        self._saws, self._mode = settings.box.parts.saws, settings.options["mode"]

    def draw(self, words: Words) -> Markup:
        meanings = [words("fix-saw", saw=saw) for saw in self._saws]
        meanings.append(words("faces.six-to-attack" if self._mode == "last" else "faces.six"))
        rows = (
            el("li", shown_die(face, aria_label=words.plain("die-face", face=face)), meaning)
            for face, meaning in enumerate(meanings, 1)
        )
        return joined(el("h3", words("faces")), el("ul", rows, class_="meanings"))


AT_TABLE = TableView(outcome=_token, corrections=_corrections, helper=_Faces)
