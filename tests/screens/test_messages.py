"""Messages that no page of ours sends, on any server."""

import json
from base64 import b64encode

import pytest

from rulesengine import Game
from tests.screens.visitor import Visitor
from widgets import Stepper


@pytest.mark.parametrize(
    "state", [{"_esm": "run.py"}, {"_frame": {}}, {"lang": "fr"}, {"cursor": "7"}], ids=str
)
def test_the_page_cannot_set_a_private_trait_or_a_wrong_value(state):
    stepper = Stepper(Game("panic", seed=90), cursor=3)
    before = stepper.get_state()
    stepper.set_state(state)
    assert stepper.get_state() == before


def test_half_an_emoji_leaves_a_frame_that_can_be_sent():
    visitor = Visitor.of_app().press("unfold").send("name", "0=A\ud83d")
    assert visitor.all("[data-field=name]")[0]["value"] == "A?"
    visitor.send("open", file="", name="\ud83d.json")
    assert b"?.json" in json.dumps(visitor.frame, ensure_ascii=False).encode()


def test_what_a_page_says_it_has_kept_is_bounded(monkeypatch):
    monkeypatch.setattr("widgets.ui.store._MOST_BYTES", 10)
    monkeypatch.setattr("widgets.ui.store._MOST_FOUND", 5)
    session = Visitor.of_app().session
    for slot in "abcdefgh":
        facts = {"id": slot, "records": 1, "file": b64encode(b"123456").decode()}
        session.receive({"action": "kept", "slot": slot, **facts})
    games = session.nav.store.games
    assert [bool(kept.content) for kept in games[:2]] == [True, False]
    assert len(games) <= 5
