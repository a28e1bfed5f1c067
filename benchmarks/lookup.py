"""How quickly the look-up answers, and how well it does on phrasings that it has not been given."""

import csv
import subprocess
import sys
import tomllib
from collections import Counter
from collections.abc import Iterator
from time import perf_counter

from benchmarks.figure import Figure
from rulesengine.core.registry import REGISTRY
from rulesengine.teaching.course import find_course
from rulesengine.teaching.lookup.search import TOP, Index, look_up
from rulesengine.teaching.material import Material, Phrasing
from scripts.harness import ROOT
from widgets.screens.app import app_session

_QUESTIONS = ROOT / "tests" / "teaching" / "lookup_questions.toml"
_BLIND = ROOT / "benchmarks" / "questions.tsv"
_BUDGET_MS, _FIRST_BUDGET_MS, _FOLDS = 50, 1500, 10
_GIBBERISH = "whathapens ifiroll asixx zzqxjv helicoptre extraordinarily " * 200
_FIRST_ANSWER = """
from time import perf_counter
from rulesengine.teaching.lookup.search import look_up
started = perf_counter()
look_up({game!r}, "como se gana")
print(1000 * (perf_counter() - started))
"""


def speed() -> Iterator[Figure]:
    for game in REGISTRY:
        code = _FIRST_ANSWER.format(game=game)
        first = float(subprocess.check_output([sys.executable, "-c", code], cwd=ROOT))
        yield Figure(f"the first answer, {game}", "ms", first, _FIRST_BUDGET_MS, at_most=1)
        lines = tomllib.loads(_QUESTIONS.read_text(encoding="utf-8"))[game].splitlines()
        questions = [line.partition(": ")[2] for line in lines] + [_GIBBERISH]
        session = app_session()
        session.receive({"action": "hello", "value": f"en?game={game}&screen=rules", "frame": 0})
        look_up(game, "")
        answers, frames = [], []
        for question in questions:
            started = perf_counter()
            look_up(game, question)
            answered = perf_counter()
            session.receive({"action": "search", "value": f"question={question}", "frame": 0})
            answers.append(1000 * (answered - started))
            frames.append(1000 * (perf_counter() - answered))
        yield Figure(f"the slowest answer, {game}", "ms", max(answers), _BUDGET_MS, at_most=1)
        slow = sorted(frames)[len(frames) * 95 // 100]
        name = f"an answer with its frame at the 95th percentile, {game}"
        yield Figure(name, "ms", slow, _BUDGET_MS, at_most=1)


def accuracy() -> Iterator[Figure]:
    yield from _on_blind_questions()
    yield from _on_left_out_phrasings()


def _on_blind_questions() -> Iterator[Figure]:
    """A model wrote and labelled them without seeing the look-up. Never tune it on them."""
    with _BLIND.open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    hits: dict[bool, list[bool]] = {True: [], False: []}
    for row in rows:
        found, right = look_up(row["game"], row["question"]), row["accepted_rule_ids"].split(",")
        related = right != ["-"]
        hits[related].append(bool({*found[:TOP]} & {*right}) if related else not found)
    name = "blind questions with a right rule in the top three"
    yield Figure(name, "questions", sum(hits[True]), len(hits[True]), at_least=0.85)
    name = "unrelated inputs with nothing found"
    yield Figure(name, "inputs", sum(hits[False]), len(hits[False]), at_least=0.65)


def _on_left_out_phrasings() -> Iterator[Figure]:
    """Harder than real use: few situations have a second phrasing, and one answer counts."""
    for game, box in REGISTRY.items():
        material = find_course(box).material
        folds, hits = _folds(material), 0
        for left_out in folds:
            index = Index(
                material, [each for fold in folds if fold is not left_out for each in fold]
            )
            for answer, _, text in left_out:
                rule = box.facts[answer].rule if answer in box.facts else answer
                hits += rule in [each.id for each in index.search(text)[:TOP]]
        name = f"left-out phrasings with their own rule in the top three, {game}"
        yield Figure(name, "phrasings", hits, sum(map(len, folds)), at_least=0.8)


def _folds(material: Material) -> list[list[Phrasing]]:
    """A fact's nth phrasings often translate each other, so they are left out together."""
    folds: list[list[Phrasing]] = [[] for _ in range(_FOLDS)]
    seen: Counter[tuple[str, str]] = Counter()
    for each in material.phrasings():
        folds[seen[each.answer, each.lang] % _FOLDS].append(each)
        seen[each.answer, each.lang] += 1
    return folds
