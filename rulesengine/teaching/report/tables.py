"""The report as data, for pandas, a spreadsheet or another program."""

import csv
import io
import unicodedata
from collections.abc import Callable, Iterator
from functools import cache
from typing import Any

from rulesengine.core.text import in_each
from rulesengine.game.results import Row
from rulesengine.teaching.progress import one_line
from rulesengine.teaching.report import wording
from rulesengine.teaching.report.totals import USUAL_MISREADINGS, Common, Report

COLUMNS = ("pupil", "file", "rule", "title", "standing", "tries", "misses", "misreadings")
_STARTS_A_FORMULA = ("=", "+", "-", "@")


def rows(report: Report, lang: str) -> Iterator[Row]:
    """One for each rule that a pupil has tried, or one with no rule if they have tried none."""
    boxes = {rule.id: game.course.box for game in report.games for rule in game.rules}

    @cache
    def named(rule: str) -> tuple[str, str | None]:
        if rule not in boxes:
            return one_line(rule), None
        return rule, _in(lang, lambda each: boxes[rule].rule_text(each, rule, "title"))

    for pupil in report.pupils:
        who, progress = (pupil.name, pupil.file), pupil.progress
        if not progress.rules:
            yield dict(zip(COLUMNS, (*who, None, None, "new", 0, 0, ""), strict=True))
        for rule, skill in sorted(progress.rules.items()):
            tries, misses, chosen = skill.total
            listed = " ".join(f"{one_line(name)}:{times}" for name, times in chosen.most_common())
            cells = (*who, *named(rule), progress.standing(rule), tries, misses, listed)
            yield dict(zip(COLUMNS, cells, strict=True))


def misreading_row(common: Common, lang: str) -> Row:
    return {
        "id": common.id,
        "rule": common.misreading.rule,
        "text": _in(lang, lambda each: wording.misreading(common, each)),
        "truth": _in(lang, lambda each: wording.truth(common, each)),
        "pupils": len(common.pupils),
        "times": common.times,
    }


def problem_rows(report: Report, lang: str) -> list[Row]:
    return [{"file": each.file, "cause": each.cause.text(lang)} for each in report.problems]


def _in(lang: str, text: Callable[[str], str]) -> str:
    return in_each(lang, text, " / ")


def as_json(report: Report, lang: str, count: int = USUAL_MISREADINGS) -> dict[str, Any]:
    """The `count` commonest misreadings of each game have a position."""
    placed = {each.id for game in report.games for each in game.misreadings[:count]}
    misreadings = []
    for common in report.misreadings:
        position = wording.position(common, lang) if common.id in placed else None
        more = {"names": common.pupils, "position": position and position._asdict()}
        misreadings.append({**misreading_row(common, lang), **more})
    problems = problem_rows(report, lang)
    return {"rows": list(rows(report, lang)), "misreadings": misreadings, "problems": problems}


def as_csv(report: Report, lang: str) -> str:
    text = io.StringIO()
    # With quotation marks, a spreadsheet that splits at ";" is less apt to find a cell in a name.
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC, lineterminator="\n")
    writer.writerow(COLUMNS)
    writer.writerows(map(_no_formula, row.values()) for row in rows(report, lang))
    return text.getvalue()


def _no_formula(cell: int | str | None) -> int | str | None:
    """An apostrophe keeps it text. Where the separator is ";", a cell may also start after one."""
    if not isinstance(cell, str):
        return cell
    parts = cell.split(";")
    return ";".join(f"'{part}" if _is_formula(part) else part for part in parts)


def _is_formula(text: str) -> bool:
    return unicodedata.normalize("NFKC", text).lstrip(' "').startswith(_STARTS_A_FORMULA)
