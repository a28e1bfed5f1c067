"""A teacher's own lessons, from a file, a dict or a folder."""

import json
import shutil
import tomllib
from pathlib import Path

import pytest

from rulesengine import PasoError
from tests.screens.visitor import Visitor
from widgets import App, Lesson
from widgets.command import main
from widgets.screens.app import app_session
from widgets.screens.own_games import games_given

FILE = Path(__file__).with_name("lesson-format-1.toml")
TEXT = FILE.read_text(encoding="utf-8")
WALK = {
    "title": "Walking",
    "watch": {
        "position": {"zombies": [(2, 0)]},
        "dice": (5,),
        "moves": ["go (2, 0)"],
        "beats": [{"say": "A zombie.", "point": ["square 2 0"]}, {"to": "zombies.fight"}],
    },
}


def opened(lesson):
    return Visitor(lesson._session)


def edited(tmp_path, old, new):
    assert old in TEXT
    (path := tmp_path / "mine.toml").write_text(TEXT.replace(old, new, 1), encoding="utf-8")
    return path


@pytest.mark.parametrize("source", [FILE, str(FILE), tomllib.loads(TEXT)], ids=type)
def test_it_is_watched_done_and_predicted(source):
    visitor = opened(Lesson("panic", source, "en"))
    assert visitor.text(".teacher .what") == "Ana’s head saw is “close”. { $who } <i>"  # noqa: RUF001
    assert "Ana rolls a 1" in visitor.press("next").text(".teacher")
    visitor.press("next", "next", "next").touch("motor 0 head")
    assert "did not reach the goal" in visitor.text(".teacher")
    visitor.press("retry", "next", "next").touch("saw 0 head").press("next")
    assert visitor.screen.name == "predict"
    assert "Añade" not in visitor.html()
    assert "Añade tensión" in opened(Lesson("panic", source, "es")).text(".teacher")


def test_one_that_is_only_watched_is_done_at_its_end():
    lesson = Lesson("zombies", WALK, "es")
    visitor = opened(lesson).press("next")
    assert (len(visitor.all("[data-action=stage]")), visitor.screen.done) == (1, False)
    assert visitor.press("next").screen.done
    assert visitor.all(".teacher .chip")[0]["data-value"] == "zombies.fight"


def test_a_file_is_read_again_when_its_cell_is_run_again(tmp_path):
    for title in ("First", "Second"):
        path = edited(tmp_path, "Mind your head", title)
        assert title in opened(Lesson("panic", path, "en")).text(".teacher h2")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(("header", "line_end"), [(True, "\r\n"), (False, "\xa0\r")])
def test_it_reads_as_people_save_it(encoding, header, line_end, tmp_path):
    text = TEXT if header else TEXT.split("\n", 3)[3]
    text = text.replace("watch", "Watch").replace("pull head", " Pull  HEAD ")
    (path := tmp_path / "MINE.TOML").write_bytes(text.replace("\n", line_end).encode(encoding))
    assert "¡Añade tensión!" in opened(Lesson("panic", str(path), "es")).text(".teacher")


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        (
            'to = "roll"',
            'to = "tick"',
            r"watch.beats\[2\].to: This beat is never reached.*panic.roll",
        ),
        ('to = "roll"', 'tries = "pull head"', r"watch.beats\[2\].tries: The rules do not refuse"),
        ('["pull head"]', '["pass"]', "do.moves: This solution.*saw 0 head = 3"),
        ('["pull head"]', '["pull left-arm"]', "do.moves.*was refused: .*base"),
        ('["motor head"]', '["pull head"]', "do.wrong: These moves were meant to fail"),
        ("{ head = 2 }", "{ head = 3 }", "do.goal: The goal already holds"),
        ("{ head = 2 }", "{ hed = 2 }", "do.goal: .*hed"),
        ("head = 2, swapped", "head = 9, swapped", r"watch.position: .*players\[0\].head"),
        ("dice = [1]", "dice = [7]", r"watch.dice\[1\].*1 to 6"),
        ("dice = [1]", 'draws = ["purple"]', "watch: .*purple"),
        ('"saw 0 head"', '"saw x"', r"watch.beats\[1\].point: There is no piece called 'saw x'"),
        ('"saw 0 head"', '"saw 0 haed"', "There is no piece called 'saw 0 haed'"),
        ('["motor head"]', '["pul hed"]', "do.wrong: These have to be moves that are allowed"),
        ('["pull head"]', "[]", "do.moves: .*still has a choice to make"),
        ("dice = [1]", 'dice = [1]\nmoves = ["pass"]', "watch.moves: .*never made"),
        ('"roll.faces"', '"roll.face"', "quotes.*Did you mean roll.faces"),
        ('"pull-back"', '"pull-bak"', "predict.*pull-back"),
        ('game = "panic"', 'game = "zombies"', "at game"),
        ("format = 1", "format = 2", "newer"),
        ("task =", "tusk =", "at do: .*Did you mean task"),
        ('path = "Club <b>7</b>"', "path = 7", "at path: This needs some words"),
    ],
)
def test_one_that_cannot_work_is_named_with_its_place(old, new, said, tmp_path):
    with pytest.raises(PasoError, match=f"mine.toml: .*{said}") as caught:
        Lesson("panic", edited(tmp_path, old, new), "en")
    assert "\n" not in caught.value.text("es")


@pytest.fixture
def folder(tmp_path):
    shutil.copy(FILE, tmp_path / "2 Cabeza ñ.toml")
    (tmp_path / "._2 Cabeza.toml").write_bytes(b"\0\5")
    (tmp_path / "notes.txt").write_text("for me")
    (tmp_path / "1-walk.toml").write_text(
        'game = "zombies"\ntitle = "Walking"\n[watch]\nbeats = [{ say = "Hello" }]'
    )
    return tmp_path


def test_a_folder_adds_a_path_to_learn_of_each_game(folder):
    def visiting(link, **more):
        return Visitor(app_session(games_given(None, folder)), f"en{link}", **more)

    visitor = visiting("?screen=learn")
    assert visitor.all(".course section h2")[-2].text.startswith("Club <b>7</b>")
    visitor.press('[data-value="own-2-cabeza-n"]', "next")
    again = visiting(visitor.address, storage=visitor.storage.copy(), greeting="reloaded")
    assert again.text(".teacher") == visitor.text(".teacher")
    assert "More lessons" in visiting("?game=zombies&screen=learn").html()
    assert "Club" not in Visitor.of_app("?screen=learn").html()
    assert visiting("?screen=watch&seed=1").press("end").game.over
    assert App(course=folder).lang


def test_the_command_lists_them_and_names_what_is_wrong(folder, capsys):
    assert main(["lessons", "panic", f"--course={folder}", "--json", "--lang=es"]) == 0
    last = json.loads(capsys.readouterr().out)[-1]
    assert (last["title"], last["rules"]) == ("Cuidado con la cabeza", ["panic.roll"])
    shutil.copy(FILE, folder / "2_cabeza_n.toml")
    for where, said in (
        (folder, "too like that of another"),
        (folder / "no", "A course is a folder"),
    ):
        assert main([f"--course={where}", "--no-browser", "--lang=en"]) == 2
        assert said in capsys.readouterr().err
