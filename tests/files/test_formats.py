"""What every kind of file shares: its encodings, its version and its migrations."""

import json
import tomllib
from pathlib import Path

import pytest
import tomlkit
from hypothesis import given, settings
from hypothesis import strategies as st

from rulesengine import Game, PasoError
from rulesengine.core.soundness import Soundness
from rulesengine.files import components, saves
from rulesengine.files.components import COMPONENTS, read_components
from rulesengine.files.formats import Format, parse_json
from rulesengine.files.saves import SAVE
from rulesengine.game import saved
from rulesengine.teaching import progress
from rulesengine.teaching.progress import Progress
from tests.files.damage import damage, with_keys

STORED = Path(__file__).with_name("stored")
GAME, PIECES = (
    (STORED / name).read_text(encoding="utf-8")
    for name in ("panic-format-1.json", "panic-format-1.toml")
)
SITUATION = (STORED / "situation-format-2.json").read_text(encoding="utf-8")
LEARNT = (STORED.parents[1] / "teaching" / "progress-format-2.json").read_text(encoding="utf-8")
NOTE = Format("note", 1000, parse_json)
WIDE = ["utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"]
ENCODINGS = ["utf-8", "utf-8-sig", "cp1252", *WIDE]


def error_of(read, content):
    with pytest.raises(PasoError) as caught:
        read(content)
    assert caught.value.text("es") != caught.value.text("en")
    return caught.value.text("en")


def as_first_released(content):
    encoding = json.detect_encoding(content)
    try:
        return content.decode(encoding)
    except UnicodeDecodeError:
        return content.decode("cp1252" if encoding == "utf-8" else encoding, "replace")


class TestEncodings:
    @settings(max_examples=300, derandomize=True)
    @given(
        name=st.text(st.characters(categories=["L", "M", "N", "P", "S"]), max_size=40),
        template=st.sampled_from(
            [GAME[:3000], '{"kind": "pasoapaso-note", "format": 1, "who": "Ñu"}']
        ),
        encoding=st.sampled_from(ENCODINGS),
        line_end=st.sampled_from(["\n", "\r\n", "\r"]),
    )
    def test_any_name_reads_as_it_always_has(self, name, template, encoding, line_end):
        content = template.replace("Ñu", name).replace("\n", line_end).encode(encoding, "replace")
        assert SAVE.text_of(content) == as_first_released(content)

    @pytest.mark.parametrize("encoding", ENCODINGS)
    @pytest.mark.parametrize(
        "comment", ["ñ", "é", "“Mías” €", "🧟 Mis piezas →", "Hichōkei", "李雷"]
    )
    def test_a_comment_reads_as_it_always_has(self, comment, encoding):
        for text in (f"# {comment}\n{PIECES}", f"{PIECES}# {comment}\n\n"):
            content = text.encode(encoding, "replace")
            assert COMPONENTS.text_of(content) == as_first_released(content)

    @pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", *WIDE])
    @pytest.mark.parametrize("letter", ["ñ", "ō", "😀"])
    def test_a_file_that_is_cut_within_a_letter_is_cut_off(self, letter, encoding):
        for read, text in (
            (Game.load, GAME[: GAME.rindex("Ñu")].replace("Ñu", "Álvaro")),
            (read_components, PIECES[: PIECES.index("[saws]")] + "# "),
        ):
            whole = (text + letter).encode(encoding)
            for length in range(len(text.encode(encoding)) + 1, len(whole)):
                assert "cut off" in error_of(read, whole[:length])


def renaming(old, new):
    return lambda data: {new if key == old else key: value for key, value in data.items()}


KINDS = {
    "save": (saves, "SAVE", json.loads(SITUATION), "cursor", lambda file: Game.load(file).state),
    "components": (
        components,
        "COMPONENTS",
        tomllib.loads(PIECES),
        "meter",
        lambda file: read_components(file).parts,
    ),
    "progress": (progress, "PROGRESS", json.loads(LEARNT), "rules", Progress.loads),
}


@pytest.mark.parametrize("kind", KINDS)
def test_a_file_of_each_format_is_brought_up_to_the_latest(kind, monkeypatch):
    """Here a key is called "first" in format 1 and "second" in format 2, and has its name in 3."""
    module, name, data, key, read = KINDS[kind]

    def file(data, version, called):
        data = with_keys(renaming(key, called)(data) | {"format": version}, str.upper)
        return (tomlkit.dumps if kind == "components" else json.dumps)(data).encode()

    expected = read(file(data, data["format"], key))
    migrations = (renaming("first", "second"), renaming("second", key))
    monkeypatch.setattr(module, name, getattr(module, name)._replace(migrations=migrations))
    assert getattr(module, name).header["format"] == 3
    for version, called in enumerate(("first", "second", key), 1):
        assert read(file(data, version, called)) == expected
    assert error_of(read, file(data, 2, "first"))
    assert "newer Paso a paso" in error_of(read, file(data, 4, key))


def test_an_old_file_that_a_migration_cannot_use_is_called_damaged():
    def read(content):
        with NOTE._replace(migrations=[lambda data: {"n": data["count"]}]).reading(content) as top:
            return top.value

    assert read(b'{"kind": "pasoapaso-note", "format": 1, "count": 5}') == {"n": 5, "format": 2}
    assert "format 1, but it is damaged" in error_of(read, b'{"kind":"pasoapaso-note","format":1}')


@pytest.mark.parametrize(("depth", "refused"), [(20, False), (21, True)])
def test_nesting_is_counted_outside_strings(depth, refused):
    def read(content):
        with NOTE.reading(content):
            return ""

    inner = "[" * (depth - 1) + json.dumps('\\"' + "[" * 30) + "]" * (depth - 1)
    content = f'{{"kind": "pasoapaso-note", "x": {inner}}}'.encode()
    assert ("20 levels deep" in (error_of(read, content) if refused else read(content))) == refused


def test_changes_that_overlap_are_refused():
    data = json.loads(GAME)
    data["entries"][0]["changes"] |= {
        "players.0": data["start"]["players"][0],
        "players.0.swapped": 1,
    }
    assert "at entries[1].changes" in error_of(Game.load, json.dumps(data).encode())


@settings(max_examples=60, derandomize=True)
@given(st.data())
@pytest.mark.parametrize("name", ["panic", "zombies"])
def test_checking_only_what_changed_lets_no_impossible_position_through(name, data):
    stored = json.loads(saved(Game(name, seed=5).go(30)))
    damage(data.draw(st.sampled_from(stored["entries"]))["changes"], data.draw)
    try:
        game = Game.load(json.dumps(stored).encode())
    except PasoError:
        return
    soundness = Soundness(game.settings, game.settings.ruleset())
    assert not any(soundness.flaw_in(game.go(cursor).state) for cursor in range(30, -1, -1))
