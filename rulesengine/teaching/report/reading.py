"""From a folder of exports to pupils. A file that cannot be used is named; the rest are read."""

import os
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from glob import iglob
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from rulesengine.core import Catalog, PasoError
from rulesengine.core.errors import check_type
from rulesengine.files.fields import FileError
from rulesengine.files.formats import read_bytes
from rulesengine.teaching.course import TEACHING_TEXT
from rulesengine.teaching.progress import LARGEST_FILE, UNCOUNTED, Progress, one_line

REPORT_TEXT = Catalog(Path(__file__).with_name("text"), TEACHING_TEXT)
MOST_FILES, MOST_BYTES = 1000, 20_000_000
_MOST_QUOTED, _LONGEST_PATH = 3, 200
_LEFT_BY_THE_SYSTEM = ("__macosx", "thumbs.db", "desktop.ini")
_WITHOUT_ACCENTS = dict.fromkeys(range(0x300, 0x370)) | {0x303: "~"}  # "ñ" comes after "n"

Location = str | os.PathLike[str]
Files = Location | Iterable[Location] | Mapping[str, bytes]


class ReportError(PasoError):
    catalog = REPORT_TEXT


class Problem(NamedTuple):
    file: str
    cause: PasoError

    def text(self, lang: str) -> str:
        return f"{self.file}: {self.cause.text(lang)}"


class NothingRead(ReportError):
    def __init__(self, problems: list[Problem]) -> None:
        super().__init__("error-nothing-read")
        self.problems = problems

    def _line(self, lang: str) -> str:
        quoted = [each.text(lang) for each in self.problems[:_MOST_QUOTED]]
        if more := len(self.problems) - len(quoted):
            quoted.append(self.catalog.say(lang, f"{self.key}.more", count=more))
        return " ".join([super()._line(lang), *quoted])


@dataclass
class Pupil:
    name: str  # no other in the class has it
    file: str
    progress: Progress
    browsers: frozenset[str]  # those that its answers were given in

    @property
    def answers(self) -> int:
        return sum(skill.total.tries for skill in self.progress.rules.values())


def read_class(files: Files) -> tuple[list[Pupil], list[Problem]]:
    problems: list[Problem] = []
    read = []
    for file, content in _contents(files, problems):
        try:
            if not content:
                raise FileError("file-empty")
            progress = Progress.loads(content)
        except PasoError as error:
            problems.append(Problem(file, error))
        else:
            browsers = {each for skill in progress.rules.values() for each in skill.counts}
            read.append(Pupil(progress.name, file, progress, frozenset(browsers - {UNCOUNTED})))
    pupils = _told_apart(_each_once(read, problems))
    problems.sort(key=lambda each: each.file)
    if not pupils:
        raise NothingRead(problems)
    return pupils, problems


