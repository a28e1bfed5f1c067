"""What is remembered or skipped for speed changes no game."""

import pickle
from collections import Counter
from copy import deepcopy
from dataclasses import replace

import pytest

from rulesengine.core import Play, Settings
from rulesengine.core.asks import Chance
from rulesengine.core.autopilot import Autopilot
from rulesengine.core.box import random_bot
from rulesengine.simulation.totals import play_out
from rulesengine.zombies.city import City
from rulesengine.zombies.components import STANDARD
from rulesengine.zombies.rules.chase import plans, tell_chase
from rulesengine.zombies.tiles import ORIGIN, TOWN_SQUARE, Tile


@pytest.mark.parametrize(
    "bots", [["random"] * 3, ["random", "careful", random_bot, "random"], ["random"] * 12]
)
def test_asking_only_the_heedful_gives_the_same_game_as_asking_everyone(bots):
    settings = Settings.check("zombies", len(bots), 5, bots, {})

    def last_position(skips):
        autopilot, town = Autopilot(settings, 5), settings.box.start(settings.names)
        heedful = [autopilot.heedful] if skips else []
        play = Play(town, settings.ruleset(), autopilot.answer, 6, *heedful)
        while play.advance():
            pass
        return town

    assert last_position(skips=True) == last_position(skips=False)


@pytest.mark.parametrize("game", ["panic", "zombies"])
def test_a_random_bot_picks_what_it_would_if_its_pick_were_judged_again(game):
    settings = Settings.check(game, 3, 5, "random", {})
    autopilot = Autopilot(settings, 5)

    def answer(state, ask):
        given = autopilot.answer(state, ask)
        assert isinstance(ask, Chance) or given == autopilot.decide(state, ask)[0]
        return given

    play = Play(settings.box.start(settings.names), settings.ruleset(), answer, 20)
    while play.advance():
        pass


@pytest.fixture(scope="module")
def city():
    settings = Settings.check("zombies", 3, 1, "careful", {"expansions": "all"})
    return next(play_out(settings, range(1), Counter())).city


@pytest.mark.parametrize("steps", [0, 1, 6, 8, 9, 1000])
def test_the_squares_within_reach_are_the_first_of_all_the_distances(city, steps):
    for origin in city.links:
        near = [at for at, distance in city.distances(origin).items() if distance <= steps]
        assert list(city.within(origin, steps)) == near


def test_a_search_as_far_as_a_square_has_all_that_are_no_further(city):
    distances = city.distances(ORIGIN)
    for goal, steps in distances.items():
        no_further = {at: distance for at, distance in distances.items() if distance <= steps}
        assert no_further.items() <= city.as_far_as(ORIGIN, goal).items()


def test_a_chase_goes_on_from_the_near_zombies_to_the_far_ones(city):
    settings, distances = Settings.check("zombies", 3, 1, "careful", {}), city.distances(ORIGIN)
    town, squares = settings.box.start(settings.names), list(distances)
    near, far = squares[1], squares[-1]
    assert far not in city.near(ORIGIN)
    town.city, town.zombies = city, {near: ("zombie",), far: ("zombie",)}
    found = plans(town, ORIGIN, {"zombie": 1})
    assert {frozenset(step[0] for step in plan) for plan in found} == {frozenset((near, far))}
    told = tell_chase(town, 0, 1, list(found[0]))
    assert {*told.args["distances"]} == {"1", str(distances[far])}


def test_a_map_that_has_been_walked_on_can_be_copied_and_pickled(city):
    for copy in (deepcopy(city), pickle.loads(pickle.dumps(city))):
        assert copy == city
        assert copy.distances(ORIGIN) == city.distances(ORIGIN)


def test_an_edited_tile_shares_nothing_with_ours_of_the_same_name():
    ours = STANDARD.tiles[TOWN_SQUARE]
    for design in (ours, replace(ours, layout="rrr/.r./.r."), ours):
        city = City().with_tile(Tile(design, ORIGIN))
        assert city.tiles[0].design == design
        assert len(city.within(ORIGIN, 9)) == 9 - design.layout.count(".")
