"""The Ladder's drawing. Its pieces are "climb" and "leap"."""

from pathlib import Path

from rulesengine import Message
from tests.third_game.rules.box import BOX, TOP
from widgets.ui.game_view import GameView, Guide, Touch
from widgets.ui.markup import button, classes, el, svg
from widgets.ui.shapes import CREAM, GOLD, disc, line
from widgets.ui.words import GameText

PIECE_RULES = {"climb": "ladder.move", "leap": "ladder.leap"}


def picture(scene, words):
    rungs = (line(f"M0 {10 + 20 * n}h60", CREAM, 2) for n in range(TOP + 1))
    pawns = (
        disc(8, GOLD, 20 + 20 * seat, 10 + 20 * (TOP - rung))
        for seat, rung in enumerate(scene.state.rungs)
    )
    named = {"role": "img", "aria_label": words.plain("title")}
    return svg(60, 220, rungs, pawns, xmlns="http://www.w3.org/2000/svg", **named)


def board(scene, words):
    pieces = (
        button(
            "touch",
            words(f"piece-{piece}"),
            value=piece,
            class_=classes(pointed=piece in scene.pointed),
            data_choice=piece if scene.choice else None,
        )
        for piece in PIECE_RULES
    )
    return {"board": el("div", picture(scene, words), pieces, class_="ladder")}


VIEW = GameView(
    box=BOX,
    text=GameText(Path(__file__).with_name("text"), BOX),
    board=board,
    picture=picture,
    guide=lambda scene, choice: Guide(Message("how-move"), []),
    touch=lambda scene, choice, piece: Touch((piece,)),
    preview=lambda choice, action: ((), action),
    piece_rule=lambda scene, piece: PIECE_RULES.get(piece),
    experiments={"ladder-slippery": ({}, {"slippery": True})},
)
