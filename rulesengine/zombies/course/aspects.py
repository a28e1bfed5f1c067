"""What a goal or an answer can say of a position, and what a learner can be asked to touch."""

from copy import copy

from rulesengine.core import Choice, Message, Refusal
from rulesengine.game import Game
from rulesengine.teaching.course import Aspects, Targets, drawn_by
from rulesengine.zombies.components import FACE_DOWN
from rulesengine.zombies.course.placing import spelt
from rulesengine.zombies.rules.fitting import misfit
from rulesengine.zombies.tiles import CITY, ORIGIN, TURNS, Place, Tile
from rulesengine.zombies.town import Town

_BEYOND_REACH = 2  # squares further than a pawn can walk, which are on offer too


def aspects(game: Game) -> Aspects:
    town: Town = game.state
    ask, mover = game.ask, town.names[0]
    moving = isinstance(ask, Choice) and ask.prompt.key == "ask-move" and ask.seat == 0
    foes = [foe for crowd in town.zombies.values() for foe in crowd]
    openings = town.city.openings.get(CITY, {}).values()
    values = {
        "zombies": len(foes),
        "infected": foes.count("infected"),
        "dogs": foes.count("dog"),
        "zombies-inside": sum(town.crowd(at) for at in town.zombies if town.city.building(at)),
        "biggest-crowd": max(map(town.crowd, town.zombies), default=0),
        "openings": len(openings),
        "gaps": sum(border.is_gap for border in openings),
        "deck": len(town.decks[CITY]),
        "discards": sum(town.decks[CITY].discards.values()),
        "counters": len(town.counters),
        "face-down": sum(counter == FACE_DOWN for counter in town.counters.values()),
        "tiles": len(town.city.tiles),
        "pile": town.tiles_left(),
        "walked": town.turn.walked,
        "steps": ask.prompt.args["left"] if moving and isinstance(ask, Choice) else 0,
    }
    aspects = {
        name: Message(f"aspect-{name}", who=mover, value=each) for name, each in values.items()
    }
    for seat in range(len(town.players)):
        aspects |= _players_aspects(game, seat)
    return aspects


def _players_aspects(game: Game, seat: int) -> Aspects:
    town: Town = game.state
    player, who = town.players[seat], town.names[seat]
    distances = town.city.distances(player.square) if town.city.tiles else {}
    near = sorted(distances[square] for square, foes in town.zombies.items() for _ in foes)
    values = {
        "lives": player.lives,
        "bullets": player.bullets,
        "cards": len(player.hand),
        "drawn": drawn_by(game, seat, "draw-cards"),
        "items": len(player.items),
        "jeep": int(player.vehicle is not None),
        "ending": town.endings.get(seat, "none"),
        "crowd": town.crowd(player.square),
        "away": distances.get(ORIGIN, 0),
        "way-out": min((distances[tile.centre] for tile in town.city.ways_out), default=-1),
        "indoors": int(town.city.ground(player.square) == "building"),
        "square": spelt(player.square),
        "distances": tuple(map(str, near)),
    }
    return {f"{key} {seat}": Message(f"aspect-{key}", who=who, value=values[key]) for key in values}


def targets(game: Game) -> Targets:
    """Places for the drawn tile, squares to walk or flee to, or the zombies that will move."""
    town: Town = game.state
    ask = game.ask
    if not isinstance(ask, Choice):
        return _chasers(game) if town.phase == "zombies" else {}
    here = town.players[ask.seat].square
    match ask.prompt.key:
        case "ask-lay":
            places = town.city.borders.keys() - town.city.at.keys()
            return {f"place {x} {y}": _why_not_at(town, ask, (x, y)) for x, y in sorted(places)}
        case "ask-move":
            reach = ask.prompt.args["left"] + _BEYOND_REACH
            apart = {at: abs(at[0] - here[0]) + abs(at[1] - here[1]) for at in town.city.links}
            near = (at for at, distance in apart.items() if 0 < distance <= reach)
            return {f"square {x} {y}": ask.why_not(("go", (x, y))) for x, y in near}
        case "ask-flee":
            around = town.city.within(here, 2)[1:]
            return {f"square {x} {y}": ask.why_not(("flee", (x, y))) for x, y in around}
    return {}


def _why_not_at(town: Town, choice: Choice, place: Place) -> Refusal | None:
    """Whichever way it is turned. A way round that fits has the reason that teaches most."""
    refusals = {turns: choice.why_not(("lay", place, turns)) for turns in TURNS}
    if None in refusals.values():
        return None
    fitting = [turns for turns in TURNS if not misfit(town, Tile(town.drawn_tile(), place, turns))]
    if fitting:
        return refusals[fitting[0]]
    rules = {refusal.rule for refusal in refusals.values() if refusal}
    rule = min(rules - {"zombies.tile-fit"}, default="zombies.tile-fit")
    return Refusal(rule, "touch-no-way-round", cause=rule.partition(".")[2])


def _chasers(game: Game) -> Targets:
    town: Town = game.state
    entry = copy(game).next().entry
    if entry is None or entry.message.key != "chase":
        return {}
    args = entry.message.args
    distances = town.city.distances(town.players[args["prey"]].square)
    moving = {step[0] for step in args["steps"]}
    furthest = max(distances[square] for square in moving)

    def why_not(square: tuple[int, int]) -> Refusal | None:
        distance, target = distances[square], args["target"]
        if square in moving:
            return None
        if distance > furthest:
            far = {"target": target, "distance": distance, "furthest": furthest}
            return Refusal("zombies.chase", "refuse-chase-far", **far)
        return Refusal("zombies.chase-nearest", "touch-cannot-step", target=target)

    return {f"square {x} {y}": why_not((x, y)) for x, y in sorted(town.zombies)}
