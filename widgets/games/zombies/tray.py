"""What lies beside the map for a moment: the drawn tile, a fight's sum, dice, a played card."""

from rulesengine.zombies.town import CORRECTION, Roll, Town
from widgets.games.zombies import cards
from widgets.games.zombies.asking.aiming import Trading
from widgets.games.zombies.asking.base import Asking
from widgets.games.zombies.asking.laying import ROTATE, Laying
from widgets.games.zombies.geometry import TILE
from widgets.games.zombies.ground import whole_tile
from widgets.games.zombies.pieces import FIGURES, pawn
from widgets.ui import Child, Markup, Words, button, classes, el, joined
from widgets.ui.game_view import Scene
from widgets.ui.shapes import framed, shown_die

_RESULTS = ("kill", "shoot", "miss")


def tray(scene: Scene[Town], asking: Asking | None, words: Words) -> Markup:
    town = scene.state
    key, args = (scene.entry.message.key, scene.entry.message.args) if scene.entry else ("", {})
    if isinstance(asking, Trading):
        return cards.face_in(town, asking.on_offer, words)
    if roll := scene.before.turn.roll if key in _RESULTS else town.turn.roll:
        return _fight(scene, roll, args.get("spent", 0), words)
    if key.startswith("card-") or key == "item":
        return cards.face_in(town, args["card"], words)
    if town.turn.drawn:
        return _drawn_tile(town, town.turn.drawn, asking, words)
    if "pack" in args:
        return _drawn_tile(town, town.parts.tiles_of(args["pack"])[0].name, None, words)
    if "rolls" in args:
        dice = (
            el("span", framed(pawn(town.names, seat), 40), _die(face, scene.cursor))
            for seat, face in args["rolls"]
        )
        return el("div", dice, class_="dice")
    if "die" in args:
        needed = town.house_rules.to_take_off
        rolled = _term(_die(args["die"], scene.cursor), words.first("sum-die"))
        return _sum([rolled], words.first("sum-needed", needed=needed), args["die"] >= needed)
    return Markup()


def _drawn_tile(town: Town, name: str, asking: Asking | None, words: Words) -> Markup:
    turns = asking.turns if isinstance(asking, Laying) else 0
    picture = framed(whole_tile(town.parts.tiles[name], turns, words.first(f"name-{name}")), TILE)
    if isinstance(asking, Laying) and asking.can_rotate:
        label = words.plain("choose-rotate")
        picture = button("touch", picture, value=ROTATE, data_repeats=True, aria_label=label)
    return el("div", picture, el("b", words.first(f"name-{name}")), class_="drawn")


def _die(face: int, moment: object) -> Markup:
    return shown_die(face, class_="tumbles", data_key=moment)


def _fight(scene: Scene[Town], roll: Roll, spent: int, words: Words) -> Markup:
    town = scene.state
    assert town.active is not None
    # Only a new roll tumbles: the die keeps its key until the next chance event.
    terms = [_term(_die(roll.die, town.chances), words.first("sum-die"))]
    for name, amount in town.bonuses(town.active, roll):
        emblem = None if name == CORRECTION else cards.emblem(town.parts.cards[name])
        figure = joined(emblem, abs(amount))
        terms += [_sign("+" if amount > 0 else "\N{MINUS SIGN}")]
        terms += [_term(figure, words.first(f"name-{name}"))]
    if spent:
        figure = joined(framed(FIGURES["bullet"], 18), spent)
        terms += [_sign("+"), _term(figure, words.first("sum-bullets"))]
    total = town.total(town.active, roll) + spent
    terms += [_sign("="), _term(total, words.first("sum-total"))]
    return _sum(terms, words.first("sum-needed", needed=roll.needed), total >= roll.needed)


def _term(figure: Child, caption: str) -> Markup:
    return el("span", el("b", figure), el("small", caption), class_="term")


def _sign(sign: str) -> Markup:
    return el("b", sign, class_="sign")


def _sum(terms: list[Markup], needed: str, enough: bool) -> Markup:
    verdict = _term("\N{CHECK MARK}" if enough else "\N{BALLOT X}", needed)
    result = el("span", verdict, class_=classes("verdict", enough=enough))
    return el("div", terms, result, class_="sum")
