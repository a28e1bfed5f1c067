"""A teacher's questions: what the engine makes of them, and which it refuses."""

import re

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from rulesengine import Game, PasoError
from rulesengine.teaching.course import find_course
from rulesengine.teaching.goals import aspect_named
from rulesengine.teaching.questions import pose
from rulesengine.teaching.questions.moves import Challenge


def fight(**ana):
    return Game.situation("zombies", phase="move", players=[ana], zombies=[(0, 0)], dice=[2])


def tick():
    return Game.situation("panic", phase="meter", marker=5, players=[{"name": "María José"}])


def right_values(exercise):
    (true,) = (each for each in exercise.answers if each.correct)
    return [sentence.args["value"] for sentence in true.sentences]


def test_the_right_outcome_is_the_rulebooks():
    assert right_values(pose(tick(), "?")) == [6]  # one square towards the gears
    two_dice = Game.situation("panic", phase="dice", players=[{"swapped": 2}], dice=[1, 1])
    assert right_values(pose(two_dice, "?", about="head")) == [2]
    bitten = pose(fight(lives=3), "?", about=["lives", "bullets"], moves=[("lose-life",)])
    assert right_values(bitten) == [2, 3]


def test_the_draws_are_told_unless_they_are_what_is_asked():
    game = Game.situation("panic", "draw", [{"hand": "red red"}], draws="blue blue saw")
    assert [each.key for each in pose(game, "?", about="hand").given] == ["draw"]
    assert pose(game, "?", about="drawn").given == ()


def test_through_plays_further_even_into_the_next_round():
    clock = Game.situation(
        "panic", phase="resolve", marker=5, players=[{"hand": "clock"}], bots="careful"
    )
    assert right_values(pose(clock, "?", about="marker")) == [6]
    assert right_values(pose(clock, "?", about="marker", through=" Meter")) == [7]
    assert pose(clock, "?", about="marker", through="swap").game.entries[-1].round == 2


def test_a_goal_that_holds_at_first_has_to_be_kept():
    challenge = pose(fight(lives=3), "?", goal={"lives": {"least": 3}})
    run = challenge.new_run()
    run.game.answer(("shoot", 2))
    assert challenge.judge.play_on(run) is None
    run.game.answer("stop")
    assert challenge.judge.play_on(run) is True


def test_a_card_can_be_the_answer_and_so_can_any_of_several_moves():
    walk = Game.situation("zombies", phase="move", players=[{"hand": ["sprint"]}])
    assert pose(walk, "?", answer=("play", "sprint")).solved.game.state.players[0].hand == []
    assert pose(walk, "?", answer=[("go", [1, 0]), "stop"]).judge.right == (
        ("go", (1, 0)),
        ("stop",),
    )


@pytest.mark.parametrize(
    ("typed", "aspect"),
    [
        (" Marker", "marker"),
        ("left_leg", "saw 0 left-leg"),
        ("saw head", "saw 0 head"),
        ("Luis head", "saw 1 head"),
        ("tokens 1", "tokens 1"),
        ("maría josé ending", "ending 0"),
    ],
)
def test_an_aspect_is_named_as_a_teacher_would(typed, aspect):
    assert aspect_named(typed, find_course("panic").aspects(tick())) == aspect


TWO = [{"en": "Up", "marker": 4}, {"en": "Same", "marker": 5}]


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: pose(tick(), "?", choices=TWO), "no right answer: none of its choices"),
        (lambda: pose(fight(), "?", goal={"bullets": 9}, moves=["lose-life"]), "do not meet"),
        (lambda: pose(fight(lives=1, bullets=1), "?", answer=("shoot", 2)), "[zombies.bullets]"),
        (lambda: pose(fight(), "?", answer="fly"), "These can: [('shoot', 2), ('lose-life',)]"),
        (lambda: pose(fight(), "?", about="lives", moves=[("shoot", 1)]), "[zombies.bullets]"),
        (lambda: pose(fight(), "?", goal={"livs": 1}), "no aspect called 'livs'. Choose from: "),
        (lambda: pose(fight(), "?", goal={"lives": {"min": 1}}), "not a range for lives"),
        (lambda: pose(fight(), "?", goal={}), "at least one aspect"),
        (lambda: pose(fight(), "?", goal="win"), "dict"),
        (lambda: pose(fight(), "?", goal={"lives": 1}, about="lives"), "both goal and about"),
        (lambda: pose(tick(), "?", about="marker", moves=["stop"]), "is never made"),
        (lambda: pose(tick(), "?", answer="stop"), "María José has no choice to make"),
        (lambda: pose(tick(), "?", about="head"), "only one outcome"),
        (lambda: pose(tick(), "?", about=[]), "only one outcome"),
        (lambda: pose(tick(), "?", choices=TWO[:1]), "a list of 2 to 8"),
        (lambda: pose(tick(), "?", through="end"), "Choose from: swap, kept"),
        (lambda: pose(tick(), " "), "needs its words"),
        (lambda: pose(tick(), "x" * 2001), "at most 2,000"),
        (lambda: pose(Game("panic").end(), "?"), "That game is over"),
        (lambda: pose(Game("panic", followed=True), "?"), "waits for real dice"),
    ],
)
def test_a_question_that_cannot_be_answered_is_refused(make, message):
    with pytest.raises(PasoError, match=re.escape(message)) as caught:
        make()
    assert caught.value.text("es") != caught.value.text("en")


def test_a_goal_that_no_line_meets_is_refused():
    swap = Game.situation("panic", phase="swap", marker=1)  # where only one token may be swapped
    with pytest.raises(PasoError, match="no right answer: no line of play"):
        pose(swap, "?", goal={"swapped": 2})


@settings(max_examples=25)
@given(st.sampled_from(["panic", "zombies"]), st.integers(0, 99), st.integers(0, 90), st.booleans())
@example("zombies", 0, 7, False)  # by one misreading, the drawn tile can go nowhere
def test_any_moment_of_a_game_makes_a_fair_question_or_is_refused(name, seed, cursor, seated):
    game = Game(name, seed=seed).go(cursor)
    if seated:
        game = Game(name, seed=seed, bots=None).from_position(game.state)
    before = list(game.entries)
    try:
        posed = pose(game, "?")
    except PasoError:
        return
    assert list(game.entries) == before
    if isinstance(posed, Challenge):
        assert posed.solved.game.cursor > posed.exercise.game.cursor
    else:
        said = [find_course(name).text.say_all("es", each.sentences) for each in posed.answers]
        assert len({*said}) == len(said) > 1
        assert sum(each.correct for each in posed.answers) == 1