def _contents(files: Files, problems: list[Problem]) -> list[tuple[str, bytes]]:
    """All are fetched before any is parsed, so that too much is refused quickly."""
    contents, size = [], 0
    for name, source in _sources(files):
        file = one_line(name[-_LONGEST_PATH:], _LONGEST_PATH)
        try:
            if isinstance(source, Path) and os.path.isdir(source):  # noqa: PTH112 (it never raises)
                raise ReportError("problem-folder")
            content = source if isinstance(source, bytes) else read_bytes(source, LARGEST_FILE + 1)
        except PasoError as error:
            problems.append(Problem(file, error))
            continue
        contents.append((file, content))
        if (size := size + len(content) * (len(content) <= LARGEST_FILE)) > MOST_BYTES:
            raise ReportError("error-too-much", megabytes=MOST_BYTES // 10**6)
    return contents


def _sources(files: object) -> list[tuple[str, Path | bytes]]:
    sources: Iterable[tuple[str, Path | bytes]]
    if isinstance(files, Mapping):
        for content in files.values():
            check_type(content, bytes | memoryview, "bytes")
        sources = ((str(name), bytes(content)) for name, content in files.items())
    else:
        places = (
            [files] if isinstance(files, str | bytes) or not isinstance(files, Iterable) else files
        )
        sources = (source for place in places for source in _found_at(place))
    found: list[tuple[str, Path | bytes]] = list(islice(sources, MOST_FILES + 1))
    if len(found) > MOST_FILES:
        raise ReportError("error-too-many", most=MOST_FILES)
    return found


def _found_at(place: object) -> Iterator[tuple[str, Path]]:
    """A folder's files are named from it. Windows leaves patterns for the program to expand."""
    check_type(place, str | os.PathLike, "Path")
    assert isinstance(place, str | os.PathLike)
    given = os.fsdecode(place)
    if not given.strip():
        raise ReportError("error-no-place")
    path = os.path.expanduser(given)  # noqa: PTH111 (Path's fails on "~name")
    is_pattern = "*" in path and "\0" not in path and not os.path.lexists(path)
    matches = sorted(islice(iglob(path), MOST_FILES + 1)) if is_pattern else []  # noqa: PTH207
    for each in matches or [path]:
        inside = [*islice(_files_in(each), MOST_FILES + 1)] if os.path.isdir(each) else []  # noqa: PTH112
        yield from ((file.relative_to(each).as_posix(), file) for file in inside)
        if not inside:
            yield each if matches else given, Path(each)


def _files_in(folder: str) -> Iterator[Path]:
    """At any depth and with any ending, as school platforms and mail programs leave them."""
    locked: list[OSError] = []
    for count, (parent, folders, names) in enumerate(os.walk(folder, onerror=locked.append)):
        if count > 2 * MOST_FILES:
            raise ReportError("error-too-many", most=MOST_FILES)
        folders[:] = _visible(folders)
        paths = (Path(parent, name) for name in _visible(names))
        yield from filter(os.path.isfile, paths)  # a pipe would never end
    yield from (Path(each.filename) for each in locked if each.filename != folder)


def _visible(names: list[str]) -> list[str]:
    return sorted(
        n for n in names if not n.startswith(".") and n.lower() not in _LEFT_BY_THE_SYSTEM
    )


def _each_once(read: list[Pupil], problems: list[Problem]) -> list[Pupil]:
    """Files are one pupil's if they are the same, or have answers in common and no two names."""
    pupils: list[Pupil] = []
    # The fullest first and then the shortest name, so that "ana (1).json" is the repeat.
    for new in sorted(read, key=lambda each: (-each.answers, not each.name, len(each.file))):
        related = [
            each for each in pupils if each.browsers & new.browsers or each.progress == new.progress
        ]
        same = (each for each in related if new.name.casefold() in ("", each.name.casefold()))
        if (known := next(same, None) or next((e for e in related if not e.name), None)) is None:
            pupils.append(new)
            if related:
                problems.append(
                    Problem(new.file, ReportError("problem-shared", file=related[0].file))
                )
            continue
        merged = known.progress.merged(new.progress)
        key = "problem-repeated" if merged == known.progress else "problem-joined"
        problems.append(Problem(new.file, ReportError(key, file=known.file)))
        known.name, known.progress = merged.name, merged
        known.browsers |= new.browsers
    return pupils


def _told_apart(pupils: list[Pupil]) -> list[Pupil]:
    """Whoever gave no name goes by their file's, and namesakes are numbered."""
    named = [replace(each, name=each.name or _from_file(each.file)) for each in pupils]
    named.sort(key=lambda each: (_alphabetical(each.name), each.file))
    taken, seen = Counter(each.name.casefold() for each in named), Counter[str]()
    for pupil in named:
        name, key = pupil.name, pupil.name.casefold()
        while taken[key] > 1 and taken[pupil.name.casefold()]:
            seen[key] += 1
            pupil.name = f"{name} ({seen[key]})"
    return named


def _from_file(file: str) -> str:
    """If the file still has the name that we gave it, its folder says more."""
    path = Path(file)
    folder = path.parent.name if path.stem.lower() == "pasoapaso-progress" else ""
    return one_line(folder or path.stem) or "?"


def _alphabetical(name: str) -> str:
    return unicodedata.normalize("NFKD", name.casefold()).translate(_WITHOUT_ACCENTS)
