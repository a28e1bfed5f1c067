"""What the printout holds. How it fits on paper is in browser/test_paper.py."""

import re
from collections import Counter
from dataclasses import replace
from functools import cache

import pytest
from bs4 import BeautifulSoup

from rulesengine.core.registry import REGISTRY
from rulesengine.core.text import LANGUAGES
from rulesengine.panic.box import BOX as PANIC
from rulesengine.zombies.box import BOX as ZOMBIES
from tests.paper import LARGEST, SMALLEST
from widgets.screens.printouts import kit

NAMES = ('<b>Ñu & "Co"</b>', "{ $x }")


@cache
def printed(box, lang="en"):
    return BeautifulSoup(kit(box, lang, names=NAMES), "html.parser")


def count(within, attribute):
    return Counter(each[attribute] for each in within.find_all(attrs={attribute: True}))


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("box", REGISTRY.values(), ids=repr)
def test_the_booklet_has_the_credits_and_every_rule_with_its_origin_and_reason(box, lang):
    page = printed(box, lang)
    assert page.html["lang"] == lang
    assert box.text.say(lang, "title") in page.title.text
    assert box.text.say(lang, "title.credit") in page.find(class_="credit").text
    articles, key = page.find_all("article"), page.find(class_="key").text
    for article, rule in zip(articles, box.rules.values(), strict=True):
        for part in ("title", "reason"):
            assert box.rule_text(lang, rule.id, part) in article.text
        for said, fact in zip(article.select("[data-fact]"), rule.facts, strict=True):
            assert said.text.startswith(box.fact_text(lang, fact))
            own = (
                [] if fact.origin == rule.origin else [box.text.say(lang, f"origin-{fact.origin}")]
            )
            assert [each.text.strip() for each in said.select(".tag")] == own
            assert box.text.say(lang, f"origin-{fact.origin}.about") in key
        assert box.text.say(lang, f"origin-{rule.origin}") in article.header.text
        assert box.text.say(lang, f"origin-{rule.origin}.about") in key


@pytest.mark.parametrize("box", REGISTRY.values(), ids=repr)
def test_it_needs_no_script_and_no_other_file(box):
    html = kit(box, "es")
    assert html.startswith("<!DOCTYPE html>")
    assert not re.search(r'<script|src=|url\(|@import|href="[^#]', html)


def test_the_aid_follows_the_options_and_names_them():
    html = kit(ZOMBIES, "en", {"expansions": "z2,z4"})
    aid = html[: html.index('id="booklet"')]
    assert "Expansions: Army base and Woods" in aid
    assert "half against a dog" in aid
    assert "dog" not in printed(ZOMBIES).find(id="aid").text


def test_there_is_a_table_for_each_name_as_typed_or_else_six():
    assert tuple(name.text for name in printed(PANIC).find_all("bdi")) == NAMES
    assert kit(PANIC, "en").count('data-piece="table"') == 6


@pytest.mark.parametrize("box", [PANIC, LARGEST, SMALLEST], ids=["ours", "largest", "smallest"])
def test_the_pieces_and_their_checklist_have_the_numbers_in_use(box):
    page, parts = printed(box), box.parts
    tokens = {kind: copies for kind, copies in parts.tokens.items() if copies}
    each = {"table": 1, "saw": 5, "motor": len(parts.motors)} | dict.fromkeys(parts.saws, 1)
    pieces = count(page, "data-piece")
    del pieces["strip"]
    assert pieces == {
        "marker": 1,
        **{f"token-{kind}": copies for kind, copies in tokens.items()},
        **{kind: copies * len(NAMES) for kind, copies in each.items()},
    }
    listed = {item["data-item"]: int(item.b.text) for item in page.select("[data-item]")}
    assert listed == tokens | {"meter": 1, "marker": 1, "die": 1} | {
        "tables": pieces["table"],
        "limbs": 5 * len(NAMES),
        "saws": pieces["saw"],
        "motors": pieces["motor"],
    }

    squares = page.select("[data-square]")
    assert tuple(count(square, "data-die").total() for square in squares) == parts.dice
    assert "Start" in squares[parts.start].text
    assert "Blackout" in squares[parts.blackout].text

    table = page.find(class_="board")
    for face, saw in enumerate(parts.saws, 1):
        track = table.select_one(f"[data-track={saw}]")
        assert count(track, "data-space") == {"saw": parts.red[track["data-track"]] + 1}
        assert count(track, "data-face") == {str(face): 1}
        assert str(face) in count(
            table.select_one(f"[data-motor={parts.motor_of[saw]}]"), "data-face"
        )


def test_the_tiles_are_the_owners():
    tiles = dict(ZOMBIES.parts.tiles)
    tiles["hospital"] = replace(tiles["hospital"], zombies=2, lives=1, bullets=5, copies=3)
    tiles["florist"] = replace(tiles["florist"], copies=0)
    page = printed(replace(ZOMBIES, parts=replace(ZOMBIES.parts, tiles=tiles)))
    assert set(count(page, "data-tile")) == set(tiles) - {"florist"}
    hospital = page.select_one("[data-tile=hospital]")
    assert list(hospital.stripped_strings) == ["Hospital", "2", "1", "5", "3 copies"]
