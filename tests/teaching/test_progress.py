"""Progress: its file, and which exercise it brings next."""

from collections import Counter
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulesengine import PasoError
from rulesengine.teaching.course import find_course
from rulesengine.teaching.practice import Practice, practised_rules
from rulesengine.teaching.progress import Progress, Skill

STORED = Path(__file__).with_name("progress-format-1.json").read_text(encoding="utf-8")
AS_STORED = Progress({"panic.sets"}, {"panic.set": Skill(2, 29), "zombies.flee": Skill(0, 9)}, 7)


def test_a_stored_file_of_each_format_opens_whole():
    assert Progress.loads(STORED) == AS_STORED == Progress.loads(AS_STORED.dumps())


@pytest.mark.parametrize(
    "content",
    [
        STORED.encode("utf-8-sig"),
        STORED.encode("utf-16"),
        STORED.encode("utf-16-be"),
        STORED.replace("\n", "\r\n").encode(),
        STORED.upper().encode(),
        STORED.replace('":', ' ":').replace('"panic.', '" panic.').encode(),
    ],
    ids=["BOM", "UTF-16", "big-endian", "CRLF", "capitals", "spaces"],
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
        (STORED.replace('"format": 1', '"format": 2'), "newer Paso a paso (format 2)"),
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


@given(st.data())
def test_a_damaged_file_is_refused_or_else_opens_as_something_that_can_be_saved(data):
    start = data.draw(st.integers(0, len(STORED)))
    junk = data.draw(st.sampled_from(["", "null", "[]", "{}", '"', "1e999", "9" * 5000, "true"]))
    try:
        progress = Progress.loads(
            STORED[:start] + junk + STORED[start + data.draw(st.integers(0, 9)) :]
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
