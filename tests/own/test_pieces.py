"""An owner's own board, cards and tiles: in play, in words, in drawings and in exercises."""

import json
import pickle
from dataclasses import replace
from pathlib import Path

import pytest
from bs4 import BeautifulSoup
from hypothesis import given, settings
from hypothesis import strategies as st

from rulesengine import Game, PasoError, look_up
from rulesengine.core import REGISTRY
from rulesengine.files.components import components_toml, read_components
from rulesengine.game import saved
from rulesengine.teaching.course import course_with_parts
from rulesengine.teaching.exercises import make_exercise
from rulesengine.teaching.topics import topics
from rulesengine.teaching.worksheet import in_words
from tests.engine.checker import check_random_game
from tests.screens.test_files import pick
from tests.screens.visitor import Visitor
from widgets import Experiments, Quiz
from widgets.command import main
from widgets.games import picture
from widgets.screens.printouts import kit

STORED = Path(__file__).parents[1] / "files" / "stored"
PANIC, ZOMBIES = STORED / "panic-format-1-uneven.toml", STORED / "zombies-format-1-added.toml"
UNEVEN, ADDED = read_components(PANIC), read_components(ZOMBIES)
LENGTHS = {"head": 6, "left-arm": 2, "right-arm": 3, "left-leg": 5, "right-leg": 8}
FACES = {"head": 1, "right-arm": 2, "left-arm": 3, "left-leg": 4, "right-leg": 5}


def edited(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    return read_components(text.replace(old, new, 1).encode())


def with_card(line):
    return edited(ZOMBIES, "fog =", f"{line}\nfog =")


# Panic's board


def test_the_marker_starts_where_the_file_says_and_the_words_follow():
    game = Game(UNEVEN, lang="en").go(2)
    assert (game.state.marker, game.state.blackout, game.state.parts.gears) == (7, 3, 11)
    assert "7 squares from the badge and 4 from the gears" in game.explain()
    said = " ".join(UNEVEN.rule_text("en", rule) for rule in ("panic.setup", "panic.components"))
    assert "middle" not in said
    assert "6 for the head saw, 2 for the left arm, 3 for the right arm" in said


@pytest.mark.parametrize(("saw", "length"), LENGTHS.items())
def test_each_saw_cuts_at_the_end_of_its_own_track(saw, length):
    def result(square):
        ana = {saw: square, "swapped": 1}
        game = Game.situation(UNEVEN, phase="dice", players=[ana], dice=[FACES[saw]]).next()
        return game.entry.message.args["result"]

    assert (result(length - 2), result(length - 1)) == ("moved", "cut")


def test_each_motor_is_drawn_with_the_faces_of_its_saws():
    assert picture(Game(UNEVEN, 2)).count("data-drives") == 6
    assert "data-drives" not in picture(Game("panic", 2))


@st.composite
def boards(draw):
    dice = draw(st.lists(st.integers(1, 5), min_size=3, max_size=21))
    start = draw(st.integers(2, len(dice)))
    lengths = ", ".join(f"{saw} = {draw(st.integers(1, 8))}" for saw in LENGTHS)
    head, _, rest = PANIC.read_text(encoding="utf-8").partition("dice =")
    meter = f"dice = {dice}\nstart = {start}\nblackout = {draw(st.integers(1, start - 1))}"
    saws = f"[saws]\nadvances = {{ {lengths} }}\nfaces{rest.partition('faces')[2]}"
    return read_components(f"{head}{meter}\n{saws}".encode())


@given(boards(), st.integers(0, 999))
@settings(max_examples=15)
def test_any_board_plays_is_saved_and_is_written_back(box, seed):
    game = Game(box, seed=seed).go(150)
    assert Game.load(saved(game).encode()).state == game.state
    assert read_components(components_toml(box, "es").encode()).parts == box.parts
    assert picture(game).startswith("<svg")


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("start = 7", "", "10 squares with dice, so it has no middle"),
        ("start = 7", "start = 11", "meter.start.*from 2 to 10"),
        ("blackout = 4", "blackout = 7", "meter.blackout.*from 1 to 6"),
        ("head = 6, ", "", "saws.advances.*head"),
        ("head = 6", "head = 9", "saws.advances.head.*from 1 to 8"),
    ],
)
def test_an_impossible_board_is_refused_with_its_place(old, new, said):
    with pytest.raises(PasoError, match=said):
        edited(PANIC, old, new)


# The cards and tiles of Zombies!!!


def holding(*cards, **fields):
    return Game.situation(ADDED, players=[{"hand": list(cards)}], lang="en", **fields)


