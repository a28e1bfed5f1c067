"""The report as text, for a terminal or a widget's `repr`."""

from collections.abc import Iterator

from rulesengine.teaching.report import wording
from rulesengine.teaching.report.totals import (
    STANDINGS,
    USUAL_MISREADINGS,
    Common,
    GameTotal,
    Report,
)
from rulesengine.teaching.report.wording import say

_MARKS = dict(zip(STANDINGS, "!o#.", strict=True))
_GROUP = 5  # columns

Line = tuple[str | None, str]
"""Prose after its indent, or with None a line that must not be wrapped."""


def lines(report: Report, lang: str, count: int = USUAL_MISREADINGS) -> Iterator[Line]:
    yield "", f"{say(lang, 'report')} · {wording.headline(report, lang)}"
    yield from (("", remark) for remark in wording.remarks(report, lang))
    if report.problems:
        yield None, f"\n{say(lang, 'problems', count=len(report.problems))}"
        yield from (("  - ", problem.text(lang)) for problem in report.problems)
    for game in report.games:
        yield None, f"\n== {game.course.text.say(lang, 'title')} ==\n"
        yield from ((None, line) for line in _chart(game, lang))
        yield None, f"\n{say(lang, 'hardest')}"
        for number, rule in enumerate(game.rules, 1):
            title = game.course.box.rule_text(lang, rule.id, "title")
            yield f"{number:>4}. ", f"{title}. {wording.rule_figures(rule, lang)}"
        yield None, f"\n{say(lang, 'commonest' if game.misreadings else 'commonest.none')}"
        for number, common in enumerate(game.misreadings[:count], 1):
            yield from _misreading(number, common, lang)


def _chart(game: GameTotal, lang: str) -> Iterator[str]:
    """Names go last, where neither their width nor their direction can disturb the columns."""
    starts = range(0, len(game.rules), _GROUP)
    yield "  ".join(f"{mark} {say(lang, f'pupil-{each}')}" for each, mark in _MARKS.items())
    yield ""
    yield " ".join(f"{start + 1:<{_GROUP}}" for start in starts).rstrip()
    for pupil in game.pupils:
        marks = "".join(_MARKS[pupil.progress.standing(rule.id)] for rule in game.rules)
        yield f"{' '.join(marks[start : start + _GROUP] for start in starts)}  {pupil.name}"


def _misreading(number: int, common: Common, lang: str) -> Iterator[Line]:
    indent = " " * 6
    yield None, ""
    yield f"{number:>4}. ", f"{wording.misreading(common, lang)} [{common.id}]"
    yield indent, wording.how_common(common, lang)
    yield indent, f"{wording.truth(common, lang)} [{wording.source(common, lang)}]"
    if position := wording.position(common, lang):
        for key, text in position._asdict().items():
            yield indent, f"{say(lang, f'position.{key}')} {text}"
