"""What holds in every position of Zombies!!!, worked out without the rules' own shortcuts."""

from collections import Counter

from rulesengine.zombies.components import STANDARD

WOODS = "z4"
CONNECTIONS = {"front-gate", "front-door", "bridge", "school-entrance"}
_TOWN_END = [(0, 1), (-1, 0), (0, -1), (1, 0)]  # of a connection, by its turns


def neighbours(spot):
    x, y = spot
    return [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]


def check_map(city):
    """Gives the squares where one can stand."""
    marks = {square: mark for tile in city.tiles for square, mark in tile.marks.items()}
    tile_of = {square: tile for tile in city.tiles for square in tile.marks}

    def zone(square):
        tile = tile_of[square]
        offset = square[0] - tile.centre[0], square[1] - tile.centre[1]
        town_end = tile.name in CONNECTIONS and offset == _TOWN_END[tile.turns]
        return "z1" if town_end else tile.design.zone

    def is_road(square):
        return marks[square] == "r" and (zone(square) != WOODS or tile_of[square].name == "bridge")

    def in_the_middle(here, there):
        return (here[0] % 3 == there[0] % 3 == 0) or (here[1] % 3 == there[1] % 3 == 0)

    def passable(here, there):
        pair = {marks[here], marks.get(there, ".")}
        if tile_of.get(there) is tile_of[here]:
            return "." not in pair and pair != {"r", "B"}
        return pair == {"r"} and (in_the_middle(here, there) or zone(here) == zone(there) == WOODS)

    for here in filter(is_road, marks):
        for there in neighbours(here):
            across = tile_of.get(there, tile_of[here]) is not tile_of[here]
            if across and in_the_middle(here, there):
                assert marks[there] == "r", "roads meet roads"
                assert zone(here) == zone(there), "zones meet only at a connection"
    reached, edge = set(), {(0, 0)}
    while edge:
        reached |= edge
        edge = {to for here in edge for to in neighbours(here) if passable(here, to)} - reached
    assert reached == {square for square, mark in marks.items() if mark != "."}
    return reached


def zombies_invariant(expansions=()):
    walkable = {}
    sizes = {"z1": 50} | dict.fromkeys(expansions, 10)
    foes = {"zombie", *({"z2": "infected", "z4": "dog"}.get(name) for name in expansions)}
    tiles = Counter({each.name: each.copies for pack in sizes for each in STANDARD.tiles_of(pack)})
    cards = {pack: {card.name: card.copies for card in STANDARD.cards_of(pack)} for pack in sizes}
    assert {pack: sum(printed.values()) for pack, printed in cards.items()} == sizes

    def check(town):
        if town.city not in walkable:
            walkable[town.city] = check_map(town.city)
        pawns = {player.square for player in town.players}
        assert {*pawns, *town.zombies, *town.counters} <= walkable[town.city]
        assert all(1 <= len(crowd) <= 2 and {*crowd} <= foes for crowd in town.zombies.values())
        for player in town.players:
            assert player.lives in [n / 2 for n in range(0, 11, 1 if WOODS in sizes else 2)]
            assert 0 <= player.bullets <= 10
            assert player.vehicle is None or "z2" in sizes
        held = Counter(card for player in town.players for card in player.hand + player.items)
        assert town.decks.keys() == sizes.keys() or not town.round
        for pack, deck in town.decks.items():
            counted = {n: held.get(n, 0) + deck.cards[n] + deck.discards[n] for n in deck.cards}
            assert counted == cards[pack]
            assert min(*deck.cards.values(), *deck.discards.values()) >= 0
        to_come = Counter(name for pile in town.piles.values() for name in pile.tiles())
        assert to_come + Counter(tile.name for tile in town.city.tiles) <= tiles
        assert all(copies >= 0 for pile in town.piles.values() for copies in pile.bag.values())
        face_down = sum(counter == "face-down" for counter in town.counters.values())
        assert face_down == sum(sum(bag.values()) for bag in town.face_down.values())

    return check
