"""The turn guide is short, complete and right for every combination of options."""

import re
from dataclasses import replace
from itertools import combinations, product

import pytest

from rulesengine.core.errors import PasoError
from rulesengine.core.house_rules import HouseRule
from rulesengine.core.options import AnyOf
from rulesengine.core.registry import REGISTRY
from rulesengine.core.text import LANGUAGES
from rulesengine.teaching.course import find_course
from rulesengine.teaching.guide import guide


def every_choice(box):
    def values(option):
        if isinstance(option, AnyOf):
            return [each for size in range(len(option) + 1) for each in combinations(option, size)]
        return list(option)[:1] if isinstance(option, HouseRule) else option

    for chosen in product(*map(values, box.options.values())):
        yield dict(zip(box.options, chosen, strict=True))


def told(box, stage, **options):
    todo, forgotten = guide(box, options)[stage]
    text = find_course(box.name).text.quoting(box.figures)
    return " ".join(text.say("en", line.key) for line in todo + forgotten)


@pytest.mark.parametrize("box", REGISTRY.values(), ids=repr)
def test_with_any_options_each_stage_has_a_few_lines_and_every_line_is_used(box):
    course, used = find_course(box), set()
    for options in every_choice(box):
        stages = guide(box, options)
        assert list(stages) == ["setup", *box.phases, "winning"]
        for todo, forgotten in stages.values():
            assert 1 <= len(todo) == len(set(todo)) <= 4
            assert 1 <= len(forgotten) <= 3
            used.update(todo, forgotten)
    for line, lang in product(used, LANGUAGES):
        assert line.rule in box.rules
        assert course.text.say(lang, line.key).endswith(".")
    written = (course.folder / "text/en/guide.ftl").read_text(encoding="utf-8")
    assert {line.key for line in used} == set(re.findall(r"^guide-\S+", written, re.MULTILINE))


@pytest.mark.parametrize(
    ("game", "stage", "options", "words"),
    [
        ("panic", "setup", {"jokers": False}, "Take the jokers out"),
        ("panic", "swap", {"set_size": 5}, "With 5 spheres"),
        ("panic", "swap", {"refill_first": False}, "Do not draw"),
        ("panic", "kept", {"kept_twice": False}, "spent"),
        ("panic", "kept", {"mode": "easy"}, "just 1 square"),
        ("panic", "dice", {"mode": "last"}, "rival"),
        ("panic", "resolve", {"mode": "easy"}, "trade"),
        ("panic", "winning", {"blackout": False}, "nobody can escape"),
        ("zombies", "setup", {"quick": True, "expansions": "z6"}, "12 town and underground"),
        ("zombies", "cards", {"expansions": ["z3"]}, "mall"),
        ("zombies", "move", {"expansions": "all"}, "jeep"),
        ("zombies", "move", {"expansions": ("z4",), "special_zombies": True}, "5 for infected"),
    ],
)
def test_an_option_brings_its_own_advice(game, stage, options, words):
    assert words in told(REGISTRY[game], stage, **options)
    assert words not in told(REGISTRY[game], stage)


def test_what_is_not_in_the_game_is_not_mentioned():
    panic, zombies = REGISTRY["panic"], REGISTRY["zombies"]
    assert not any("joker" in told(panic, phase, jokers=False) for phase in panic.phases)
    assert "gap" not in told(zombies, "tiles", gaps_first=False)
    assert guide(zombies, {"special_zombies": True}) == guide(zombies)


def test_the_numbers_are_those_of_the_box_that_is_given():
    box = replace(REGISTRY["zombies"], figures={"quickTiles": 7})
    assert "7 town tiles" in told(box, "setup", quick=True)


def test_a_wrong_option_is_refused():
    with pytest.raises(PasoError):
        guide(REGISTRY["panic"], {"set_size": 9})
