"""The course in the app: each short path by clicks, and progress in the browser."""

import pytest
from playwright.sync_api import expect

from rulesengine.teaching.course import find_course
from rulesengine.teaching.lessons import FIRST_PATH, lessons_of
from rulesengine.teaching.practice import Practice, practised_rules
from rulesengine.teaching.progress import Progress
from rulesengine.teaching.topics import REFEREE, topics
from tests import learner
from tests.browser.driver import CALM, PHONE, Widget

BLOCK_STORAGE = """
    const read = Storage.prototype.getItem;
    Storage.prototype.getItem = function (key) {
        if (key === "pasoapaso-progress") throw new DOMException("no");
        return read.call(this, key);
    };
"""
FIRST = next(iter(lessons_of(find_course("panic")).values()))


@pytest.mark.parametrize(
    ("game", "device"),
    [("panic", PHONE | {"locale": "es-MX"}), ("zombies", CALM)],
    ids=["panic", "zombies"],
)
def test_a_newcomer_finishes_the_short_path_by_clicks_and_begins_a_game(app, game, device):
    widget = app(f"?game={game}", **device).press("learn")
    for lesson in lessons_of(find_course(game)).values():
        if lesson.path == FIRST_PATH:
            learner.finish(widget, lesson)
            assert not widget.controls_overflow()
            assert all(each.bounding_box()["height"] < 60 for each in widget(".controls > *").all())
            widget.press(".controls .primary")
    expect(widget.press(".recap .primary", "next")(".coaching")).to_be_visible()
    assert not widget.scrolls_sideways()


@pytest.mark.parametrize(("game", "seed"), [("panic", 3), ("zombies", 3)])
def test_on_a_phone_the_summary_hardly_scrolls_and_the_coach_hides_no_question(app, game, seed):
    phone = PHONE | {"height": 640, "locale": "es-MX"}
    widget = app(f"?game={game}&screen=learn&stage=summary&seed={seed}", **phone)
    assert widget(".recap .scroll").evaluate("(it) => it.scrollHeight - it.clientHeight") < 100
    widget.press("play").play_until(".coaching + .prompt")
    for part in (".coaching", ".prompt"):
        expect(widget(part)).to_be_in_viewport(ratio=0.95)


def panic_pieces(exercise):
    pointed = [piece.split() for piece in (*exercise.deal.point, *exercise.targets)]
    seats = {int(piece[1]) for piece in pointed if len(piece) > 1}
    if len(seats) == 1 and all(len(piece) > 1 for piece in pointed):
        return [f".seat:nth-child({seats.pop() + 1}) :is(.layers, .token)"]
    return [".seat", ".meter", ".heap"]


def zombies_pieces(exercise):
    layers = ["ground"] if exercise.game.state.phase == "tiles" else ["crowd", "pawns"]
    drawn = (f'[data-part^="{layer}"] > svg > g' for layer in layers)
    return [".panel", ".piles", ".points > *", ".lit", *drawn]


@pytest.mark.parametrize(("game", "pieces"), [("panic", panic_pieces), ("zombies", zombies_pieces)])
def test_on_a_phone_every_topic_opens_with_all_that_its_answer_needs_in_view(app, game, pieces):
    phone = PHONE | {"width": 390, "height": 720, "locale": "es-MX"}
    widget, course = app(f"?game={game}&screen=practise&seed=1", **phone), find_course(game)
    unseen, hidden = dict(topics(course)), {}
    drills = [(None, rule) for rule in practised_rules(course)] + [(REFEREE, None)]
    for kind, rule in drills:
        practice, onward = Practice(course, 1, kind, rule), f'[data-value="{kind or rule}"]'
        while any(rule in topic.rules or kind == topic.kind for topic in unseen.values()):
            exercise = practice.next(Progress())
            widget.press(onward).settle().settle()
            unseen.pop(exercise.topic.id, None)
            if found := widget.out_of_view(".exercise > *", ".exercise button", *pieces(exercise)):
                hidden[exercise.topic.id] = found
            onward = "skip"
        if onward == "skip":
            widget.press("leave")
    assert hidden == {}
    assert not unseen


def test_progress_survives_a_reload_and_goes_out_and_in_as_a_file(app, tmp_path):
    widget = app("?screen=learn", **CALM).press(".course .primary")
    learner.finish(widget, FIRST)
    widget.page.reload()
    widget = Widget(widget.page).press("leave")
    expect(widget(".lessons .done")).to_have_count(1)
    with widget.page.expect_download() as download:
        widget.press("export")
    download.value.save_as(tmp_path / "mine.json")
    expect(widget.press("ask-reset", "reset-progress")(".lessons .done")).to_have_count(0)
    widget.doing(lambda: widget("[data-upload]").set_input_files(tmp_path / "mine.json"))
    expect(widget(".lessons .done")).to_have_count(1)


@pytest.mark.parametrize(
    ("script", "notice"),
    [
        ("localStorage.setItem('pasoapaso-progress', '{oops')", "cannot be read"),
        (BLOCK_STORAGE, "not letting us"),
    ],
    ids=["damaged", "blocked"],
)
def test_storage_that_fails_gives_a_notice_and_the_app_works(visit, app_address, script, notice):
    page = visit("about:blank", **CALM)
    page.add_init_script(script)
    page.goto(app_address + "?screen=practise")
    widget = Widget(page)
    expect(widget("[data-storage]")).to_contain_text(notice)
    assert widget.press('[data-value="predict"]', "answer").has("[data-verdict]")
