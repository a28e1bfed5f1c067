"""A panel for each player: lives, bullets, cards and items."""

from functools import lru_cache
from typing import NamedTuple

from rulesengine.zombies.cards import Card
from rulesengine.zombies.town import SECRET, Town
from widgets.games.zombies.cards import emblem
from widgets.games.zombies.pieces import FIGURES, pawn
from widgets.ui import Child, Markup, Regions, Words, button, classes, el
from widgets.ui.game_view import Scene
from widgets.ui.shapes import framed

_ROOM_FOR_DETAIL = 4  # players; at a bigger table, only whoever's turn it is has it


class _Panel(NamedTuple):
    names: tuple[str, ...]
    seat: int
    is_bot: bool
    followed: bool  # its cards are real ones, which we know nothing of
    active: bool
    pointed: bool
    lives: float
    bullets: int
    stride: int
    driving: bool
    changed: tuple[bool, bool, bool]  # lives, bullets and hand, in the current entry
    hand: tuple[Card | None, ...]  # None for one that is covered
    items: tuple[Card, ...]


def panels(scene: Scene[Town], words: Words) -> Regions:
    town = scene.state
    cards, regions = town.parts.cards, {}
    for seat, (now, was) in enumerate(zip(town.players, scene.before.players, strict=True)):
        panel = _Panel(
            town.names,
            seat,
            is_bot=scene.settings.bots[seat] is not None,
            followed=scene.settings.followed,
            active=seat == town.active,
            pointed=f"panel {seat}" in scene.pointed,
            lives=now.lives,
            bullets=now.bullets,
            stride=now.stride,
            driving=now.vehicle is not None,
            changed=(now.lives != was.lives, now.bullets != was.bullets, now.hand != was.hand),
            hand=tuple(None if name == SECRET else cards[name] for name in now.hand),
            items=tuple(cards[name] for name in now.items),
        )
        regions[f"panel-{seat}"] = _panel(panel, words)
    return regions


@lru_cache(maxsize=64)
def _panel(panel: _Panel, words: Words) -> Markup:
    name = panel.names[panel.seat]
    lives, bullets, hand = panel.changed
    figures = (
        _figure(FIGURES["heart"], words.first("figure", value=panel.lives), lives),
        _figure(FIGURES["bullet"], panel.bullets, bullets),
        Markup() if panel.followed else _figure(FIGURES["card-back"], len(panel.hand), hand),
    )
    held = [
        *(_held(card, "in-hand", words) for card in panel.hand if card),
        *(_held(card, "on-table", words) for card in panel.items),
    ]
    if panel.stride:
        steps = words.first("stride", steps=f"{panel.stride:+}")
        held.append(el("span", steps, class_="held stride"))
    if panel.driving:
        held.append(el("span", words.first("driving"), class_="held stride"))
    facts = {"lives": panel.lives, "bullets": panel.bullets, "count": len(panel.hand)}
    label = "panel-followed" if panel.followed else "panel"
    detailed = panel.active or len(panel.names) <= _ROOM_FOR_DETAIL
    return button(
        "cards",
        framed(pawn(panel.names, panel.seat, panel.driving), 40),
        el("span", words(label, who=name, driving=int(panel.driving), **facts), class_="unseen"),
        el("b", name, aria_hidden=True),
        el("small", words.first("seat-bot" if panel.is_bot else "seat-person")),
        el("span", figures, class_="figures", aria_hidden=True),
        el("span", held, class_="holding") if held else None,
        value=panel.seat,
        class_=classes("panel", detailed=detailed, pointed=panel.pointed),
        aria_current=panel.active or None,
        data_follow=panel.active,
    )


def _figure(drawing: Markup, value: Child, changed: bool) -> Markup:
    return el("span", framed(drawing, 18), value, class_=classes(changed=changed) or None)


def _held(card: Card, where: str, words: Words) -> Markup:
    name = words.first(f"name-{card.name}")
    return el("span", emblem(card), el("span", name), class_=f"held {where}", title=name)
