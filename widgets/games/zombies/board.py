"""The whole table, as the page shows it: the players' panels, and the map in its window.

The map is a stack of layers, and each tile has two of its own, so a step redraws very little.
"""

from functools import lru_cache

from rulesengine.zombies.city import City
from rulesengine.zombies.tiles import ORIGIN, Tile
from rulesengine.zombies.town import Town
from widgets.games.zombies import figures, roster
from widgets.games.zombies.asking import asking
from widgets.games.zombies.asking.base import Lit, lit_place, lit_square
from widgets.games.zombies.description import description, description_slots
from widgets.games.zombies.geometry import (
    SQUARE,
    TILE,
    Bounds,
    corners,
    layer,
    piece,
    spot_of,
    tile_xy,
    xy,
)
from widgets.games.zombies.ground import ground, sign
from widgets.games.zombies.marks import dusk, of_entry, with_pointers
from widgets.games.zombies.pieces import FIGURES
from widgets.games.zombies.tray import tray
from widgets.ui import Markup, Regions, Words, classes, el, joined, slot
from widgets.ui.camera import map_window, viewpoint
from widgets.ui.game_view import Scene
from widgets.ui.shapes import at, tile

_THE_GOAL = at(0, 0, FIGURES["helicopter"], scale=2)  # until there is a map to show


def board(scene: Scene[Town], words: Words) -> Regions:
    town = scene.state
    question = asking(scene, scene.choice) if scene.choice else None
    marks = with_pointers(question.marks(words) if question else of_entry(scene), scene)
    lit = question.lit() if question else [_on_offer(scene, name) for name in scene.on_offer]
    under_way = bool(question and scene.picked) and any(each.picked for each in lit)
    shown = list(marks.focus)
    if scene.is_question and town.phase == "tiles" and not (lit or scene.entry):
        shown += [corner for place in town.city.at for corner in corners(place)]  # every street end
    focus = Bounds.around(shown, 0.7) if shown else None
    detail = Bounds.around(marks.detail, 0.7) if marks.detail else None
    shade = dusk(town.city, [*map(_extent, lit)]) if question and question.dims and lit else None
    final = bool(lit) and (not question.previews if question else scene.settings.followed)
    moment = (scene.cursor, scene.choice and scene.choice.prompt.key)
    spots = figures.spots(scene)
    regions = {
        "board": _layout(len(town.names), words),
        "world": _world(len(town.city.tiles)),
        "lots": _empty_lots(town.city),
        "under": layer(marks.under),
        "signs": _signs(town.city, words),
        "pawns": layer(figures.pawns(scene) if town.city.tiles else _THE_GOAL),
        "over": layer(marks.over),
        "lit": layer(shade, (_lit(each, under_way, words) for each in lit), role="group"),
        "tray": tray(scene, question, words),
        "piles": _piles(town, scene.settings.followed, words),
        "viewpoint": viewpoint(bounds(town.city), focus, detail, moment, final),
        **roster.panels(scene, words),
        **description(town, spots, words),
    }
    for n, (each, on_it) in enumerate(spots.items()):
        regions[f"ground-{n}"], regions[f"crowd-{n}"] = _ground(each), _crowd(on_it)
    return regions


@lru_cache(maxsize=8)
def bounds(city: City) -> Bounds:
    return Bounds.around([each.centre for each in city.tiles] or [ORIGIN], 1.8)


@lru_cache(maxsize=8)
def _layout(seats: int, words: Words) -> Markup:
    panels = (slot(f"panel-{seat}") for seat in range(seats))
    return el(
        "div",
        el("div", panels, class_=classes("roster", "scroll", long=seats > 3)),
        map_window(words, slot("tray", class_="tray", data_covers=True)),
        slot("piles", class_="piles"),
        description_slots(words),
        class_="town",
        data_key="town",
    )


@lru_cache(maxsize=8)
def _world(tiles: int) -> Markup:
    grounds, crowds = ([f"{kind}-{n}" for n in range(tiles)] for kind in ("ground", "crowd"))
    names = ("lots", *grounds, "lit", "under", *crowds, "signs", "pawns", "over")
    return joined(slot(name, aria_hidden=name != "lit" or None) for name in names)


def _touchable(size: int, centre: tuple[int, int], name: str, **more: object) -> Markup:
    x, y = centre
    return tile(size, size, 6, "none", x, y, data_action="touch", data_value=name, **more)


@lru_cache(maxsize=8)
def _empty_lots(city: City) -> Markup:
    """Any place near the town can be touched, to learn why a tile or a pawn cannot go there."""
    steps = [(across, down) for across in (-1, 0, 1) for down in (-1, 0, 1)]
    near = {(x + across, y + down) for x, y in city.at or [ORIGIN] for across, down in steps}
    return layer(
        _touchable(TILE - 8, tile_xy(place), piece("place", place), class_="lot")
        for place in sorted(near - city.at.keys())
    )


def placed_ground(each: Tile) -> Markup:
    variety = 5 * each.place[0] + 11 * each.place[1]
    return at(*tile_xy(each.place), ground(each.design, each.turns, variety % 15))


def placed_signs(city: City, words: Words) -> Markup:
    return joined(
        at(*tile_xy(each.place), name)
        for each in city.tiles
        if (name := sign(each.design, each.turns, words.first(f"name-{each.name}")))
    )


@lru_cache(maxsize=8)
def _signs(city: City, words: Words) -> Markup:
    return layer(placed_signs(city, words))


@lru_cache(maxsize=256)
def _ground(each: Tile) -> Markup:
    squares = (_touchable(SQUARE, xy(square), piece("square", square)) for square in each.marks)
    return layer(placed_ground(each), squares)


@lru_cache(maxsize=256)
def _crowd(spots: tuple[figures.Spot, ...]) -> Markup:
    return layer(map(figures.crowd, spots))


def _on_offer(scene: Scene[Town], name: str) -> Lit:
    spot, picked = spot_of(name), name in scene.picked
    if name.startswith("place"):
        return lit_place(spot, picked)._replace(toggles=True)
    return lit_square(scene.state, spot, picked)._replace(toggles=True)


def _extent(lit: Lit) -> tuple[int, tuple[int, int]]:
    return (TILE, tile_xy(lit.spot)) if lit.kind == "place" else (SQUARE, xy(lit.spot))


def _lit(lit: Lit, under_way: bool, words: Words) -> Markup:
    """Once one is picked, the rest are no longer the choice, but something to pick instead."""
    name = piece(lit.kind, lit.spot)
    size, centre = _extent(lit)
    return _touchable(
        size - 5,
        centre,
        name,
        class_=classes("lit", lit.kind, risky=lit.risky, toggles=lit.toggles),
        role="button",
        tabindex=0,
        aria_label=words.plain(lit.label.key, **lit.label.args),
        aria_pressed=lit.picked or None,
        data_repeats=lit.toggles,
        data_choice=name if lit.picked or not under_way else None,
    )


def _piles(town: Town, followed: bool, words: Words) -> Markup:
    counts = {"tiles": town.tiles_left(), "cards": sum(map(len, town.decks.values()))}
    key = "piles-followed" if followed else "piles"
    return joined(words.first(key, decks=len(town.decks), **counts) if town.round else None)
