import json
import os
import socket
import subprocess
import sys
from pathlib import Path

import psutil
import pytest

import run as launcher
from rulesengine import Game, PasoError
from scripts.harness import PASOAPASO
from tests.browser.culling import has_ended, wait_until
from widgets.command import main
from widgets.command.servers import addresses
from widgets.hosting.notebooks.book import copy_book


@pytest.fixture
def run(capsys):
    def run(line, code=0):
        assert main(line.split()) == code
        out, err = capsys.readouterr()
        assert not (out if code else err)
        return out or err

    return run


def test_rules(run):
    rules = {rule["id"]: rule for rule in json.loads(run("rules panic --json --lang es"))}
    assert len(rules) == 44
    assert list(rules["panic.six"]) == ["id", "origin", "title", "text"]
    assert (rules["panic.six"]["title"], rules["panic.order"]["origin"]) == ("Sacar un 6", "ruling")
    assert "Hay 72 fichas" in rules["panic.components"]["text"]
    assert "== 3. Dice ==\n\nRolling for swaps [panic.roll · rulebook]" in run("rules panic")


def test_narrate_tells_the_game_that_python_plays(run):
    flags = "--players 4 --seed 5 --bot random --option mode=easy --option=Jokers=FALSE --lang=es"
    game = Game("panic", 4, 5, bots="random", lang="es", mode="easy", jokers=False).end()
    told = [{"rule": entry.rule, "text": game.explain(entry)} for entry in game.entries]
    assert json.loads(run(f"narrate panic {flags} --json")) == told
    text = run(f"narrate panic {flags}")
    assert all(f"{each['text']} [{each['rule']}]" in text for each in told)


@pytest.mark.parametrize("command", ["rules", "narrate", "simulate --games 2"])
@pytest.mark.parametrize(
    ("lang", "words"), [("en", "fan rules, with our own cards"), ("es", "Reglas no oficiales")]
)
def test_every_report_on_zombies_says_whose_rules_they_are(run, command, lang, words):
    assert words in run(f"{command} zombies --lang {lang}").splitlines()[0]


def test_zombies_is_told_by_turns_with_the_bots_reasons_and_simulated(run):
    flags = "zombies --seed 5 --option quick=true"
    text = run(f"narrate {flags}")
    assert "\nMarta · 1. Tiles\n  - Marta begins a warm-up turn." in text
    assert "since trying costs nothing. [zombies.goal]" in text
    result = json.loads(run(f"simulate {flags} --games 1 --json"))
    told = json.loads(run(f"narrate {flags} --json"))
    assert result["rules"]["zombies.chase"] == [each["rule"] for each in told].count(
        "zombies.chase"
    )
    assert (result["endings"], result["mean_rounds"]) == ({"escaped": 1}, 8)


def test_simulate(run):
    result = json.loads(run("simulate panic --games 20 --seed 1 --option set_size=5 --json"))
    assert list(result) == ["games", "endings", "mean_rounds", "inputs", "seconds", "rules"]
    assert (result["games"], result["rules"]["panic.bigger-sets"]) == (20, 20)
    assert sum(result["endings"].values()) == pytest.approx(1)
    assert "Rescate" in run("simulate panic --games 20 --seed 1 --lang es")