def test_an_added_weapon_is_put_down_in_an_added_building_and_counts():
    ana = {"square": (6, -1), "hand": ["atlas"]}
    tiles = [("library", (2, 0), 0)]
    game = Game.situation(ADDED, players=[ana], tiles=tiles, zombies=[(6, 0)], dice=[1], lang="en")
    game.interrupt(0, ("play", "atlas"))
    assert "puts “Atlas <b>{ $who }</b>” on the table" in game.explain()
    assert "inside “Library”" in game.explain()
    game.answer(("go", (6, 0))).next()
    assert game.entry.message.args["total"] == 1 + 3


def test_a_card_of_text_is_read_out_and_changes_nothing_else():
    game = holding("fog")
    before = game.state
    game.interrupt(0, ("play", "fog"))
    assert "Everyone shouts “Boo!” & hides." in game.explain()
    assert "Todos gritan «¡Bu!»" in game.explain(lang="es")
    before.players[0].hand.clear()
    assert (game.state.players, game.state.zombies) == (before.players, before.zombies)


def test_an_amount_is_taken_away_from_a_rival():
    game = holding("tickle").interrupt(0, ("play", "tickle", 1))
    assert game.state.players[1].stride == -1
    assert "Luis, who has 1 square fewer to walk" in game.explain()


def test_the_names_go_with_a_save_and_a_pickle_and_leave_our_game_alone():
    game = holding("cactus").interrupt(0, ("discard", "cactus", "hand"))
    for twin in (Game.load(saved(game).encode(), "en"), pickle.loads(pickle.dumps(game))):
        assert "“Rake”" in twin.explain()
    assert REGISTRY["zombies"].text.say("en", "quoted", text="x") == "“x”"
    assert look_up("zombies", "cactus", "en")[0].title == "Cactus"


@pytest.mark.parametrize("seed", range(3))
def test_the_game_holds_together_with_them(seed):
    check_random_game(replace(ADDED, round_cap=3), 3, seed, probe_every=20)


EFFECTS = [
    *(f'effect = "{each}", amount = 1, building = "library"' for each in ("weapon", "speed")),
    *(
        f'effect = "{each}", amount = 1'
        for each in ["lives", "bullets", "roll", "stride", "push", "add", "lure"]
    ),
    *(f'effect = "{each}"' for each in ("reroll", "lose-item", "lose-card", "remove")),
    *(f'effect = "{each}", amount = 1, aim = "rival"' for each in ("bullets", "roll", "stride")),
    'effect = "reroll", aim = "rival", where = "building", city = true',
    'text = "Sing.", aim = "rival"',
    'text = "Sing.", building = "hospital"',
]


@pytest.mark.parametrize("effect", EFFECTS)
def test_every_effect_can_be_given_played_and_told(effect):
    box = with_card(f"mine = {{ copies = 30, {effect} }}")
    assert read_components(components_toml(box, "en").encode()).parts == box.parts
    for bots in ("careful", "random"):
        game = Game(box, seed=1, bots=bots).go(120)
        told = [game.explain(entry, "both") for entry in game.entries]
        told.append(look_up(box, "zombies.card.mine", "both")[0].text if bots == "random" else "")
        assert not [each for each in told if " 1 squares" in each or " 1 balas" in each]
    assert any("Mine" in each for each in told)


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("cactos = 2", "Did you mean cactus"),
        ("mine = { copies = 1 }", "no key called 'mine'"),
        ('mine = { copies = 1, effect = "fly" }', "z1.cards.mine.effect.*weapon"),
        ('mine = { copies = 1, effect = "lives" }', "z1.cards.mine.*amount"),
        ('mine = { copies = 1, effect = "weapon", amount = 1 }', "z1.cards.mine.*building"),
        ('mine = { copies = 1, effect = "reroll", amount = 1 }', "has no amount"),
        ('mine = { copies = 1, effect = "add", amount = 3 }', "from 1 to 2"),
        ('mine = { copies = 1, effect = "reroll", building = "florist" }', "can be an item"),
        ('mine = { copies = 1, effect = "reroll", text = "Sing." }', "not both"),
        ('mine = { copies = 1, text = "Sing.", building = "bend" }', "mine.building"),
        ('mine = { copies = 1, text = " " }', "needs some words"),
        ('mine = { copies = 1, text = "Sing.", name = "\\uffff" }', "mine.name.*some words"),
        ('hospital = { copies = 1, text = "Sing." }', "already has something called hospital"),
        ('library = { copies = 1, text = "Sing." }', "already has something called library"),
        ('"mi carta!" = { copies = 1, text = "Sing." }', "plain letters"),
    ],
)
def test_a_card_that_cannot_work_is_refused_with_its_cause(line, said):
    with pytest.raises(PasoError, match=said):
        with_card(line)


