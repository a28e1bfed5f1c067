"""What every form of the report says."""

from typing import Any, NamedTuple

from rulesengine.teaching.report.positions import exercise_against
from rulesengine.teaching.report.reading import REPORT_TEXT
from rulesengine.teaching.report.totals import Common, Report, RuleTotal
from rulesengine.teaching.worksheet import in_words

say = REPORT_TEXT.say
_MOST_NAMED = 12


class Position(NamedTuple):
    question: str
    mistaken: str  # the answer that the misreading gives
    right: str


def headline(report: Report, lang: str) -> str:
    return say(lang, "report.pupils", count=len(report.pupils))


def remarks(report: Report, lang: str) -> list[str]:
    """What the charts leave out, or can only estimate."""
    groups = {"idle": report.idle, "uncounted": report.uncounted}
    lines = [
        say(lang, f"remark-{key}", count=len(pupils), names=some([p.name for p in pupils], lang))
        for key, pupils in groups.items()
        if pupils
    ]
    if unknown := len(report.unknown_rules):
        lines.append(say(lang, "remark-unknown", count=unknown))
    return lines


def some(names: list[str] | tuple[str, ...], lang: str) -> tuple[str, ...]:
    more = len(names) - _MOST_NAMED
    return (*names[:_MOST_NAMED], say(lang, "others", count=more)) if more > 1 else tuple(names)


def rule_figures(rule: RuleTotal, lang: str) -> str:
    tried = rule.standings.total() - rule.standings["new"]
    figures: dict[str, Any] = {"missed": rule.standings["missed"], "tried": tried}
    return say(lang, "rule-figures", **figures, misses=rule.misses, tries=rule.tries)


def misreading(common: Common, lang: str) -> str:
    return common.course.text.say(lang, f"misreading-{common.misreading.name}")


def truth(common: Common, lang: str) -> str:
    return common.course.text.say(lang, f"misreading-{common.misreading.name}.truth")


def source(common: Common, lang: str) -> str:
    """Its rule, and whether that is the rulebook's or ours."""
    box, rule = common.course.box, common.misreading.rule
    origin = box.text.say(lang, f"origin-{box.rules[rule].origin}")
    return f"{box.rule_text(lang, rule, 'title')} ({origin})"


def how_common(common: Common, lang: str) -> str:
    return say(lang, "chosen", pupils=len(common.pupils), times=common.times)


def position(common: Common, lang: str, pictured: bool = False) -> Position | None:
    if (exercise := exercise_against(common.course, common.misreading.name)) is None:
        return None
    worded = in_words(common.course, exercise, lang, pictured)
    answers = {each["correct"]: each["text"] for each in worded["choices"]}
    return Position(worded["question"], answers[False], answers[True])