@pytest.mark.parametrize(("lang", "word"), [("en", "Tells one game"), ("es", "Cuenta una partida")])
def test_help(run, lang, word):
    text = run(f"--help --lang {lang}")
    assert word in text
    assert "mode=normal|easy|last" in text


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("dance", "no command called 'dance'. Choose from: notebooks, serve, export, rules"),
        ("rules", "Say which game. Choose from: panic"),
        ("rules chess", "no game called 'chess'. Choose from: panic"),
        ("narrate panic extra", "'extra' is one word too many"),
        ("rules panic --lang fr", "no language called 'fr'. Choose from: es, en"),
        (
            "rules panic --seed 1",
            "'--seed' cannot be used here. Choose from: --option, --components, --game",
        ),
        ("rules panic --colour red", "'--colour' cannot be used here"),
        ("rules panic -x", "'-x' cannot be used here"),
        ("rules panic --json=yes", "like this: --json"),
        ("narrate zombies --players 13", "3 to 12 players, not 13"),
        ("narrate panic --players 1", "2 to 6 players, not 1"),
        ("narrate panic --players 7 --lang es", "de 2 a 6 jugadores, no 7"),
        ("narrate panic --players three", "2 to 6 players, not 'three'"),
        ("narrate panic --players", "like this: --players N"),
        ("narrate panic --seed 1.5", "seed must be a whole number"),
        ("narrate panic --bot clever", "Choose from: careful, random"),
        ("narrate panic --option easy", "KEY=VALUE, not 'easy'"),
        ("narrate panic --option seed=2", "no option called 'seed'"),
        ("simulate zombies --option expansions=z2,z9", "'z9'. Choose any of these, with commas"),
        ("quiz panic --count 0", "count must be a whole number from 1 to 500"),
        ("lessons chess", "no game called 'chess'"),
        ("narrate panic --option set_size=6", "Choose from: 3, 4, 5"),
        ("simulate panic --games 0", "games must be a whole number from 1"),
        ("simulate panic --games -3", "not -3"),
        ("--port 70000", "--port must be a whole number from 1 to 65535"),
        ("--visitors 0", "--visitors must be a whole number from 1 to 150"),
        ("--visitors many --lang es", "no 'many'"),
        ("--host", "like this: --host ADDRESS"),
        ("--host a..b", "'a..b' is not an address of this computer"),
        ("--host 203.0.113.9 --lang es", "'203.0.113.9' no es una dirección de este equipo"),
        ("notebooks --host 0.0.0.0", "'--host' cannot be used here"),
    ],
)
def test_a_wrong_call_prints_one_line_and_exits_2(run, line, message):
    (error,) = run(line, code=2).splitlines()
    assert message in error


@pytest.mark.parametrize("command", ["", "notebooks"])
def test_a_busy_port(run, command):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        (error,) = run(f"{command} --port {port}", code=2).splitlines()
    assert f"Port {port} is in use" in error


@pytest.mark.parametrize(
    ("host", "own", "shared"),
    [
        ("127.0.0.1", "127.0.0.1", []),
        ("::1", "[::1]", []),
        ("10.0.0.7", "10.0.0.7", ["10.0.0.7"]),
        ("0.0.0.0", "127.0.0.1", ["192.168.1.20"]),
    ],
)
def test_the_addresses_to_give_a_class(monkeypatch, host, own, shared):
    found = ["169.254.3.4", "192.168.1.20"]
    monkeypatch.setattr("jupyter_client.localinterfaces.public_ips", lambda: found)
    link = "http://{}:8866/?lang=es".format
    assert addresses(host, 8866, "?lang=es") == (link(own), list(map(link, shared)))


def test_expansions_are_switched_on_in_one_flag_or_several(run):
    flags = "simulate zombies --games 2 --seed 1 --json --option quick=true --option expansions="
    one, several = (
        json.loads(run(flags + rest))["rules"] for rest in ("z2,z4", "z4 --option expansions=Z2")
    )
    assert one == several
    assert {"zombies.army-base", "zombies.woods"} <= one.keys()
    assert "zombies.school" not in one
    assert "expansions=none|all|z2,z3,z4,z5,z6" in run("--help")


def test_notebooks_are_never_copied_over_an_edited_one(tmp_path):
    assert copy_book(tmp_path) == []
    edited, deleted = tmp_path / "es" / "panic.ipynb", tmp_path / "en" / "panic.ipynb"
    edited.write_bytes(b"mine")
    deleted.unlink()
    assert copy_book(tmp_path) == [edited]
    assert (edited.read_bytes(), deleted.exists()) == (b"mine", True)


def test_notebooks_into_the_home_folder(run, tmp_path, monkeypatch):
    """Windows' shells leave "~" as it is typed."""
    monkeypatch.chdir(tmp_path)
    for name in ("HOME", "USERPROFILE", "JUPYTER_DATA_DIR"):
        monkeypatch.setenv(name, str(tmp_path / "home"))
    run("notebooks ~/book --copy-only")
    assert (tmp_path / "home" / "book" / "app.ipynb").is_file()


def test_notebooks_into_a_file(run, tmp_path):
    (tmp_path / "file").touch()
    assert "could not be copied" in run(f"notebooks {tmp_path / 'file'}", code=2)


