import json
import os
from copy import copy, deepcopy
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rulesengine import Game, PasoError
from rulesengine.core.play import Play
from rulesengine.core.registry import REGISTRY
from rulesengine.core.ruleset import Ruleset
from rulesengine.core.text import LANGUAGES
from rulesengine.files.components import components_toml
from rulesengine.game import saved
from tests.files.damage import AS_PEOPLE_SAVE, damage, with_keys

STORED = Path(__file__).with_name("stored")
NAMES = ['<b>Ñu & "Co"</b>', "{ $x }", "#1 [a]"]
OWN = components_toml(REGISTRY["panic"], "en").replace("advances = 4", "advances = 2").encode()

GAMES = {
    "unplayed": lambda: Game("zombies", seed=1),
    "panic": lambda: Game("panic", NAMES, seed=10**18, mode="easy", kept_twice=False).go(120),
    "over": lambda: Game("panic", 4, seed=2, mode="last", bots="random").end(),
    "own pieces": lambda: Game("panic", seed=1, components=OWN).go(60),
    "in the past": lambda: Game("zombies", NAMES, seed=5, quick=True).go(150).go(70),
    "expansions": lambda: Game("zombies", 4, 2, bots="random", quick=True, expansions="all").go(
        500
    ),
}
PANIC, ZOMBIES = (
    saved(Game("panic", seed=90).go(25)),
    saved(Game("zombies", seed=5, quick=True).go(30)),
)


def load(data):
    return Game.load(json.dumps(data).encode())


def error_of(content):
    with pytest.raises(PasoError) as caught:
        Game.load(content if isinstance(content, bytes) else json.dumps(content).encode())
    spanish, english = map(caught.value.text, LANGUAGES)
    assert spanish != english
    assert "\n" not in english
    return english


@pytest.mark.parametrize("name", GAMES)
def test_a_save_opens_as_the_same_game_and_plays_on_alike(name, tmp_path):
    game = GAMES[name]()
    game.save(tmp_path / "game.json")
    opened = Game.load(tmp_path / "game.json", lang="es")
    assert (opened.cursor, opened.state) == (game.cursor, game.state)
    assert [(each, each.reason) for each in opened.entries] == [
        (each, each.reason) for each in game.entries
    ]
    assert opened.explain() == game.explain(lang="es")
    later = len(game.entries) + 30
    assert opened.go(later).entries == game.go(later).entries
    assert opened.go(0).state == game.go(0).state


def test_opening_runs_no_rule(monkeypatch):
    monkeypatch.setattr(Play, "advance", None)
    game = Game.load(ZOMBIES.encode())
    assert game.go(0).go(30).cursor == 30


def test_a_person_is_asked_the_same_question_and_the_same_answer_keeps_what_followed():
    game = Game("panic", seed=1, bots=[None, "careful", "careful"]).end()
    asked = game.cursor
    game.answer(("swap",)).go(asked + 3).go(asked)
    opened = Game.load(saved(game).encode())
    assert opened.ask.options == game.ask.options
    assert len(opened.answer(("swap",)).entries) == asked + 3


@pytest.mark.parametrize("path", sorted(STORED.glob("*.json")), ids=lambda path: path.name)
def test_a_stored_save_opens_whole(path):
    stored, game = json.loads(path.read_bytes()), Game.load(path)
    assert [entry.rule for entry in game.entries] == [each["rule"] for each in stored["entries"]]
    assert json.loads(saved(game)) == stored
    assert all(game.explain(entry, lang) for entry in game.entries for lang in LANGUAGES)
    assert game.ask or copy(game).end().over


def test_a_situation_keeps_its_dice_and_draws():
    game = Game.load(STORED / "situation-format-2.json")
    assert (game.cursor, game.state.turn.roll.die) == (1, 2)
    game.end().answer(("lose-life",)).end().answer(("roll-again",))
    assert game.entry.answers == (("roll-again",), 5)
    assert game.end().answer(("stop",)).until("zombies.tiles").state.turn.drawn == "hospital"


@pytest.mark.parametrize(("key", "wrong"), [("dice", [7]), ("dice", 2), ("draws", [None])])
def test_a_script_that_cannot_be_is_refused(key, wrong):
    stored = json.loads((STORED / "situation-format-2.json").read_bytes())
    with pytest.raises(PasoError, match=key):
        Game.load(json.dumps(stored | {key: wrong}).encode())


def test_the_names_that_saves_hold_are_still_registered():
    """Renaming a step or an entry's message needs a migration."""
    for line in (STORED / "names-format-1.txt").read_text(encoding="utf-8").splitlines():
        game, kind, *names = line.split()
        box = REGISTRY[game]
        layers = [layer for option in box.options.values() for layer in option.values()]
        rulesets: list[Ruleset] = [box.base, box.following, *filter(None, layers)]
        known = {
            "steps": lambda name, rulesets=rulesets: any(name in each.steps for each in rulesets),
            "messages": lambda name, box=box: box.text.has("en", name),
            "rules": box.rules.__contains__,
        }[kind]
        assert [name for name in names if not known(name)] == []


class TestWriting:
    def test_a_failure_halfway_leaves_the_old_file_and_nothing_else(self, tmp_path, monkeypatch):
        def full(descriptor):
            raise OSError(28, "No space left on device")

        path = tmp_path / "game.json"
        path.write_text("precious", encoding="utf-8")
        monkeypatch.setattr(os, "fsync", full)
        with pytest.raises(PasoError, match=r"game\.json: .*No space left"):
            Game("panic").save(path)
        assert [each.read_text(encoding="utf-8") for each in tmp_path.iterdir()] == ["precious"]

    def test_a_missing_folder_or_file_is_named(self, tmp_path):
        with pytest.raises(PasoError, match="its folder does not exist"):
            Game("panic").save(tmp_path / "nowhere" / "game.json")
        with pytest.raises(PasoError, match=r"game\.json: There is no such file"):
            Game.load(tmp_path / "game.json")
        with pytest.raises(PasoError, match="could not be read"):
            Game.load(tmp_path)


