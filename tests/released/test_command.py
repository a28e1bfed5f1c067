"""Every subcommand and flag that starts no server."""

import shutil
import sysconfig
import tomllib

import pytest

from rulesengine import Game, simulate

from .facts import SAMPLES, read_json, samples, summary
from .processes import output, report, run

IDS = read_json(SAMPLES / "ids.json")
MINE = SAMPLES / "format-1/panic.toml"
FLAGS = ("--players", 4, "--seed", 7, "--bot", "random", "--components", MINE, "--lang", "es")
FLAGS += ("--option", "mode=last", "--option", "jokers=false")
SAME = {"players": 4, "seed": 7, "bots": "random", "components": MINE}
SAME |= {"mode": "last", "jokers": False}


def told(game, lang):
    return [(entry.rule, game.explain(entry, lang)) for entry in game.entries]


def lines(report):
    return [(line["rule"], line["text"]) for line in report]


def test_the_installed_command_lists_its_subcommands():
    program = shutil.which("pasoapaso", path=sysconfig.get_path("scripts"))
    words = output("--help", program=[program]).split()
    assert {"notebooks", "rules", "narrate", "replay", "simulate", "lessons", "quiz"} <= {*words}
    assert {"components", "print", "site"} <= {*words}


def test_a_wrong_call_prints_one_line_and_exits_with_2():
    done = run("narrate", "no-such-game")
    assert (done.returncode, done.stdout, len(done.stderr.splitlines())) == (2, "", 1)


def test_narrate(tmp_path):
    game = Game("panic", **SAME).end()
    saved = tmp_path / "game.json"
    assert lines(report("narrate", "panic", *FLAGS, "--save", saved)) == told(game, "es")
    assert summary(Game.load(saved)) == summary(game)


def test_replay():
    path = SAMPLES / "format-1/zombies-finished.json"
    entries = lines(report("replay", path, "--lang", "en"))
    assert entries == told(Game.load(path), "en")
    assert len(entries) == samples("saves.json")[path]["summary"]["entries"]


def test_simulate():
    totals = report("simulate", "panic", "--games", 6, "--workers", 2, *FLAGS)
    result = simulate("panic", 6, **SAME)
    assert totals["seconds"] > 0
    for key in ("games", "endings", "mean_rounds", "inputs", "rules"):
        assert totals[key] == getattr(result, key)


@pytest.mark.parametrize("game", IDS)
def test_rules_and_lessons_keep_their_ids(game):
    rules, lessons = report("rules", game, "--lang", "es"), report("lessons", game, "--lang", "es")
    assert {*IDS[game]["rules"]} <= {rule["id"] for rule in rules}
    assert all(rule["origin"] and rule["title"] and rule["text"] for rule in rules)
    assert {*IDS[game]["lessons"]} <= {lesson["id"] for lesson in lessons}
    assert all(lesson["title"] and lesson["rules"] for lesson in lessons)


@pytest.mark.slow
def test_rules_answers_questions_and_quotes_ones_own_numbers():
    assert report("rules", "panic", "lost", "an", "arm")[0]["id"] == "panic.amputation"
    assert "zombies.flee" in [each["id"] for each in report("rules", "zombies", "can i run away")]
    assert report("rules", "zombies", "receta de paella") == []
    assert report("rules", "panic", "--components", MINE) != report("rules", "panic")


@pytest.mark.slow
def test_quiz():
    flags = ("--count", 3, "--seed", 1, "--lang", "es")
    questions = report("quiz", "zombies", *flags)
    assert questions == report("quiz", "zombies", *flags)
    assert (len(questions), len(report("quiz", "panic"))) == (3, 10)
    for question in questions:
        assert question["rule"].startswith("zombies.")
        assert question["question"]
        assert [choice["correct"] for choice in question["choices"]].count(True) == 1
        assert all(choice["text"] and choice["feedback"] for choice in question["choices"])


def test_components(tmp_path):
    output("components", "panic", "-o", path := tmp_path / "ours.toml", "--lang", "es")
    assert tomllib.loads(path.read_text(encoding="utf-8"))["tokens"]["red"] == 12
    ours = Game("panic", seed=1).go(20)
    assert summary(Game("panic", seed=1, components=path).go(20)) == summary(ours)


@pytest.mark.slow
def test_print(tmp_path):
    def page(game, *flags, to="-o"):
        output("print", game, to, path := tmp_path / "kit.html", *flags)
        return path.read_text(encoding="utf-8")

    changes = [("--players", 2), ("--option", "mode=easy"), ("--components", MINE)]
    pages = [page("panic", "--lang", "en", *change) for change in [(), *changes]]
    pages.append(page("zombies", "--lang", "es", to="--output"))
    assert len({*pages}) == 5
    assert all(each.lower().startswith("<!doctype html>") for each in pages)
    assert 'lang="es"' in pages[-1]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("call", "fact"),
    [
        (("narrate", "zombies", "--seed", 12, "--option", "quick=true"), "Marta"),
        (("replay", SAMPLES / "format-1/panic-followed.json"), "Begoña"),
        (("simulate", "panic", "--games", 17, "--seed", 1), "17"),
        (("rules", "panic"), "panic.swap"),
        (("lessons", "zombies"), "whole-turn"),
        (("quiz", "panic", "--count", 12, "--seed", 1), "12."),
    ],
)
def test_without_json_it_prints_text(call, fact):
    text = output(*call)
    assert fact in text
    assert not text.startswith(("[", "{"))
