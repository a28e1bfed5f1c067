"""From a lesson's small position to a game that can be won."""

from collections import Counter

from rulesengine.game import Game
from rulesengine.zombies.town import Pile, Town


def make_whole(game: Game) -> Game:
    """Unless a way out is down, every tile that is not in play goes back in its pile."""
    town: Town = game.state
    if town.city.ways_out or not town.round:
        return game
    used = Counter(tile.name for tile in town.city.tiles) + Counter([town.turn.drawn])
    town.piles = {zone: Pile() for zone in town.piles}
    for design in (design for pack in town.decks for design in town.parts.tiles_of(pack)):
        town.piles[design.pile].bag[design.name] = max(0, design.copies - used[design.name])
    return game.from_position(town)
