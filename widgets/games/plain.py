"""The view of a game that has no folder: its own drawing, or else its position's fields."""

import re
from collections.abc import Collection, Iterable, Iterator
from functools import cache, partial
from typing import Any, NamedTuple

from rulesengine import Game
from rulesengine.core import FACES, Box, Catalog, Choice, Message
from rulesengine.teaching.course import find_course
from rulesengine.teaching.plain import own_fields
from widgets.games import drawn
from widgets.ui import Markup, Regions, Words, classes, el, joined
from widgets.ui.game_view import Button, GameView, Guide, Scene, Touch
from widgets.ui.shapes import BOARD, CREAM, GOLD, INK, disc, framed, line, shown_die, still
from widgets.ui.words import SCREEN_TEXT

_NAMES = re.compile("title|opening|(rule|phase|ending|choose|field|option|sitter|origin)-")
_LONGEST, _LINE, _ENTRIES_FOR_A_COVER = 60, 30, 40


class _Fact(NamedTuple):
    seat: int | None
    label: str
    value: str
    changed: bool


def _facts(scene: Scene, words: Words) -> Iterator[_Fact]:
    """A list with an item for each seat belongs to the players. All else is on the table."""
    state = scene.state
    for name in own_fields(state):
        now, before = getattr(state, name), getattr(scene.before, name)
        label = words.first(f"field-{name}")
        if isinstance(now, list) and len(now) == len(state.names) == len(before):
            for seat, (value, was) in enumerate(zip(now, before, strict=True)):
                yield _Fact(seat, label, _spelt(value), value != was)
        else:
            yield _Fact(None, label, _spelt(now), now != before)


def _spelt(value: object) -> str:
    if isinstance(value, dict):
        value = [f"{key}: {item}" for key, item in value.items()]
    if isinstance(value, set):
        value = sorted(value, key=str)
    text = ", ".join(map(str, value)) if isinstance(value, list | tuple) else str(value)
    text = text if text and value is not None else "-"
    return text if len(text) <= _LONGEST else text[:_LONGEST] + "..."


def _faces(scene: Scene) -> list[int]:
    """The dice that the entry rolled."""
    rolled = scene.state.dice - scene.before.dice
    answers = scene.entry.answers if scene.entry and rolled else ()
    return [each for each in answers if each in FACES][-rolled:]


def _row(fact: _Fact) -> Markup:
    term = el("dt", fact.label), el("dd", fact.value)
    return el("div", term, class_="changed" if fact.changed else None)


def _board(scene: Scene, words: Words) -> Regions:
    drawing = drawn.board(scene, words) if scene.settings.box.draw else None
    facts, state = [] if drawing else list(_facts(scene, words)), scene.state
    active = scene.choice.seat if scene.choice else state.active

    def listed(seat: int | None) -> Markup:
        return el("dl", (_row(fact) for fact in facts if fact.seat == seat))

    seats = (
        el("section", el("h3", name), listed(seat), aria_current=seat == active or None)
        for seat, name in enumerate(state.names)
    )
    dice = (shown_die(face, class_="tumbles", data_key=scene.cursor) for face in _faces(scene))
    middle = el("div", el("div", dice, class_="rolled"), listed(None), class_="middle")
    parts = drawing, middle, el("div", seats, class_="around")
    return {"board": el("div", *parts, class_=classes("plain-board", with_drawing=drawing))}


def _picture(scene: Scene, words: Words) -> Markup:
    if scene.settings.box.draw:
        return drawn.picture(scene)
    facts = list(_facts(scene, words))
    rows = (
        [name, *(f"{fact.label}: {fact.value}" for fact in facts if fact.seat == seat)]
        for seat, name in [(None, ""), *enumerate(scene.state.names)]
    )
    texts = [" · ".join(filter(None, row)) for row in rows if any(row)]
    width, height = max(320, 40 + 10 * max(map(len, texts))), _LINE * (len(texts) + 1)
    lines = (el("text", text, x=20, y=_LINE * n + 6, fill=CREAM) for n, text in enumerate(texts, 1))
    return still(width, height, BOARD, lines, corner=14, width=width, font_size=17)


def _guide(scene: Scene, choice: Choice) -> Guide:
    """Every candidate has a piece or a button, so that one that the rules refuse can say why."""
    pieces = drawn.pieces(scene)
    unseen = [each for each in choice.candidates if drawn.piece_of(each) not in pieces]
    buttons = (
        Button(
            Message(f"choose-{verb}"),
            Touch((verb, *rest)),
            Message("as-is", text=_spelt(rest)) if rest else None,
        )
        for verb, *rest in unseen
    )
    how = "how-plain" if len(unseen) == len(choice.candidates) else "how-drawn"
    return Guide(Message(how), list(buttons))


def _emblem(winning: Collection[str], ending: str) -> Markup:
    won = ending in winning
    mark = line("M-13 1-4 10 14-10", INK, 6) if won else line("M-12 0H12", CREAM, 6)
    return framed(joined(disc(30, GOLD if won else "#3c505a"), mark), 66)


class _Over(Catalog):
    """A game's own words with the screens', and a stand-in for whatever a drawing would add.

    Its author cannot know the screens' keys. So where both have one, such as "end", the game's
    is for its messages and the names of its things, and the screens' is for their own labels.
    """

    def __init__(self, game: Catalog, *others: Catalog) -> None:
        super().__init__(SCREEN_TEXT.folder, game, SCREEN_TEXT, *others)
        self.lenient, self._game = True, game

    def _read(self, lang: str) -> dict[str, str]:
        return {}

    def say(self, lang: str, key: str, /, **args: Any) -> str:
        is_a_label = SCREEN_TEXT.has(lang, key) and not (_NAMES.match(key) or key.endswith(".why"))
        return SCREEN_TEXT.say(lang, key, **args) if is_a_label else super().say(lang, key, **args)

    def say_all(self, lang: str, sentences: Iterable[Message]) -> str:
        return " ".join(self._tell(lang, each) for each in sentences)

    def _tell(self, lang: str, message: Message) -> str:
        key, args = message.key, message.args
        is_the_games = self._game.has(lang, key) or not SCREEN_TEXT.arguments(key) <= args.keys()
        return (self._game if is_the_games else self).say(lang, key, **args)


def _cover(box: Box[Any]) -> Markup:
    """A moment from the middle of a game of bots."""
    if not box.draw:
        return Markup()
    game = Game(box, seed=1).go(_ENTRIES_FOR_A_COVER)
    return drawn.picture(Scene.of(game.go(game.cursor * 2 // 3), None))


def plain_view(box: Box[Any]) -> GameView:
    course = find_course(box)
    return GameView(
        box=box,
        text=_Over(box.text, course.text, course.material.text),
        board=_board,
        picture=_picture,
        guide=_guide,
        touch=drawn.touch,
        preview=lambda choice, action: ((), (drawn.piece_of(action),)),
        piece_rule=drawn.piece_rule,
        cover=cache(partial(_cover, box)),
        ending_emblem=partial(_emblem, box.winning),
        is_plain=True,
    )
