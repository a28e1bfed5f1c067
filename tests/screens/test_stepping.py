import pytest

from rulesengine import Game
from tests.screens.visitor import Visitor
from widgets.screens.play import panels


@pytest.fixture
def watching():
    return Visitor.of_game(Game("panic", seed=90))


def test_it_opens_on_the_goal(watching):
    assert watching.all("[data-explanation]")[0]["data-rule"] == "panic.goal"
    assert watching.text(".what") == "Your goal is to get off the table alive."


def test_every_step_shows_its_entry_its_rule_and_its_phase(watching):
    game = watching.game
    while not game.over:
        watching.press("next")
        assert f"{watching.text('.what')} {watching.text('.why')}" == game.explain(lang="en")
        assert watching.all("[data-explanation]")[0]["data-rule"] == game.entry.rule
        assert watching.text(".line[aria-current]") == watching.text(".what")
        if game.entry.round:
            number = game.box.phases.index(game.entry.phase) + 1
            assert watching.text(".strip [aria-current] .number") == str(number)


def test_back_then_next_gives_the_identical_page(watching):
    page = str(watching.press("next-phase", "next-phase", "next-phase", "next").page)
    assert str(watching.press("back").page) != page
    assert str(watching.press("next").page) == page


def test_a_step_sends_only_what_changed(watching):
    watching.press("next-phase", "next-phase", "next-phase", "next", "next", "next")
    assert watching.game.entry.rule == "panic.roll"
    sent = set(watching.frame["regions"])
    assert {"dice 0", "talk"} <= sent
    assert not sent & {"bench-0", "dice 2", "hand-0", "backdrop-0", "squares", "header", "controls"}


def test_what_changed_is_highlighted(watching):
    watching.game.until("draw")
    watching.send("hello")
    drawn = watching.game.entry.message.args["tokens"]
    assert [each["data-value"].split()[2] for each in watching.all(".token.new")] == list(drawn)
    watching.game.go(0).until("panic.kept-saw")
    watching.send("hello")
    assert len(watching.all(".halo")) == len(watching.all(".token.acting")) == 1


def test_the_log_goes_to_a_round_and_to_a_line(watching):
    watching.press("end", '.rounds [aria-label="Round 1"]')
    assert watching.text(".what") == "Round 1 begins."
    assert [each.get_text() for each in watching.all(".lines h3")][:2] == ["1Swap", "2Kept tokens"]
    line = watching.all(".line")[9]
    watching.send("go", line["data-value"])
    assert watching.text(".what") == line.get_text()
    assert watching.all(".line.ahead")


def test_the_language_switches_at_any_moment_the_past_log_included(watching):
    watching.press("next-phase", "next", "lang-es")
    assert watching.frame["lang"] == "es"
    assert [line.get_text() for line in watching.all(".line")] == [
        "Empieza la ronda 1.",
        "Nadie tiene un grupo.",
    ]
    watching.press("lang-both")
    assert watching.text(".line") == "Empieza la ronda 1. Round 1 begins."
    assert [column["lang"] for column in watching.all(".columns > div")] == ["es", "en"]


@pytest.mark.parametrize(
    ("browser", "lang"), [("es-MX,en", "es"), ("en-GB,es", "en"), ("ca,es-ES", "es"), ("fr", "en")]
)
def test_the_language_follows_the_browser(browser, lang):
    assert Visitor.of_app(browser=browser).frame["lang"] == lang


def test_the_rule_of_an_explanation_opens_in_full(watching):
    watching.press("next-phase", "rule")
    assert watching.text("[role=dialog] h2") == "The limit for the round"
    assert "our ruling" in watching.text("[role=dialog]")
    assert "The rulebook does not say" in watching.text("[role=dialog] .reason")
    assert not watching.press("close-rule").all("[role=dialog]")


def test_the_rules_screen_has_every_rule_by_phase_and_the_game_waits(watching):
    watching.press("next", "tab-rules")
    assert [each["data-rule-id"] for each in watching.all(".rule")] == list(watching.game.box.rules)
    assert watching.all('[data-section=dice] [data-rule-id="panic.six"]')
    assert watching.send("next").press("tab-play").game.cursor == 1


def test_the_ending_gives_each_players_fate(watching):
    fates = watching.press("end").all("[data-fate]")
    assert [(each.h3.text, each.b.text) for each in fates] == [
        ("Ana", "Rescued"),
        ("Luis", "Escaped"),
        ("Marta", "Rescued"),
    ]


def test_auto_play_steps_on_each_wake_and_stops_when_told_or_at_the_end(watching):
    slow = watching.press("auto").frame["wake"]
    assert watching.press("speed").frame["wake"] == slow // 2
    shown = watching.frame["number"]
    assert watching.send("wake").game.cursor == 2
    assert watching.send("wake", frame=shown).game.cursor == 2  # a second view's alarm
    assert watching.press("back").frame["wake"] is None
    assert watching.send("wake").game.cursor == 1
    assert watching.press("auto", "end").frame["wake"] is None


def test_ten_presses_of_next_on_one_frame_make_ten_steps(watching):
    for _ in range(10):
        watching.send("next", frame=1)
    assert watching.game.cursor == 10


@pytest.mark.parametrize(
    "where", [(Game, "next"), (panels, "explanation")], ids=["acting", "drawing"]
)
def test_a_fault_gives_a_notice_and_keeps_the_game(watching, monkeypatch, faults, where):
    watching.press("lang-es", "next")
    with monkeypatch.context() as patch:
        patch.setattr(*where, lambda *_: 1 / 0)
        watching.press("next")
    assert "Tu partida está a salvo" in watching.text("[data-fault]")
    assert faults.pop().exc_info[0] is ZeroDivisionError
    cursor = watching.game.cursor
    assert not watching.press("next").all("[data-fault]")
    assert watching.game.cursor == cursor + 1


def test_a_fault_that_nobody_expected_fails_the_test_that_caused_it(pytester, faults):
    pytester.makeconftest("from tests.conftest import faults")
    pytester.makepyfile(
        """
        from rulesengine import Game
        from tests.screens.visitor import Visitor

        def test_click(monkeypatch):
            monkeypatch.setattr(Game, "next", lambda game: 1 / 0)
            Visitor.of_game(Game("panic")).press("next")
        """
    )
    pytester.runpytest("-p", "no:nbval").assert_outcomes(passed=1, errors=1)
    faults.pop()


@pytest.mark.parametrize(("marker", "title"), [(0, "You won, Ana!"), (12, "The game is over")])
def test_a_person_who_wins_is_told_so(marker, title):
    game = Game.situation("panic", marker=marker, lang="en").end()
    assert Visitor.of_game(game).text(".ending h2") == title
