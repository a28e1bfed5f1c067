"""Zombies!!!, put together for the screens."""

from pathlib import Path

from rulesengine.core import Choice, Message
from rulesengine.teaching.odds import Odds
from rulesengine.zombies.box import BOX
from rulesengine.zombies.odds import QUESTIONS, odds_at
from rulesengine.zombies.town import Town
from widgets.games.zombies import pictures
from widgets.games.zombies.appendix import appendix
from widgets.games.zombies.asking import asking, preview
from widgets.games.zombies.asking.aiming import CARD_PIECE
from widgets.games.zombies.asking.laying import ROTATE
from widgets.games.zombies.asking.walking import Walking
from widgets.games.zombies.at_table import AT_TABLE
from widgets.games.zombies.board import board
from widgets.games.zombies.cards import hand
from widgets.games.zombies.exhibits import exhibit
from widgets.games.zombies.geometry import square_of
from widgets.games.zombies.paper import EXTRAS
from widgets.ui.game_view import GameView, Scene
from widgets.ui.words import GameText


def _piece_rule(scene: Scene[Town], piece: str) -> str | None:
    town = scene.state
    square = square_of(piece)
    if CARD_PIECE.fullmatch(piece):
        return "zombies.cards-play"
    if square is None:
        return "zombies.tile-fit" if piece == ROTATE else None
    ground = town.city.ground(square)
    tile = town.city.tile_under(square) if ground else None
    special = (town.parts.foes[foe].rule for foe in town.zombies.get(square, ()))
    if rule := next(filter(None, special), None):
        return rule
    rules = {
        "zombies.tiles": piece.startswith("place") and ground is None,
        "zombies.fight": square in town.zombies,
        "zombies.counters": square in town.counters,
        "zombies.goal": tile and tile.design.escape,
        "zombies.terrain": ground != "street",
        "zombies.zones": tile and tile.design.connection,
    }
    return next((rule for rule, applies in rules.items() if applies), "zombies.move")


def _odds(scene: Scene[Town], choice: Choice) -> Odds:
    question = asking(scene, choice)
    goal = question.goal if isinstance(question, Walking) else None
    return odds_at(scene.settings, scene.state, choice, ("go", goal) if goal else None)


def _why_passed(town: Town, phase: str) -> Message | None:
    seat = town.active or 0
    full = phase == "cards" and len(town.players[seat].hand) >= town.house_rules.hand_size
    return Message("full-hand", who=town.names[seat]) if full else None


VIEW = GameView(
    box=BOX,
    text=GameText(Path(__file__).with_name("text"), BOX),
    board=board,
    picture=pictures.picture,
    touch=lambda scene, choice, piece: asking(scene, choice).touch(piece),
    guide=lambda scene, choice: asking(scene, choice).guide(),
    preview=preview,
    odds=dict.fromkeys(QUESTIONS, _odds),
    piece_rule=_piece_rule,
    cover=pictures.cover,
    table=AT_TABLE,
    exhibit=exhibit,
    ending_emblem=pictures.ending_emblem,
    ending_facts=pictures.how_it_ended,
    option_emblem=pictures.expansion_emblem,
    first_options={"quick": True},
    appendix=appendix,
    hand=hand,
    why_passed=_why_passed,
    paper=EXTRAS,
    is_survival=True,
    experiments={
        "zombies-rulings": ({}, {"gaps_first": False}),
        "zombies-players": [{"players": count, "quick": True} for count in (3, 6, 9, 12)],
    },
    usual_games={"careful": 50, "random": 10},  # random bots wander until the game is called off
)
