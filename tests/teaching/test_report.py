"""The class report's reading and arithmetic, and `pasoapaso report`."""

import csv
import io
import json
import os
from collections import Counter
from copy import copy
from pathlib import Path

import pytest
from bs4 import BeautifulSoup
from hypothesis import example, given
from hypothesis import strategies as st

from rulesengine import PasoError
from rulesengine.core import REGISTRY
from rulesengine.teaching.course import find_course
from rulesengine.teaching.progress import Progress
from rulesengine.teaching.report import plain_text, reading, tables
from rulesengine.teaching.report.positions import exercise_against
from rulesengine.teaching.report.totals import Report
from widgets.command import main
from widgets.screens.report.page import document
from widgets.screens.report.stored import stored_report

OLD = Path(__file__).with_name("progress-format-1.json").read_bytes()
SLIPS = find_course("panic").misreadings
PAIR, CLOCKS = "pair-is-a-set", "clocks-help"


def pupil(name, *answers, after=None):
    """An answer is a misreading, or a rule that was got right."""
    progress = Progress.loads(after) if after else Progress()
    progress.name = name
    for each in answers:
        slips = [SLIPS[each]] if each in SLIPS else []
        progress.record([] if slips else [each], not slips, slips)
    return progress.dumps().encode()


ANA = pupil("Ana", PAIR, PAIR, PAIR, "panic.set", "panic.set", "zombies.flee")
CLASS = {
    "ana.json": ANA,
    "eva.json": pupil("Eva", CLOCKS, "panic.set"),
    "ines.json": pupil("Álvaro", CLOCKS),
}


def names(report):
    return [each.name for each in report.pupils]


def causes(report):
    return {row["file"]: row["cause"] for row in tables.problem_rows(report, "en")}


@pytest.fixture
def folder(tmp_path):
    for name, content in CLASS.items():
        (tmp_path / name).write_bytes(content)
    return tmp_path


def test_the_hardest_rule_and_the_misreading_of_most_pupils_come_first():
    report = Report.of(CLASS)
    panic, zombies = report.games
    assert [(r.id, r.standings["missed"], r.tries, r.misses) for r in panic.rules] == [
        ("panic.clocks", 2, 2, 2),
        ("panic.set", 0, 6, 3),
    ]
    assert [(each.id, each.pupils, each.times) for each in report.misreadings] == [
        (f"panic.{CLOCKS}", ("Álvaro", "Eva"), 2),
        (f"panic.{PAIR}", ("Ana",), 3),
    ]
    assert (names(zombies), [*map(panic.score, panic.pupils)]) == (
        ["Ana"],
        [(0, 1), (1, 1), (1, 2)],
    )


ANSWERS = st.lists(st.sampled_from([PAIR, CLOCKS, "panic.set", "panic.clocks"]), min_size=1)


@given(st.lists(st.tuples(ANSWERS, ANSWERS), min_size=1, max_size=4), st.randoms())
def test_each_answer_counts_once_whatever_is_handed_in_twice(lives, random):
    files = []
    for number, (first, later) in enumerate(lives):
        early = pupil("", *first)
        files += [early, *[pupil(f"P{number}", *later, after=early)] * 2]
    random.shuffle(files)
    report = Report.of({f"{n}.json": content for n, content in enumerate(files)})
    given_ = Counter(answer for first, later in lives for answer in first + later)
    assert names(report) == [f"P{number}" for number in range(len(lives))]
    assert len(report.problems) == 2 * len(lives)
    assert sum(row["tries"] for row in tables.rows(report, "en")) == given_.total()
    chosen = {each.misreading.name: each.times for each in report.misreadings}
    assert chosen == {name: times for name, times in given_.items() if name in SLIPS}


def test_a_damaged_or_repeated_file_is_named_with_its_cause_and_the_rest_are_read():
    wrong = {
        "ana (1).json": (ANA.decode().encode("utf-16"), "adds nothing to ana.json"),
        "cut.json": (ANA[:90], "cut off or damaged at line 1"),
        "empty.json": (b"", "is empty"),
        "photo.png": (b"\x89PNG\r\n", "not a progress file"),
        "film.mp4": (b"x" * 300_000, "The limit is 200 kB"),
        "next.json": (ANA.replace(b'"format": 2', b'"format": 3'), "newer Paso a paso"),
    }
    report = Report.of(CLASS | {name: content for name, (content, _) in wrong.items()})
    assert [*tables.rows(report, "en")] == [*tables.rows(Report.of(CLASS), "en")]
    assert causes(report).keys() == wrong.keys()
    for problem in report.problems:
        assert wrong[problem.file][1] in problem.text("en") != problem.text("es")