class TestAsTheyCome:
    @pytest.mark.parametrize("way", AS_PEOPLE_SAVE)
    def test_encodings_and_line_ends(self, way):
        text = saved(Game("panic", NAMES, seed=1).go(12))
        assert saved(Game.load(AS_PEOPLE_SAVE[way](text))) == text

    @pytest.mark.parametrize("change", [str.upper, " {} ".format], ids=["case", "spaces"])
    @pytest.mark.parametrize("text", [PANIC, ZOMBIES], ids=["panic", "zombies"])
    def test_keys(self, text, change):
        assert saved(load(with_keys(json.loads(text), change))) == text

    @pytest.mark.parametrize(
        ("old", "new", "message"),
        [
            (
                '"format": 1',
                '"format": 3, "more": 1',
                "at format: This file has format 3, from a newer",
            ),
            ('"players": ["', '"plaeyrs": ["', "no key called 'plaeyrs'. Did you mean players?"),
            ('"seed": "90"', '"seed": "90", "seed": "91"', "The key 'seed' appears twice"),
            ('"game": "panic"', '"game": "chess"', "at game: 'chess' cannot go here"),
            ('"mode":"normal"', '"mode":"hard"', "at options.mode: The option mode cannot be"),
            ('"cursor": 25', '"cursor": 26', "at cursor: A whole number from 0 to 25"),
            ('"rule":"panic.setup"', '"rule":"panic.stup"', "at entries[1].rule: 'panic.stup'"),
            ('["place-marker"', '["place-mark"', "entries[2].message: This game has no message"),
            ('"tokens":["', '"tokens":["x', "].message: The message 'deal' lacks"),
            ('"phase":"swap"', '"marker":50', "cannot occur in the game. What is wrong is: marker"),
            ('["set_up",[]]', '["os.system",["ls"]]', "start.agenda: This game has no step called"),
            (
                '["deal",[2]]',
                '["deal",[3]]',
                "at entries[1].agenda.deal[1]: A whole number from 0 to 2",
            ),
            ('"phase":"swap"', '"__class__":5', "There is no key called '__class__'"),
            ('"phase":"swap"', '"parts.red":5', "There is no key called 'parts'"),
            ('"chances":0', '"chances":1000000000000', "at start.chances: A whole number"),
            ('"who":"Ana"', '"who":"\\u001b[2J"', "Text is needed here, on one line"),
        ],
    )
    def test_an_error_names_the_place_and_the_cause(self, old, new, message):
        assert old in PANIC
        assert message in error_of(PANIC.replace(old, new, 1).encode())

    @pytest.mark.parametrize("turns", [-1, 4, 1_000_000])
    def test_a_tile_has_only_four_ways_to_lie(self, turns):
        damaged = ZOMBIES.replace('"turns":0', f'"turns":{turns}', 1)
        assert "What is wrong is: city" in error_of(damaged.encode())

    @pytest.mark.parametrize(
        ("content", "message"),
        [
            (b"", "The file is empty"),
            (b"\x89PNG\r\n\x1a\n\x00\x00", "This is not a saved game"),
            (b"[1, 2]", "This is not a saved game"),
            (OWN, "It is a file of pieces"),
            (b'{"kind": "pasoapaso-progress"}', "progress in the course"),
            (b'{"kind": "pasoapaso-save", "x": ' + b"[" * 100_000, "more than 20 levels deep"),
            (b'{"kind": "pasoapaso-save", "x": ' + b"9" * 5000 + b"}", "too long"),
            (b" " * 64_000_001, "The limit is 64 MB"),
        ],
        ids=range(8),
    )
    def test_what_is_no_save_is_refused(self, content, message):
        assert message in error_of(content)

    @given(st.integers(40, len(PANIC.rstrip()) - 1), st.sampled_from(["utf-8", "utf-16"]))
    def test_a_file_that_is_cut_off_anywhere_says_so(self, length, encoding):
        assert "It looks cut off" in error_of(PANIC[:length].encode(encoding))

    @settings(max_examples=60)
    @given(st.data())
    @pytest.mark.parametrize(
        "stored", [*map(json.loads, [PANIC, ZOMBIES])], ids=["panic", "zombies"]
    )
    def test_a_damaged_save_is_refused_or_else_can_be_told(self, stored, data):
        stored = deepcopy(stored)
        damage(data.draw(st.sampled_from([stored, stored["start"], stored["entries"]])), data.draw)
        try:
            game = load(stored)
        except PasoError:
            assert error_of(stored).startswith(("at ", "The key", "There is no key", "This is not"))
        else:
            assert all(game.explain(entry, "es") for entry in game.entries)
            assert Game.load(saved(game).encode()).entries == game.entries


@pytest.mark.parametrize("alike", [True, 1.5, "one"])
def test_an_entry_that_nearly_repeats_a_sound_one_is_read_for_itself(alike):
    data = json.loads(PANIC)
    sound = next(each for each in data["entries"] if each.get("seat") == 1)
    again = {name: value for name, value in sound.items() if name not in ("changes", "gone")}
    data["entries"] += [again, again | {"seat": alike}]
    assert "entries[27].seat" in error_of(data)
