"""The board of a game that draws itself with `Box.draw`, and the pieces on it to touch."""

import re
from collections.abc import Iterator
from copy import copy
from xml.etree import ElementTree

from rulesengine.core import Action, Choice
from rulesengine.core.settings import read_number
from widgets.ui import Markup, Words, classes, el
from widgets.ui.game_view import Scene, Touch
from widgets.ui.shapes import BOARD
from widgets.ui.words import ScreenError

_MOVE = "data-move"
_SVG = "http://www.w3.org/2000/svg"
# `draw` gets names with private characters in place of these, so that a name is never markup.
_MARKUP = "<>&\"'"
_PRIVATE = "".join(chr(0xF0000 + n) for n in range(len(_MARKUP)))
_DISGUISE, _RESTORE = str.maketrans(_MARKUP, _PRIVATE), str.maketrans(_PRIVATE, _MARKUP)


def piece_of(action: Action) -> str:
    """Its words and numbers: ("move", (2, 0)) is "move 2 0"."""
    return " ".join(piece_of(each) if isinstance(each, tuple) else str(each) for each in action)


def touch(scene: Scene, choice: Choice, piece: str) -> Touch:
    """One that is no candidate goes to the rules too, in case they can say why not."""
    named = (action for action in choice.candidates if piece_of(action) == piece)
    action = next(named, tuple(map(read_number, piece.split())))
    refusal = choice.why_not(action)
    return Touch(None if refusal and refusal.key == "refuse-action" else action)


def pieces(scene: Scene) -> set[str]:
    return {piece for piece, _ in _touchable(_drawing(scene))} if scene.settings.box.draw else set()


def piece_rule(scene: Scene, piece: str) -> str | None:
    """The rule that is asking, or else the game's first."""
    if piece not in pieces(scene):
        return None
    return scene.choice.rule if scene.choice else next(iter(scene.settings.box.rules))


def board(scene: Scene, words: Words) -> Markup:
    drawing = _drawing(scene)
    legal = {*map(piece_of, scene.choice.options)} if scene.choice else set()
    for piece, element in _touchable(drawing):
        verb, _, rest = piece.partition(" ")
        look = classes(element.get("class", ""), "piece", pointed=piece in scene.pointed)
        element.attrib |= {"class": look.strip(), "data-action": "touch", "data-value": piece}
        if piece in legal:
            label = element.get("aria-label") or f"{words.plain(f'choose-{verb}')} {rest}"
            element.attrib |= {"role": "button", "tabindex": "0", "aria-label": label.strip()}
            element.set("data-choice", piece)
        else:
            element.attrib.pop("aria-label", None)  # only a control may have one
    return el("div", _markup(drawing), class_="drawn-board")


def picture(scene: Scene) -> Markup:
    drawing = _drawing(scene)
    backdrop = f"background:{BOARD};border:10px solid {BOARD};border-radius:14px"
    backdrop += ";box-sizing:border-box"
    drawing.attrib = {"width": "320", "style": backdrop} | drawing.attrib
    return _markup(drawing)


def _drawing(scene: Scene) -> ElementTree.Element:
    state, draw = copy(scene.state), scene.settings.box.draw
    assert draw
    state.names = tuple(name.translate(_DISGUISE) for name in state.names)
    try:
        root = ElementTree.fromstring(draw(state).strip())
    except (ElementTree.ParseError, AttributeError) as error:
        raise ScreenError("error-drawing", cause=str(error)) from None
    for element in root.iter():
        element.tag = element.tag.removeprefix(f"{{{_SVG}}}")
        element.attrib = {name: each.translate(_RESTORE) for name, each in element.items()}
        element.text = element.text and element.text.translate(_RESTORE)
        element.tail = element.tail and element.tail.translate(_RESTORE)
    if root.tag != "svg":
        raise ScreenError("error-drawing", cause=f"<{root.tag}>")
    size = [re.sub("px$", "", root.get(side, "300")) for side in ("width", "height")]
    root.attrib = {"viewBox": "0 0 {} {}".format(*size), **root.attrib, "xmlns": _SVG}
    return root


def _touchable(drawing: ElementTree.Element) -> Iterator[tuple[str, ElementTree.Element]]:
    for element in drawing.iter():
        if move := element.get(_MOVE):
            yield " ".join(move.split()), element


def _markup(drawing: ElementTree.Element) -> Markup:
    return Markup(ElementTree.tostring(drawing, encoding="unicode"))
