"""A browser's storage as each format left it. Add a sample for a new format, and edit none."""

import json

import pytest

from scripts.harness import ROOT
from tests.screens.storage import Storage
from tests.screens.visitor import Visitor
from widgets.screens.app import app_session

STORED = ROOT / "tests" / "screens" / "stored"


def reloaded(change=lambda text: text):
    storage = Storage()
    vars(storage).update(json.loads(change((STORED / "browser-place-2.json").read_text("utf-8"))))
    return Visitor(app_session(), "en", storage, "reloaded")


def check_every_tab(visitor):
    assert visitor.frame["lang"] == "es"
    assert visitor.has("[data-action=pay]")  # the guide, in format 2, with an unpaid miss
    assert visitor.text('[data-tally="bullets 1"]') == "4"
    assert len(visitor.press("leave", "resume-followed").game.entries) == 2
    assert visitor.press("tab-learn").has("[data-lesson=goal][data-stage=do]")
    assert visitor.press("tab-practise").has("[data-verdict]")
    assert visitor.press("tab-rules").has("[data-coach]")
    assert visitor.press("stop-showing").all("input")[0]["value"] == "huir"
    assert visitor.press("tab-play").has("[data-hand]")
    assert visitor.game.settings.names[0] == "Ñu"


def test_every_tab_comes_back():
    check_every_tab(reloaded())


def test_so_it_does_if_an_option_was_added_since():
    def without_an_option(text):
        older = text.replace(', \\"gaps_first\\": true', "").replace(',\\"gaps_first\\":true', "")
        assert len(text) - len(older) > 60  # in the guide and in both games
        return older

    check_every_tab(reloaded(without_an_option))


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda text: text[:-30], "cut off"),
        (lambda text: text.replace('"format": 2', '"format": 3'), "newer Paso a paso"),
        (lambda text: text.replace('"die": 1', '"die": 9'), "helper"),
    ],
)
def test_a_guide_that_is_cut_off_newer_or_damaged_is_refused_and_left_alone(change, cause):
    guide = change(reloaded().storage.texts["guide-zombies"])
    visitor = Visitor.of_app("?game=zombies&screen=table", **{"guide-zombies": guide})
    assert cause in visitor.press("resume-guide").text("[data-notice]")
    assert visitor.storage.texts["guide-zombies"] == guide
