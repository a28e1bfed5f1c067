"""Still pictures: a position for a notebook's stored output, the cover and the endings."""

from rulesengine.zombies.components import FACE_DOWN, STANDARD
from rulesengine.zombies.tiles import ZOMBIE, Tile
from rulesengine.zombies.town import Town
from widgets.games.zombies import figures
from widgets.games.zombies.board import bounds, placed_ground, placed_signs
from widgets.games.zombies.geometry import TILE
from widgets.games.zombies.ground import ground
from widgets.games.zombies.marks import of_entry, with_pointers
from widgets.games.zombies.pieces import ESCAPES, FIGURES, FOES, label, pawn
from widgets.ui import Markup, Words, el, joined
from widgets.ui.game_view import Scene
from widgets.ui.shapes import BOARD, CREAM, GOLD, at, cover_of, disc, framed, still

_PLAYER_WIDTH, _PLAYER_HEIGHT, _LEAST_WIDTH, _WIDEST = 200, 44, 620, 720
_SHOWPIECES = {
    "z2": ("base-crossroads", "infected"),
    "z3": ("mall-crossroads", ZOMBIE),
    "z4": ("woods", "dog"),
    "z5": ("campus-crossroads", ZOMBIE),
    "z6": ("subway-station", ZOMBIE),
}


def picture(scene: Scene[Town], words: Words) -> Markup:
    town = scene.state
    left, top, right, bottom = bounds(town.city)
    width = max(right - left, _LEAST_WIDTH)
    columns = int(width // _PLAYER_WIDTH)
    height = bottom - top + _PLAYER_HEIGHT * -(-len(town.names) // columns) + 8
    marks = with_pointers(of_entry(scene), scene)
    city = (
        map(placed_ground, town.city.tiles),
        marks.under,
        (figures.crowd(spot) for spots in figures.spots(scene).values() for spot in spots),
        placed_signs(town.city, words),
        figures.pawns(scene) if town.city.tiles else None,
        marks.over,
    )
    players = (
        at(
            32 + seat % columns * _PLAYER_WIDTH,
            bottom - top + _PLAYER_HEIGHT * (seat // columns + 0.5),
            _player(town, seat, words),
        )
        for seat in range(len(town.names))
    )
    centred = at((width - left - right) / 2, -top, *city)
    return still(width, height, BOARD, centred, players, width=round(min(width, _WIDEST)))


def _player(town: Town, seat: int, words: Words) -> Markup:
    player, name = town.players[seat], town.names[seat]
    counts = (
        (FIGURES["heart"], words.first("figure", value=player.lives)),
        (FIGURES["bullet"], str(player.bullets)),
        (FIGURES["card-back"], str(len(player.hand))),
    )
    written = (
        el("text", name, x=22, y=-4, fill=CREAM, font_size=min(15, 260 // len(name))),
        (
            at(30 + 44 * n, 10, drawing, label(count, 14, CREAM, x=19))
            for n, (drawing, count) in enumerate(counts)
        ),
    )
    return figures.pawn_of(town, seat) + el("g", *written, class_="on-ground")


def cover() -> Markup:
    layout = (
        ("hospital", (0, 0), 0),
        ("florist", (0, 1), 3),
        ("junction", (1, 1), 0),
        ("helipad", (1, 2), 0),
        ("toy-store", (0, 2), 0),
        ("bend", (1, 0), 3),
    )
    tiles = [Tile(STANDARD.tiles[name], place, turns) for name, place, turns in layout]
    spots = [((-1, -1), 1, FACE_DOWN), ((1, 0), 0, FACE_DOWN), ((0, 0), 1, None), ((2, 3), 1, None)]
    spots += [((4, 5), 1, None), ((2, 6), 1, None), ((-1, 2), 0, FACE_DOWN), ((3, 4), 1, None)]
    crowds = (figures.Spot(square, (ZOMBIE,) * count, chip) for square, count, chip in spots)
    town = joined(
        map(placed_ground, tiles),
        map(figures.crowd, crowds),
        at(0, 120, pawn(("A", "L"), 0)),
        at(0, 160, pawn(("A", "L"), 1)),
    )
    return cover_of(
        disc(46, GOLD, 300, 72),
        el("g", town, transform="translate(66 84) rotate(-5) scale(.78)"),
        at(290, 92, FIGURES["helicopter"], scale=2.2),
        at(298, 252, FIGURES["zombie"], scale=4.4),
    )


def how_it_ended(town: Town) -> dict[str, str]:
    last = town.city.tile_under(town.players[town.active or 0].square)
    return {"escape": last.design.escape or "helicopter"}


def ending_emblem(ending: str, escape: str) -> Markup:
    escaped = ending == "escaped"
    figure = at(0, 0, ESCAPES[escape], scale=0.86) if escaped else FIGURES["zombie"]
    return framed(joined(disc(32, "#0c6b66" if escaped else "#3c505a"), figure), 66)


def expansion_emblem(pack: str) -> Markup:
    """One of its tiles, with who lives there."""
    name, foe = _SHOWPIECES[pack]
    figure = at(14, 12, FOES[foe], scale=2.2)
    return framed(joined(ground(STANDARD.tiles[name], 0), figure), TILE)
