"""From a pupil's answers, through their export, to the teacher's `ClassReport`."""

from base64 import b64encode

import pytest
from bs4 import BeautifulSoup

from rulesengine import Game, PasoError
from rulesengine.teaching.progress import Progress
from rulesengine.teaching.referee import LINES
from tests.screens.viewer import Viewer
from tests.screens.visitor import Visitor
from tests.teaching.test_report import ANA, CLASS, CLOCKS, SLIPS, pupil
from widgets import ClassReport, Question, Quiz, Stepper


def exported(view, name):
    view.press("open-export").send("pupil", f"name={name}").press("export")
    return view.sent[-1]["state"]["_frame"]["download"]


def clocks():
    game = Game.situation("panic", "resolve", players=[{"hand": "clock clock red"}])
    return Question(game, en="Where does it end up?", about="marker")


@pytest.mark.parametrize("make", [clocks, lambda: Quiz("panic", "clocks", 1, seed=1)])
def test_what_a_pupil_chose_in_a_notebook_reaches_the_report(make):
    view = Viewer(make())
    answers = view.widget._session.nav.screen.current.exercise.answers
    index = next(n for n, each in enumerate(answers) if each.misreadings)
    view.send("answer", str(index))
    assert not any(each["state"]["_frame"]["download"] for each in view.sent)
    file = exported(view, " Inés = Gil/ ")
    assert file["name"] == "pasoapaso-progress-inés-gil.json"
    assert view.press("close-export").all("[data-verdict=wrong]")
    report = ClassReport({file["name"]: file["text"].encode()})
    chosen = {f"panic.{each.name}" for each in answers[index].misreadings}
    assert {each["id"] for each in report.misreadings()} == chosen
    assert {(r["pupil"], r["tries"], r["misses"]) for r in report.rows()} == {("Inés = Gil/", 1, 1)}


def test_a_move_that_is_refused_counts_against_the_rule_that_refuses_it():
    ana = {"hand": "saw red blue green yellow", "left-leg": 4}
    view = Viewer(Question(Game.situation("panic", "resolve", [ana]), en="Move a saw."))
    view.send("touch", "saw 0 left-leg")
    rule = view.all("[data-verdict=wrong] .chip")[0]["data-value"]
    assert Progress.loads(exported(view, "")["text"]).rules[rule].total[:2] == (1, 1)


def test_a_referee_who_finds_no_fault_shares_the_misreading():
    visitor = Visitor.of_app("?screen=practise&kind=referee")
    while not (mistake := visitor.screen.current.exercise.mistake):
        visitor.press("skip")
    stored = Progress.loads(visitor.send("answer", str(LINES)).storage.texts["progress"])
    assert stored.rules[mistake.rule].total == (1, 1, {mistake.name: 1})


def test_in_the_app_the_name_is_kept_and_ones_own_export_adds_nothing():
    visitor = Visitor.of_app("?screen=learn", progress=ANA.decode()).send("pupil", "name=<b>Eva")
    assert visitor.reload().all(".pupil input")[0]["value"] == "<b>Eva"
    file = visitor.press("export").frame["download"]["text"]
    for _ in range(2):
        visitor.send("import", file=b64encode(file.encode()).decode())
    assert visitor.storage.texts["progress"] == file
    assert visitor.press("ask-reset", "reset-progress").all(".pupil input")[0]["value"] == ""


def test_an_import_that_would_leave_no_room_for_more_answers_is_refused():
    file = Progress({f"{n:0190}" for n in range(1000)}).dumps().encode()
    visitor = Visitor.of_app("?screen=learn").send("import", file=b64encode(file).decode())
    assert ("too big" in visitor.text("[data-notice]"), visitor.kept()) == (True, [])


def test_the_chart_has_marks_or_counts_and_more_misreadings_come_on_request():
    view = Viewer(ClassReport(CLASS | {"z": pupil("Zoe", *list(SLIPS)[-6:])}))
    row = '[data-rule="panic.set"] td'
    assert [each.text for each in view.all(row)] == ["", "✓", "½", ""]
    assert [each.text for each in view.press('[data-value="counts"]').all(row)][1:3] == [
        "2/5",
        "1/1",
    ]
    assert len(view.all("article img")) == 5
    assert (len(view.press("more").all("article img")), view.all("[data-action=more]")) == (8, [])


def test_a_position_is_put_to_the_class_with_no_names_and_records_nothing():
    files = {"a": pupil("Zoe", CLOCKS), "b": pupil("Noor", *["zombies.flee"] * 3)}
    view = Viewer(ClassReport(files, lang="both")).press("ask")
    assert len(view.all(".answers button")) == 2
    assert "Zoe" not in view.text(".page")
    assert view.press("answer").all("[data-verdict]")
    assert view.press("rule").all(".dialog")
    assert not any(each["state"]["_frame"]["keep"] for each in view.sent)
    assert view.press("close-rule", "leave").text("h1") == "Who understood what Quién entendió qué"


def test_a_position_is_a_game_of_ones_own():
    report = ClassReport(CLASS, lang="es")
    game = report.position(report.misreadings()[0]["id"])
    assert Stepper(game.until("panic.clocks")).lang == "es"
    assert (game.entry.rule, report.position(CLOCKS).cursor) == ("panic.clocks", 0)
    with pytest.raises(PasoError, match="Nadie de esta clase"):
        report.position("nonsense")


def test_its_stored_output_reads_with_no_kernel_in_both_languages():
    report = ClassReport(CLASS | {"bad": b"?"}, lang="both")
    stored, _ = report._repr_mimebundle_()
    page = BeautifulSoup(stored["text/html"], "html.parser")
    for text in (page.text, stored["text/plain"]):
        for words in ("Álvaro", "Taking two spheres for a set", "Según la regla", "bad: That is"):
            assert words in text
    assert (len(page("table")), len(page("img"))) == (4, 4)
    assert report.rows()[1]["title"].endswith(" / Making a set")