@pytest.mark.parametrize(
    ("setting", "encoding"),
    [({"LC_ALL": "C"}, "utf-8"), ({"PYTHONIOENCODING": "cp1252"}, "cp1252")],
    ids=["C", "cp1252"],
)
def test_accents_survive_where_the_default_encoding_is_not_utf_8(setting, encoding):
    def output(line):
        env = os.environ | {"PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0", **setting}
        done = subprocess.run(
            [*PASOAPASO, *line.split(), "--lang=es"], env=env, capture_output=True
        )
        return done.stdout + done.stderr

    assert "¡Llega la policía" in output("narrate panic --seed 90").decode(encoding)
    assert "ningún juego" in output("rules ajedrez").decode(encoding)
    credit = "Hichokei Yuki" if encoding == "cp1252" else "Hichōkei Yūki"
    assert credit in output("rules zombies").decode(encoding)
    assert "policía" in json.loads(output("rules panic --json"))[0]["text"]


def test_a_closed_pipe_is_no_error():
    with subprocess.Popen(
        [*PASOAPASO, "narrate", "panic"], stdout=subprocess.PIPE, stderr=subprocess.PIPE
    ) as process:
        process.stdout.close()
        assert process.stderr.read() == b""


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="this system has no always-full file")
def test_a_full_disk_gives_one_line():
    with Path("/dev/full").open("wb") as full:
        done = subprocess.run([*PASOAPASO, "rules", "panic"], stdout=full, stderr=subprocess.PIPE)
    assert (done.returncode, len(done.stderr.splitlines())) == (2, 1)


@pytest.mark.parametrize("game", ["panic", "zombies"])
def test_lessons(run, game):
    lessons = json.loads(run(f"lessons {game} --json --lang es"))
    assert list(lessons[0]) == ["id", "title", "rules"]
    rules = {rule["id"] for rule in json.loads(run(f"rules {game} --json"))}
    assert {rule for lesson in lessons for rule in lesson["rules"]} == rules
    assert f"1. {lessons[0]['title']} [{lessons[0]['id']}]" in run(f"lessons {game} --lang es")


@pytest.mark.parametrize("game", ["panic", "zombies"])
def test_quiz(run, game):
    line = f"quiz {game} --count 12 --seed 3"
    questions, sheet = json.loads(run(f"{line} --json")), run(line)
    origins = {rule["id"]: rule["origin"] for rule in json.loads(run(f"rules {game} --json"))}
    assert len({each["question"] for each in questions}) == 12
    asked, answers = sheet.split("== Answers ==")
    for number, question in enumerate(questions, 1):
        assert list(question) == ["rule", "question", "choices"]
        (right,) = (each for each in question["choices"] if each["correct"])
        assert list(right) == ["text", "correct", "feedback"]
        first_source = right["feedback"].partition(" · ")[2].partition("]")[0]
        assert (first_source == "our ruling") == (origins[question["rule"]] == "ruling")
        assert f"{number}. {question['question']}" in asked
        assert f"\n{number}. {'abcd'[question['choices'].index(right)]}\n" in answers
        assert right["feedback"] not in asked


def test_windows_has_a_lower_cap(run, monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    assert "from 1 to 40" in run("--visitors 41", code=2)


def test_ctrl_c_during_the_imports_is_one_line(tmp_path):
    planted = "import signal, sys\nsys.addaudithook(lambda event, what: event == 'import' and "
    planted += "what[0] == 'rulesengine.core' and signal.raise_signal(signal.SIGINT))"
    (tmp_path / "sitecustomize.py").write_text(planted, encoding="utf-8")
    env = os.environ | {"PYTHONPATH": str(tmp_path)}
    done = subprocess.run([sys.executable, "-m", "pasoapaso"], env=env, capture_output=True)
    assert (done.returncode, done.stderr.splitlines()) == (130, [b"Detenido. / Stopped."])


def test_so_is_ctrl_c_during_the_first_install(monkeypatch, capsys):
    def interrupted(pins):
        raise KeyboardInterrupt

    monkeypatch.setattr(launcher, "install", interrupted)
    assert (launcher.main([]), capsys.readouterr().err) == (130, "Detenido. / Stopped.\n")


def test_the_workers_stop_when_the_command_is_terminated():
    parent = psutil.Popen([*PASOAPASO, "simulate", "panic", "--games=10000000", "--workers=2"])
    wait_until(lambda: len(parent.children()) >= 2)
    workers = parent.children()
    parent.terminate()
    parent.wait()
    wait_until(lambda: all(map(has_ended, workers)))


def test_a_read_only_file_is_not_replaced(tmp_path):
    (path := tmp_path / "game.json").write_text("mine", encoding="utf-8")
    path.chmod(0o444)
    with pytest.raises(PasoError, match="could not be written"):
        Game("panic").save(path)
    assert path.read_text(encoding="utf-8") == "mine"
