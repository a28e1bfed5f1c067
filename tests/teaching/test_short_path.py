"""The short path is enough to play: what it has to teach, that it does, and in what order."""

import re
from dataclasses import replace
from random import Random

import pytest

from rulesengine import Game
from rulesengine.core.text import LANGUAGES
from rulesengine.teaching.course import find_course
from rulesengine.teaching.goals import holds
from rulesengine.teaching.lessons import facts_named, find_lesson, short_path
from rulesengine.teaching.occasions import frequencies, occasion, settling_fact
from rulesengine.teaching.scenario import LEARNER, Run
from rulesengine.teaching.scenes import scripts
from rulesengine.teaching.summary import summary_of
from tests.teaching.test_lessons import COURSES, LESSONS, attempt

GAMES = range(100)
# Rarer than one game in two, or may be, but a table that meets them has to know.
ALSO_NEEDED = {
    "panic": "empty-pile.mix finished-saw.die leaving.go-on leaving.hand end-beheaded.head",
    "zombies": "tile-stuck.nowhere fight.two chase.two flee.unmoved death.cards",
}
OUR_VOICE = re.compile(
    r"\bwe (rule|decided)|our ruling|as we read|decidimos|decisión nuestra", re.I
)
# Where each word of a game is taught, and how it is spelt in English and in Spanish.
WORDS = {
    "panic": """
        goal 1 dummy muñeco | goal 2 meter medidor | goal 2 marker marcador | goal 2 badge placa
        goal 2 gears engranajes | goal 3 hand mano | goal 3 sphere esfera | goal 3 set grupo
        goal 4 discard descart | goal 4 round ronda | goal 5 phase fase | goal task swap cambi
        goal done pair pareja | swapping 1 limit límite | swapping 2 draw rob[ao]
        swapping 2 pile montón | swapping 3 base base | sixes 2 motor motor
        dangers 1 saw.token fichas?.de.sierra | dangers 1 clock reloj | dangers 3 kept retenida
        pairs 1 joker comod | pairs 4 attach uni[rd] | round 5 blackout apagón
    """,
    "zombies": """
        goal 1 pawn peón | goal 2 tile loseta | goal 2 Helipad Helipuerto
        walking 3 Town.Square Plaza.Central | fights 1 bullet bala | fights 4 miss fallo
        fleeing 2 flee hu[iy] | buildings 3 counter ficha | resting 2 rest\\b(?!.of) descans
        tiles 1 pile montón | tiles 2 exit salida | cards 1 hand mano | cards 2 deck mazo
        cards 3 item objeto | cards 3 weapon armas?\\b | rivals 1 rival rival
        whole-turn 6 warm-up calentamiento | whole-turn 7 phase fase
    """,
}


def taught(course):
    return {fact for lesson in short_path(course) for fact in lesson.facts}


@pytest.mark.slow
@pytest.mark.parametrize("course", COURSES)
def test_it_teaches_every_fact_that_comes_up_in_half_of_ordinary_games(course):
    shares = frequencies(course, GAMES)
    common = {fact for fact, share in shares.items() if share >= 0.5}
    assert len(common) > len(shares) / 3
    assert sorted(fact.id for fact in common - taught(course)) == []


@pytest.mark.parametrize("course", COURSES)
def test_it_teaches_what_else_a_table_needs_and_all_that_its_summary_says(course):
    summary = summary_of(course)
    needed = facts_named(course, ALSO_NEEDED[course.box.name].split())
    said = [*summary.goal, *summary.setup, *sum(summary.phases.values(), ())]
    assert {*needed, *said} - taught(course) == set()


def test_a_fact_is_counted_by_what_tells_it_from_its_neighbours():
    course = find_course("panic")
    shares = {fact.id: share for fact, share in frequencies(course, range(6)).items()}
    assert shares["panic.set.three"] == shares["panic.components.players"] == 1
    assert shares["panic.swap.limit"] == 1  # by the question, since no bot is ever refused
    assert shares["panic.set-each.jokers"] < 0.5
    assert shares["panic.last-one.others"] == shares["panic.corrections.counts"] == 0


