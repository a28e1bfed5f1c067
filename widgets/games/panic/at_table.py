"""Panic at a real table: entering tokens, correcting the board, and what each face does."""

from rulesengine.core import Settings
from rulesengine.panic.table import Table
from widgets.games.panic.pieces import PIECES, gears, token
from widgets.ui import Markup, Words, el, joined
from widgets.ui.game_view import Fix, GuideTurn, TableView
from widgets.ui.shapes import framed, shown_die


def _token(table: Table, name: str, words: Words) -> tuple[Markup, str]:
    return framed(token(name)), words.first(f"token-{name}")


def _corrections(table: Table, fix: Fix, words: Words) -> Markup:
    def saw_row(seat: int, saw: str) -> Markup:
        facts = {"who": table.names[seat], "saw": saw}
        back, forward = (words.plain(f"fix-saw.{way}", **facts) for way in ("back", "forward"))
        stepper = (
            fix(("saw", seat, saw, -1), "\N{MINUS SIGN}", aria_label=back),
            el("b", f"{table.players[seat].saws[saw]}/{table.parts.red[saw]}"),
            fix(("saw", seat, saw, 1), "+", aria_label=forward),
        )
        return el("li", words("fix-saw", saw=saw), el("span", stepper, class_="stepper"))

    def saws_of(seat: int) -> Markup:
        rows = (saw_row(seat, saw) for saw in table.parts.saws)
        return el("section", el("h3", table.names[seat]), el("ul", rows))

    where = words("fix-marker.where", badge=table.marker, gears=table.parts.gears - table.marker)
    marker = (
        fix(("marker", -1), framed(PIECES["badge"]), words("fix-marker.badge")),
        fix(("marker", 1), words("fix-marker.gears"), framed(gears())),
    )
    explained = el("h3", words("fix-marker")), el("p", where, class_="small prose")
    return joined(
        el("section", explained, el("div", marker, class_="actions")),
        el("div", map(saws_of, table.playing()), class_="fixes"),
    )


class _Faces:
    phase, state = "dice", None

    def __init__(self, settings: Settings) -> None:
        self._saws, self._mode = settings.box.parts.saws, settings.options["mode"]

    def follow(self, turn: GuideTurn) -> None:
        """It is the same for everyone."""

    def draw(self, words: Words) -> Markup:
        meanings = [words("fix-saw", saw=saw) for saw in self._saws]
        meanings.append(words("faces.six-to-attack" if self._mode == "last" else "faces.six"))
        rows = (
            el("li", shown_die(face, aria_label=words.plain("die-face", face=face)), meaning)
            for face, meaning in enumerate(meanings, 1)
        )
        return joined(el("h3", words("faces")), el("ul", rows, class_="meanings"))


AT_TABLE = TableView(outcome=_token, corrections=_corrections, helper=_Faces)
