"""Zombies!!! at a real table: entering tiles and counters, corrections, and what is counted."""

from rulesengine.core import Action, Settings
from rulesengine.zombies.components import BULLET, LIFE
from rulesengine.zombies.following import amounts_in_play, foes_in_play
from rulesengine.zombies.house_rules import HouseRules
from rulesengine.zombies.map_corrections import COUNTERS, ON_TILES, spare_tiles
from rulesengine.zombies.rules.turn import PHASES, WARM_UP
from rulesengine.zombies.tiles import Place, Square, place_of
from rulesengine.zombies.town import Town
from widgets.games.zombies.fight_helper import FightHelper, unpacked
from widgets.games.zombies.geometry import TILE, piece, square_of
from widgets.games.zombies.ground import ground
from widgets.games.zombies.pieces import FIGURES, FOES, pawn
from widgets.ui import Child, Markup, Words, el, joined
from widgets.ui.game_view import Fix, TableView, Tally
from widgets.ui.shapes import framed


def _outcome(town: Town, name: str, words: Words) -> tuple[Markup, str]:
    if name in (LIFE, BULLET):
        drawing = FIGURES["heart"] if name == LIFE else FIGURES["bullet"]
        return framed(drawing, 22), words.first(f"counter-is-{name}")
    return framed(ground(town.parts.tiles[name], 0), TILE), words.first(f"name-{name}")


def _corrections(town: Town, fix: Fix, words: Words) -> Markup:
    def row(stem: tuple[str | int, ...], figure: Child, who: str) -> Markup:
        key = f"fix-{stem[0]}"
        stepper = (
            fix((*stem, -1), "\N{MINUS SIGN}", aria_label=words.plain(f"{key}.fewer", who=who)),
            el("b", figure),
            fix((*stem, 1), "+", aria_label=words.plain(f"{key}.more", who=who)),
        )
        return el("li", words(key), el("span", stepper, class_="stepper"))

    def of_player(seat: int, who: str) -> Markup:
        player = town.players[seat]
        figures = {
            "lives": words.first("figure", value=player.lives),
            "half-life": "\N{VULGAR FRACTION ONE HALF}",
            "bullets": str(player.bullets),
            "steps": f"{player.stride:+}",
        }
        rows = (row((name, seat), figures[name], who) for name in amounts_in_play(town))
        heading = el("h3", framed(pawn(town.names, seat), 40), who)
        return el("section", heading, el("ul", rows), fix(("pawn", seat), words("fix-pawn")))

    roll, active, foes = town.turn.roll, town.active or 0, foes_in_play(town)
    fight = el("ul", row(("roll",), town.total(active, roll), town.names[active])) if roll else None
    zombies = [fix(("add", foe), framed(FOES[foe], 36), words("fix-add", foe=foe)) for foe in foes]
    zombies.append(fix(("remove",), words("fix-remove")))
    seats = [*range(active, len(town.names)), *range(active)]
    return joined(
        el("section", fight, el("div", zombies, class_="actions")),
        el("div", (of_player(seat, town.names[seat]) for seat in seats), class_="fixes"),
        _on_the_map(town, fix, words),
    )


def _on_the_map(town: Town, fix: Fix, words: Words) -> Markup:
    def tile(name: str) -> Markup:
        picture, label = _outcome(town, name, words)
        return fix(("tile", name), picture, el("small", label))

    counters = (fix(("counter", kind), words(f"fix-counter.{kind}")) for kind in COUNTERS)
    tiles = (fix((verb,), words(f"fix-tile.{verb}")) for verb in ("turn", "lift"))
    spare = el("div", map(tile, spare_tiles(town)), class_="outcomes many")
    others = el("details", el("summary", words("fix-tile.other")), spare)
    return joined(
        el("section", el("h3", words("fix-counter")), el("div", counters, class_="actions")),
        el(
            "section",
            el("h3", words("fix-tile")),
            el("div", tiles, class_="actions"),
            others if town.tiles_left() else None,
        ),
    )


def _piece_for(action: Action) -> str:
    return piece("place" if action[0] in ON_TILES else "square", action[-1])


def _target_of(stem: Action, name: str) -> Square | Place | None:
    square = square_of(name)
    return place_of(square) if square and stem[0] in ON_TILES else square


def _tallies(settings: Settings) -> tuple[Tally, ...]:
    step = 0.5 if "half-life" in amounts_in_play(unpacked(settings)) else 1
    rules: HouseRules = settings.box.house_rules
    return (
        Tally("lives", framed(FIGURES["heart"], 18), rules.start_lives, rules.most_lives, step),
        Tally("bullets", framed(FIGURES["bullet"], 18), rules.start_bullets, rules.most_bullets),
    )


AT_TABLE = TableView(
    outcome=_outcome,
    corrections=_corrections,
    helper=FightHelper,
    piece_for=_piece_for,
    target_of=_target_of,
    tallies=_tallies,
    phases_in=lambda round_: PHASES[:2] if round_ == WARM_UP else PHASES,
    passing_phase="tiles",
)