def test_the_settling_fact_is_the_one_at_work():
    course = find_course("panic")
    game = Game.situation("panic", phase="dice", players=[{"swapped": 1}], dice=[6])
    settling = settling_fact(course, "panic.six", game.next().answer(("pass",)).entry)
    assert settling.id == "panic.six.optional"


@pytest.mark.parametrize("lesson", LESSONS)
def test_it_plays_each_fact_that_a_caption_puts_in_other_words(lesson):
    course = lesson.course
    runs = (lesson.play_beats()[0], attempt(lesson, lesson.task.scenario.moves)[1])
    entries = [entry for run in runs for entry in run.game.entries]
    refusals = {refusal.key for run in runs for refusal in run.refusals}

    def is_played(fact):
        refused = scripts(course)[fact.id][0].refused
        return refused in refusals or any(map(occasion(course, fact).is_at, entries))

    for number, beat in enumerate(lesson.beats):
        assert not beat.facts or beat.to or lesson.caption("en", number), "something says them"
    assert [fact.id for beat in lesson.beats for fact in beat.facts if not is_played(fact)] == []


def everything_said(lesson, lang):
    """By the part of the lesson, in the order in which a learner meets them."""
    text, (run, moments) = lesson.course.text, lesson.play_beats()
    for number, moment in enumerate(moments):
        shown = moment.refusal or (moment.moved and run.game.entries[moment.cursor - 1].message)
        told = text.say_all(lang, [shown] if shown else [])
        yield str(number + 1), f"{told} {lesson.sentences(lang, number)}"
    for part in ("task", "hint", "done", "failed"):
        yield part, text.say(lang, f"{lesson.key}.{part}")


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("course", COURSES)
def test_no_word_is_used_before_it_is_taught(course, lang):
    said = [
        (f"{lesson.id} {part}", words)
        for lesson in short_path(course)
        for part, words in everything_said(lesson, lang)
    ]
    early = []
    for row in re.split(r" \| |\n", WORDS[course.box.name].strip()):
        lesson, part, english, spanish = row.split()
        word = re.compile(rf"\b(?:{english if lang == 'en' else spanish})", re.I)
        first = next(where for where, words in said if word.search(words))
        if first != f"{lesson} {part}":
            early.append((word.pattern, first))
    assert early == []


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("lesson", LESSONS)
def test_a_ruling_is_left_to_its_badge_and_no_task_says_that_the_path_is_done(lesson, lang):
    for _, words in everything_said(lesson, lang):
        assert not OUR_VOICE.search(words)
        assert not re.search("enough to play|suficiente para jugar", words)


def any_line(lesson, random):
    """A learner who takes any legal choice, and now and then plays a card."""
    task = lesson.task
    run = Run(lesson.course, replace(task.scenario, moves=()))
    while not task.is_done(run):
        cards = run.game.any_time(LEARNER)
        if cards and cards.options and random.random() < 0.2:
            run.game.interrupt(LEARNER, random.choice(cards.options), early=True)
        elif not run.step():
            if not run.question:
                break
            run.game.answer(random.choice(run.question.options))
    return run


@pytest.mark.parametrize("lesson", [each for each in LESSONS if each.values[0].task.fails_with])
def test_what_the_words_for_a_failure_take_for_granted_holds_in_any_line(lesson):
    random = Random(1)
    runs = (any_line(lesson, random) for _ in range(25))
    failed = [run for run in runs if not lesson.task.is_done(run)]
    assert failed
    for run in failed:
        assert holds(lesson.task.fails_with, lesson.course.aspects(run.game)), run.game.entries


@pytest.mark.parametrize("lang", LANGUAGES)
def test_stopping_without_a_fight_is_not_told_that_it_has_one_life_left(lang):
    lesson = find_lesson(find_course("zombies"), "fleeing")
    done, run = attempt(lesson, (("stop",),))
    assert (done, run.game.state.players[LEARNER].lives) == (False, 3)
    assert not re.search(r"\d", lesson.course.text.say(lang, f"{lesson.key}.failed"))