def test_namesakes_stay_apart_and_so_do_two_who_shared_a_browser():
    twin, heir = pupil("ana", CLOCKS), pupil("Teo", CLOCKS, after=ANA)
    report = Report.of({"a": ANA, "b": twin, "c": heir, "d": pupil("Ana (1)", PAIR)})
    assert sorted(names(report)) == ["Ana (1)", "Ana (2)", "Teo", "ana (3)"]
    assert [*causes(report)] == ["a"]
    assert "share a browser" in causes(report)["a"]


def test_one_pupils_two_devices_are_joined():
    home = Progress().merged(Progress.loads(ANA)).dumps()
    files = {"home": pupil("Ana", CLOCKS, after=home), "school": pupil("Ana", PAIR, after=ANA)}
    report = Report.of(files)
    assert [each.answers for each in report.pupils] == [8]
    assert "joined" in causes(report)["school"]


def test_old_idle_and_unknown_progress_is_in_the_rows_and_remarked_on():
    report = Report.of({"Luis.json": OLD, "b": pupil("Teo"), "c": pupil("Zoe", "chess.castle")})
    rows = [(r["pupil"], r["rule"], r["standing"], r["tries"]) for r in tables.rows(report, "en")]
    assert rows == [
        ("Luis", "panic.set", "mastered", 2),
        ("Luis", "zombies.flee", "missed", 1),
        ("Teo", None, "new", 0),
        ("Zoe", "chess.castle", "learning", 1),
    ]
    text = "\n".join(line for _, line in plain_text.lines(report, "en"))
    for remark in ("No answers yet from Teo", "answers from Luis date from", "1 rule is unknown"):
        assert remark in text


def test_a_folder_is_read_as_a_school_platform_leaves_it(folder):
    for inner in ("Luis Gil", "__MACOSX", ".ipynb_checkpoints"):
        (folder / inner).mkdir()
        (folder / inner / "pasoapaso-progress.json").write_bytes(OLD)
    (folder / "eva.json").rename(folder / "EVA.TXT")
    if os.name == "posix":
        os.mkfifo(folder / "pipe")
        (folder / "loop").symlink_to(folder)
    report = Report.of(folder)
    assert (names(report), report.problems) == (["Álvaro", "Ana", "Eva", "Luis Gil"], [])
    report = Report.of([str(folder / "*.json"), "nobody.json"])
    assert names(report) == ["Álvaro", "Ana"]
    assert causes(report) == {"nobody.json": "There is no such file."}


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ("no-such-folder", "No progress could be read. no-such-folder: There is no such file."),
        ("a\0b", "No progress could be read"),
        ([], "No progress could be read."),
        ("", "Say which folder"),
        (None, "Path is needed here, not None"),
        ({"a": "text"}, "bytes is needed"),
        (dict.fromkeys("abcde", b"?"), "other problems: 2"),
        (dict.fromkeys(range(1001), ANA), "The limit is 1,000 files"),
        (dict.fromkeys(range(101), b" " * 200_000), "The limit is 20 MB"),
    ],
    ids=range(9),
)
def test_with_nothing_to_read_or_too_much_it_says_so(files, cause):
    with pytest.raises(PasoError) as caught:
        Report.of(files)
    assert cause in caught.value.text("en") != caught.value.text("es")


def test_a_folder_with_no_file_or_endless_folders_is_refused(tmp_path, monkeypatch):
    for name in "abc":
        (tmp_path / name).mkdir()
    with pytest.raises(PasoError, match="This folder has no files"):
        Report.of(tmp_path)
    monkeypatch.setattr(reading, "MOST_FILES", 1)
    with pytest.raises(PasoError, match="too many files or folders"):
        Report.of(tmp_path)


HOSTILE = st.lists(
    st.sampled_from([*"=+-@;,\"'\t\r\n\x1b\u202e\u2067\uff1d$ א", "<script>", "&lt;", "x" * 99])
).map("".join)


