"""How quickly the look-up answers, and how well it does on phrasings that it has not been given."""

import csv
import subprocess
import sys
import tomllib
from collections import Counter
from collections.abc import Iterator
from random import Random
from time import perf_counter

from benchmarks.figure import Figure
from rulesengine.core.registry import REGISTRY
from rulesengine.teaching.course import find_course
from rulesengine.teaching.lookup.search import TOP, Found, Index, find, look_up
from rulesengine.teaching.material import Material, Phrasing
from scripts.harness import ROOT
from widgets.screens.app import app_session

_QUESTIONS = ROOT / "tests" / "teaching" / "lookup_questions.toml"
_KEYS = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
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
    for name, file in (("blind", "blind_facts.tsv"), ("development", "dev_facts.tsv")):
        yield from _on_settling_sentences(name, file)
    yield from _on_left_out_phrasings()


def _rows(file: str) -> list[dict[str, str]]:
    with (ROOT / "benchmarks" / file).open(encoding="utf-8") as lines:
        return list(csv.DictReader(lines, delimiter="\t"))


def _first(found: list[Found]) -> str | None:
    return next((fact.id if fact else id_ for id_, fact in found), None)


def _on_blind_questions() -> Iterator[Figure]:
    """A model wrote and labelled them without seeing the look-up. Never tune it on them."""
    hits: dict[bool, list[bool]] = {True: [], False: []}
    first = 0
    for row in _rows("questions.tsv"):
        found, right = look_up(row["game"], row["question"]), row["accepted_rule_ids"].split(",")
        related = right != ["-"]
        hits[related].append(bool({*found[:TOP]} & {*right}) if related else not found)
        first += bool({*found[:1]} & {*right})
    name = "blind questions with a right rule in the top three"
    yield Figure(name, "questions", sum(hits[True]), len(hits[True]), at_least=0.85)
    name = "blind questions with a right rule first"
    yield Figure(name, "questions", first, len(hits[True]), at_least=0.85)
    name = "unrelated inputs with nothing found"
    yield Figure(name, "inputs", sum(hits[False]), len(hits[False]), at_least=0.65)


def _on_settling_sentences(kind: str, file: str) -> Iterator[Figure]:
    """A model wrote and labelled both sets from the facts alone. Never tune on the blind one."""
    for game in REGISTRY:
        rows, random = [row for row in _rows(file) if row["game"] == game], Random(1)
        as_written = with_typos = 0
        for row in rows:
            question, right = row["question"], row["accepted_fact_ids"].split(",")
            as_written += _first(find(game, question)) in right
            with_typos += _first(find(game, _with_typos(question, random))) in right
        name = f"{kind} questions with the settling sentence first"
        yield Figure(f"{name}, {game}", "questions", as_written, len(rows), at_least=0.85)
        name = f"{name} after two more typos, {game}"
        yield Figure(name, "questions", with_typos, len(rows), at_least=0.8)


def _on_left_out_phrasings() -> Iterator[Figure]:
    """Harder than real use: many are a word or two, and only one answer counts."""
    for game, box in REGISTRY.items():
        material = find_course(box).material
        folds, random = _folds(material), Random(1)
        in_top = first = first_with_typos = 0
        for left_out in folds:
            index = Index(
                material, [each for fold in folds if fold is not left_out for each in fold]
            )
            for answer, _, text in left_out:
                found = index.search(text)
                rule = box.facts[answer].rule if answer in box.facts else answer
                in_top += rule in [each.id for each in found[:TOP]]
                first += _first(found) == answer
                first_with_typos += _first(index.search(_with_typos(text, random))) == answer
        name = f"left-out phrasings with their own rule in the top three, {game}"
        yield Figure(name, "phrasings", in_top, sum(map(len, folds)), at_least=0.8)
        name = f"left-out phrasings with their own sentence first, with two typos and not, {game}"
        yield Figure(name, "phrasings", first_with_typos, first, at_least=0.9)


def _with_typos(text: str, random: Random) -> str:
    """In two words, a letter is dropped, doubled, swapped with the next or hit one key off."""
    words = text.split()
    long_enough = [at for at, word in enumerate(words) if len(word) > 2 and word.isalpha()]
    for place in random.sample(long_enough, min(2, len(long_enough))):
        at = random.randrange(len(words[place]) - 1)
        word = words[place]
        head, this, following, tail = word[:at], word[at], word[at + 1], word[at + 2 :]
        row = next((keys for keys in _KEYS if following in keys), following * 2)
        beside = row[row.index(following) - 1] if row[0] != following else row[1]
        slips = (this, this + following * 2, following + this, this + beside)
        words[place] = head + random.choice(slips) + tail
    return " ".join(words)


def _folds(material: Material) -> list[list[Phrasing]]:
    """A fact's nth phrasings often translate each other, so they are left out together."""
    folds: list[list[Phrasing]] = [[] for _ in range(_FOLDS)]
    seen: Counter[tuple[str, str]] = Counter()
    for each in material.phrasings():
        folds[seen[each.answer, each.lang] % _FOLDS].append(each)
        seen[each.answer, each.lang] += 1
    return folds
