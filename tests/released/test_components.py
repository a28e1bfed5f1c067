"""Every released components file gives the game that it gave."""

import pytest

from rulesengine import Game

from .facts import ENCODINGS, label, numbers, samples, summary
from .processes import output

FILES = samples("components.json")
every_file = pytest.mark.parametrize("path", FILES, ids=label)


def played(path, components):
    expected = FILES[path]
    game = Game(expected["game"], components=components, **expected["arguments"])
    return summary(game.go(expected["summary"]["cursor"]))


@every_file
def test_its_numbers_are_played_with(path):
    assert played(path, path) == played(path, str(path)) == FILES[path]["summary"]
    assert played(path, None) != FILES[path]["summary"]


@every_file
def test_every_number_comes_back_from_the_command(path):
    again = output("components", FILES[path]["game"], "--components", path)
    assert numbers(path.read_text(encoding="utf-8")).items() <= numbers(again).items()


@every_file
@pytest.mark.parametrize("encoding", ENCODINGS)
def test_it_opens_in_any_encoding(path, encoding, tmp_path):
    (mine := tmp_path / "mine.toml").write_bytes(ENCODINGS[encoding](path.read_text("utf-8")))
    assert played(path, mine) == FILES[path]["summary"]