@example('=HYPERLINK("x");@a', "<script>")
@given(HOSTILE, HOSTILE)
def test_a_name_stays_text_in_the_page_the_terminal_and_the_csv(name, file):
    report = Report.of({file: pupil(name, "panic.set", f"{file}?"), f"{file}!": b"?"})
    (shown,) = names(report)
    for html in (document(report, "en", 0), stored_report(report, ("es",))):
        page = BeautifulSoup(html, "html.parser")
        assert (page.script, shown in [each.text for each in page("th")]) == (None, True)
    table = tables.as_csv(report, "en")
    text = table + "".join(line for _, line in plain_text.lines(report, "en"))
    assert text.replace("\n", "").isprintable()
    for separator in ",;":
        cells = [
            cell for row in csv.reader(io.StringIO(table), delimiter=separator) for cell in row
        ]
        assert not [cell for cell in cells if cell.strip().startswith((*"=+-@\uff1d",))]
    first, _ = csv.DictReader(io.StringIO(table))
    assert first["pupil"].replace("'", "") == shown.replace("'", "")
    assert len(shown) <= 60


@pytest.mark.parametrize("game", REGISTRY)
@pytest.mark.slow
def test_every_misreading_has_a_position_where_it_gives_another_answer(game):
    course = find_course(game)
    for name, misreading in course.misreadings.items():
        exercise = exercise_against(course, name)
        wrong, right = sorted(exercise.answers, key=lambda each: each.correct)
        assert wrong.misreadings == (misreading,)
        assert wrong.sentences != right.sentences
        outcome = course.aspects(copy(exercise.game).go(len(exercise.game.entries)))
        assert all(sentence in outcome.values() for sentence in right.sentences)


class TestCommand:
    @pytest.fixture
    def run(self, folder, capsys):
        (folder / "bad.json").write_bytes(b"{")

        def run(*arguments):
            assert main(["report", str(folder), *map(str, arguments)]) == 0
            return capsys.readouterr()

        return run

    def test_the_text_has_the_chart_and_each_misreading_with_a_position(self, run):
        lines = [line.strip() for line in run().out.splitlines()]
        for line in ("!.  Álvaro", ".#  Ana", "!o  Eva", "2 pupils, 2 times", "1 file to check"):
            assert line in lines
        assert sum(line.startswith("To ask the class: Phase") for line in lines) == 2
        assert run("--misreadings", 1, "--lang", "es").out.count("Según la regla:") == 1

    def test_json_and_csv_have_the_same_rows(self, run):
        data, (table, errors) = json.loads(run("--json").out), run("--csv")
        rows = [{key: str(value) for key, value in row.items()} for row in data["rows"]]
        assert rows == [*csv.DictReader(io.StringIO(table))]
        assert [*rows[1].values()][2:] == [
            *("panic.set", "Making a set", "mastered", "5", "3", "pair-is-a-set:3")
        ]
        assert data["misreadings"][0]["position"].keys() == {"question", "mistaken", "right"}
        assert errors == f"pasoapaso: bad.json: {data['problems'][0]['cause']}\n"

    def test_it_writes_a_page_with_pictures_or_a_file_for_a_spreadsheet(
        self, run, tmp_path_factory
    ):
        path = tmp_path_factory.mktemp("out") / "report"
        run("-o", path)
        page = BeautifulSoup(path.read_text(encoding="utf-8"), "html.parser")
        assert (len(page.select("article img")), page.select("button, script")) == (2, [])
        run("--csv", "-o", path)
        assert path.read_bytes().decode() == "\ufeff" + run("--csv").out
        run("--json", "-o", path)
        assert json.loads(path.read_bytes()) == json.loads(run("--json").out)

    @pytest.mark.parametrize(
        ("arguments", "cause"),
        [
            ([], "Say which folder"),
            (["a", "b"], "b: There is no such file"),
            (["a", "--json", "--csv"], "either --json or --csv"),
            (["a", "--misreadings", "x"], "--misreadings"),
        ],
    )
    def test_a_wrong_call_gets_one_line(self, arguments, cause, capsys):
        assert main(["report", *arguments]) == 2
        (line,) = capsys.readouterr().err.splitlines()
        assert cause in line
