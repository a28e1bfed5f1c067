import json
import tomllib

import pytest

from widgets.command import main


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(line, code=0):
        assert main(line.split()) == code
        out, err = capsys.readouterr()
        return err if code else out

    return run


@pytest.mark.parametrize("form", ["--json", "--lang es"])
def test_replay_tells_what_narrate_told(run, form):
    told = run(f"narrate panic --seed 90 --option mode=easy --save game.json {form}")
    assert run(f"replay game.json {form}") == told
    assert len(told) > 2000


def test_components_go_out_are_edited_and_come_back(run, tmp_path):
    text = run("components panic --lang es")
    assert "Cuántas fichas" in text
    (tmp_path / "mine.toml").write_text(text.replace("saw = 10", "saw = 90"), encoding="utf-16")
    assert "152 tokens" in run("rules panic --components mine.toml")
    assert "152 tokens" in run("narrate panic --seed 1 --components mine.toml --save game.json")
    assert "152 tokens" in run("replay game.json")
    assert tomllib.loads(run("components panic --components mine.toml"))["tokens"]["saw"] == 90
    endings = json.loads(run("simulate panic --games 20 --seed 1 --json --components mine.toml"))[
        "endings"
    ]
    assert endings["beheaded"] > 0.5
    run("print panic -o kit.html --components mine.toml")
    assert "152 tokens" in (tmp_path / "kit.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("replay", "Say which saved game"),
        ("replay lost.json --lang es", "lost.json: Ese archivo no existe."),
        ("rules zombies --components lost.toml", "lost.toml: There is no such file."),
        ("narrate panic --save no/game.json", "its folder does not exist"),
        ("print panic -o", "-o FILE"),
        ("print panic -o kit.html --players 9", "2 to 6 players"),
        ("rules panic -o rules.txt", "'-o' cannot be used here"),
    ],
)
def test_a_wrong_call_prints_one_line(run, tmp_path, line, said):
    (error,) = run(line, 2).splitlines()
    assert said in error
    assert list(tmp_path.iterdir()) == []
