"""A save with a damaged entry is refused as it opens, or else that entry can be drawn."""

import json

import pytest

from rulesengine import Game, PasoError
from rulesengine.files.saves import write_entry, write_head, write_save
from tests.screens.visitor import Visitor, game_session

GAMES = {
    "panic": lambda: Game("panic", seed=2, mode="last", bots="random").end(),
    "zombies": lambda: Game("zombies", seed=1, quick=True, expansions="z2").end(),
}
MISSING = object()


def one_of_each_message(game):
    """Saves of a single entry."""
    last = {entry.message.key: (cursor, entry) for cursor, entry in enumerate(game.entries)}
    for cursor, entry in last.values():
        head = write_head(game.settings, game.go(cursor).state)
        yield json.loads(write_save(head, 1, [write_entry(game.box, entry)]))


def with_detail(save, name, value):
    (entry,) = save["entries"]
    key, details = entry["message"]
    changed = {each: new for each, new in (details | {name: value}).items() if new is not MISSING}
    return json.dumps(save | {"entries": [entry | {"message": [key, changed]}]}).encode()


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.slow
def test_any_detail_of_any_message(name):
    places, drawn = [], 0
    for save in one_of_each_message(GAMES[name]()):
        for detail in save["entries"][0]["message"][1]:
            for value in (99, [], [[99, 99]], MISSING):
                try:
                    game = Game.load(with_detail(save, detail, value))
                except PasoError as error:
                    places.append(error.text("en").partition(":")[0])
                else:
                    assert not Visitor(game_session(game), "es").frame["fault"]
                    drawn += 1
    assert min(len(places), drawn) > 50
    assert all(place.startswith("at entries[1].message") for place in places)
