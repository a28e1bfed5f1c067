"""Progress: its file, and which exercise it brings next."""

from collections import Counter
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulesengine import PasoError
from rulesengine.teaching.course import find_course
from rulesengine.teaching.practice import Practice, practised_rules
from rulesengine.teaching.progress import Counts, Progress, Skill

OLD, STORED = (
    Path(__file__).with_name(f"progress-format-{n}.json").read_text(encoding="utf-8")
    for n in (1, 2)
)
FLEE = Skill(0, 9, {"format-1": Counts(1, 1, Counter())})
SET = {
    "5f0c9a1e": Counts(4, 2, Counter({"pair-is-a-set": 2})),
    "b7d24c03": Counts(1, 1, Counter({"pair-is-a-set": 1})),
}
AS_STORED = Progress(
    {"panic.sets"}, {"panic.set": Skill(2, 29, SET), "zombies.flee": FLEE}, 7, "Inés", "5f0c9a1e"
)
PAIR = find_course("panic").misreadings["pair-is-a-set"]
ANSWERS = st.lists(st.tuples(st.sampled_from(["panic.set", "panic.six"]), st.booleans()))


def test_a_stored_file_of_each_format_opens_whole():
    assert Progress.loads(STORED) == AS_STORED == Progress.loads(AS_STORED.dumps())
    assert AS_STORED.rules["panic.set"].total == (5, 3, {"pair-is-a-set": 3})
    inferred = Skill(2, 29, {"format-1": Counts(2, 0, Counter())})
    old = Progress({"panic.sets"}, {"panic.set": inferred, "zombies.flee": FLEE}, 7)
    assert Progress.loads(OLD) == old == Progress.loads(OLD.upper().encode("utf-16"))


def answered(progress, answers):
    for rule, right in answers:
        progress.record([rule], right, [PAIR] if rule == PAIR.rule and not right else [])
    return Progress.loads(progress.dumps())


@given(ANSWERS, ANSWERS, ANSWERS)
def test_imports_in_any_order_count_every_answer_once(first, later, elsewhere):
    school, home = Progress(), Progress()
    early, late = answered(school, first), answered(school, later)
    assert late.merged(early) == late == late.merged(late)
    away = answered(home.merged(early), elsewhere)
    whole = late.merged(away)
    assert whole.merged(away).merged(early) == whole
    for rule, skill in whole.rules.items():
        marks = [right for each, right in (*first, *later, *elsewhere) if each == rule]
        misses = marks.count(False)
        chosen = {PAIR.name: misses} if misses and rule == PAIR.rule else {}
        assert skill.total == (len(marks), misses, chosen) == away.merged(late).rules[rule].total


@pytest.mark.parametrize(
    ("written", "read"),
    [
        (" Ana\r\n\tMaría ", "Ana María"),
        ("\u202eAna\x1b\x00\ud83d", "Ana"),
        ("Ine\u0301s", "Inés"),
        ("علی\u200cقلی", "علی\u200cقلی"),
        ("\u200d \u200b", ""),
        ("x" * 100_000, "x" * 60),
    ],
    ids=range(6),
)
def test_a_name_is_read_as_one_short_line(written, read):
    assert Progress.loads(Progress(name=written).dumps()).name == read


@pytest.mark.parametrize(
    "content",
    [
        STORED.encode("utf-8-sig"),
        STORED.encode("utf-16"),
        STORED.encode("utf-16-be"),
        STORED.replace("\n", "\r\n").encode(),
        STORED.upper().replace("INÉS", "Inés").encode(),
        STORED.encode("cp1252"),
        STORED.replace('":', ' ":').replace('"panic.', '" panic.').encode(),
    ],
    ids=["BOM", "UTF-16", "big-endian", "CRLF", "capitals", "Windows", "spaces"],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(content):
    assert Progress.loads(content) == AS_STORED


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (STORED[:60], "cut off or damaged at line 4"),
        ("[1, 2]", "not a progress file"),
        ('{"cells": []}', "not a progress file"),
        (b"\x89PNG\r\n\x1a\n", "not a progress file"),
        ("[" * 100_000, "not a progress file"),
        (" " * 200_001, "The limit is 200 kB"),
        (STORED.replace('"format": 2', '"format": 3'), "newer Paso a paso (format 3)"),
        (OLD.replace('"streak": 2', '"streak": -2'), "'streak' cannot be -2"),
        (STORED.replace('"misses": 2', '"misses": 5'), "'misses' cannot be 5"),
        (STORED.replace('"Inés"', "[]"), "'name' cannot be []"),
        (STORED.replace('"streak": 2', '"streak": -2'), "'streak' cannot be -2"),
        (STORED.replace('"lessons"', '"lesons"'), "'lessons' cannot be None"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "",
)
def test_anything_else_is_refused_with_its_cause(content, cause):
    with pytest.raises(PasoError) as caught:
        Progress.loads(content)
    assert cause in caught.value.text("en")
    assert caught.value.text("es") != caught.value.text("en")


@pytest.mark.parametrize("text", [OLD, STORED], ids=["format 1", "format 2"])
@given(st.data())
def test_a_damaged_file_is_refused_or_else_opens_as_something_that_can_be_saved(text, data):
    start = data.draw(st.integers(0, len(text)))
    junk = data.draw(st.sampled_from(["", "null", "[]", "{}", '"', "1e999", "9" * 5000, "true"]))
    try:
        progress = Progress.loads(
            text[:start] + junk + text[start + data.draw(st.integers(0, 9)) :]
        )
    except PasoError:
        return
    assert Progress.loads(progress.dumps()) == progress


def test_two_right_in_a_row_master_a_rule_and_one_miss_undoes_that():
    progress, standings = Progress(), []
    for right in (True, True, False, True):
        progress.record(["panic.set"], right)
        standings.append(progress.standing("panic.set"))
    assert standings == ["learning", "mastered", "missed", "learning"]


@pytest.mark.parametrize("seed", range(3))
def test_a_missed_rule_is_back_within_three_exercises_and_a_mastered_one_is_rare(seed):
    course = find_course("panic")
    missed = practised_rules(course)[5 + seed]
    practice, progress, seen = Practice(course, seed), Progress(), []
    progress.record([missed], right=False)
    for _ in range(30):
        seen.append(practice.next(progress))
        progress.record(seen[-1].rules, right=True)
    assert any(missed in exercise.rules for exercise in seen[:3])
    predicted = Counter(each.topic.id for each in seen if each.kind != "referee")
    assert max(predicted.values()) <= 4