def test_the_look_up_finds_them_and_says_whose_they_are():
    found = [look_up(ADDED, each, "en")[0] for each in ("niebla", "the library", "rake")]
    assert [(each.title, each.origin) for each in found] == [
        ("Fog", "own"),
        ("Library", "own"),
        ("Rake", "stand-in"),
    ]


# Everywhere else


def uploading(game, path):
    visitor = Visitor.of_app(f"?game={game}").press("unfold")
    return pick(visitor, "own-parts", path.read_text(encoding="utf-8"))


def test_their_words_stay_text_on_the_screen_and_on_paper():
    page = uploading("zombies", ZOMBIES).press("tab-rules").html()
    assert "Atlas &lt;b&gt;{ $who }&lt;/b&gt;" in page
    assert "Biblioteca" in kit(ADDED, "es")


def test_an_owners_numbers_are_not_called_our_stand_ins():
    origins = {fact.name: fact.origin for fact in UNEVEN.rules["panic.components"].facts}
    assert origins.pop("players") == "stand-in"  # no file changes how many can play
    assert {*origins.values()} == {"own"}
    assert UNEVEN.facts["panic.setup.marker"].origin == "own"
    assert ADDED.facts["zombies.cards.deck"].origin == "own"
    assert "stand-in" not in components_toml(UNEVEN, "en")
    page = BeautifulSoup(kit(UNEVEN, "en"), "html.parser")
    marked = [each["data-fact"] for each in page.select("[data-fact]") if "stand-in" in each.text]
    assert marked == ["panic.components.players"]
    assert "your pieces" in page.select_one(".contents .lead").text


@pytest.mark.parametrize("box", [UNEVEN, ADDED], ids=repr)
def test_exercises_have_the_owners_pieces_or_say_that_they_do_not(box):
    course = course_with_parts(box)
    dealt = [make_exercise(course, topic, 1) for topic in topics(course).values()]
    assert {each.topic.id for each in dealt if each.borrowed} <= {"bigger-set"}
    for each in dealt:
        assert (each.game.box.parts == box.parts) != each.borrowed
        assert ("our pieces, not yours" in each.usual_rule_text("en")) == each.borrowed


def test_a_question_quotes_the_owners_numbers_and_names():
    def question(box, topic):
        course = course_with_parts(box)
        return in_words(course, make_exercise(course, topics(course)[topic], 1), "en")["question"]

    assert "shows 5 zombies, 1 life and 1 bullet." in question(ADDED, "new-building")
    renamed = edited(ZOMBIES, "steady-hand = 3", 'steady-hand = { copies = 3, name = "Aim" }')
    assert "plays “Aim”, which adds 2" in question(renamed, "card-after-the-roll")
    changed = edited(ZOMBIES, "steady-hand = 3", 'steady-hand = { copies = 3, text = "Sing." }')
    assert "our pieces, not yours" in question(changed, "card-after-the-roll")


def test_practice_has_them_in_the_app_after_a_reload_in_a_quiz_and_in_the_command(capsys):
    visitor = uploading("panic", PANIC).press("tab-practise").send("practise", "panic.tick")
    for each in (visitor, visitor.reload()):
        assert each.screen.current.game.box.parts == UNEVEN.parts
    quiz = Quiz("panic", "tick", components=PANIC)
    assert quiz._session.nav.screen.current.game.box.parts == UNEVEN.parts
    assert (
        main(["quiz", "panic", f"--components={PANIC}", "--rule=tick", "--json", "--lang=en"]) == 0
    )
    assert "6 for the head saw" in json.loads(capsys.readouterr().out)[0]["question"]


def test_experiments_have_them():
    panel = Experiments("en", games=[Game(UNEVEN)])
    panel.run()
    assert [each.game(1).box.parts for each in panel.wait()] == [UNEVEN.parts] * 2
    panel.close()


def test_a_hint_names_an_added_tile():
    game = Game.situation(ADDED, "tiles", pile=["library"], lang="en").end()
    game.answer(game.hint().action)
    ana = {"square": (5, 0), "lives": 2}
    fields = {"tiles": [("library", (2, 0), 0)], "counters": [((6, -1), "life")], "pile": []}
    assert "“Library”" in str(Game.situation(ADDED, players=[ana], lang="en", **fields).hint())


def test_a_worksheet_states_an_owners_wiring():
    course = course_with_parts(UNEVEN)
    exercise = make_exercise(course, topics(course)["motor-off"], 1)
    assert "the legs motor, the right arm" in in_words(course, exercise, "en")["question"]
