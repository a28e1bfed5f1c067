"""Every released save opens whole, in whatever encoding it comes, and play goes on."""

import pytest

from rulesengine import Game

from .facts import ENCODINGS, SAMPLES, history, label, play_on, samples, summary

SAVES = samples("saves.json")
every_save = pytest.mark.parametrize("path", SAVES, ids=label)


@every_save
def test_it_opens_whole_and_is_told_in_both_languages(path):
    game, expected = Game.load(path), SAVES[path]
    assert summary(game) == expected["summary"]
    assert history(game) == expected["history"]
    assert (game.corrections is not None) == expected["followed"]
    for entry in game.entries:
        assert "" != game.explain(entry, "en") != game.explain(entry, "es") != ""


@every_save
def test_it_is_saved_again_whole_and_play_goes_on(path, tmp_path):
    Game.load(path).save(tmp_path / "again.json")
    expected = SAVES[path]
    for game in (Game.load(path), Game.load(tmp_path / "again.json")):
        assert summary(game) == expected["summary"]
        play_on(game, 25)
        if expected["played_on"]:
            assert summary(game) == expected["played_on"]
        else:  # it has a Sprint, and what follows one is not promised
            assert len(game.entries) == expected["summary"]["entries"] + 25


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("name", ["panic-followed.json", "zombies-followed.json"])
def test_it_opens_in_any_encoding(name, encoding):
    path = SAMPLES / "format-1" / name
    text = path.read_text(encoding="utf-8")
    assert "Begoña" in text
    assert summary(Game.load(ENCODINGS[encoding](text))) == SAVES[path]["summary"]
