"""Panic on the Table, put together for the screens."""

import json
from functools import cache
from pathlib import Path

from rulesengine.panic.box import BOX
from widgets.games.panic.at_table import AT_TABLE
from widgets.games.panic.board import board
from widgets.games.panic.exhibits import exhibit
from widgets.games.panic.paper import EXTRAS
from widgets.games.panic.pictures import cover, ending_emblem, picture
from widgets.games.panic.touch import guide, odds, piece_rule, preview, touch
from widgets.ui.game_view import GameView
from widgets.ui.words import GameText

SURVIVAL_FILE = Path(__file__).with_name("survival.json")  # written by scripts/survival.py


@cache
def _survival() -> dict[str, dict[str, float]]:
    return dict(json.loads(SURVIVAL_FILE.read_text(encoding="utf-8"))["players"])


VIEW = GameView(
    box=BOX,
    text=GameText(Path(__file__).with_name("text"), BOX),
    board=board,
    picture=picture,
    touch=touch,
    guide=guide,
    preview=preview,
    odds={"ask-swap": odds},
    piece_rule=piece_rule,
    cover=cover,
    table=AT_TABLE,
    exhibit=exhibit,
    ending_emblem=ending_emblem,
    survival=_survival,
    paper=EXTRAS,
    is_survival=True,
    experiments={
        "harder": ({}, {"jokers": False}, {"set_size": 4}, {"set_size": 5}, {"blackout": False}),
        "panic-rulings": ({}, {"refill_first": False}, {"kept_twice": False}),
        "panic-players": [{"players": count} for count in BOX.players],
    },
)
