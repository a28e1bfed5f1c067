"""The command `report`: who understood what."""

import json
import sys
from argparse import Namespace

from rulesengine.core.settings import whole_number
from rulesengine.teaching.report import plain_text, tables
from rulesengine.teaching.report.totals import Report
from rulesengine.teaching.worksheet import MOST_QUESTIONS
from widgets.command.errors import CommandError
from widgets.command.files import deliver
from widgets.command.printing import print_json, print_wrapped

_FOR_EXCEL = "\ufeff"  # without it, Excel does not take a file for UTF-8


def print_report(call: Namespace) -> None:
    if call.json and call.csv:
        raise CommandError("error-json-or-csv")
    count = whole_number("--misreadings", call.misreadings, 0, MOST_QUESTIONS)
    report = Report.of(call.operands, call.games_offered)
    lang, to_file = call.lang, call.output is not None
    if call.csv or to_file:
        for problem in report.problems:
            print(f"pasoapaso: {problem.text(lang)}", file=sys.stderr)
    if call.csv:
        deliver(_FOR_EXCEL * to_file + tables.as_csv(report, lang), call)
    elif call.json and to_file:
        deliver(json.dumps(tables.as_json(report, lang, count), indent=2) + "\n", call)
    elif call.json:
        print_json(tables.as_json(report, lang, count))
    elif to_file:
        from widgets.screens.report.page import document  # only this needs it

        deliver(document(report, lang, count), call)
    else:
        for indent, text in plain_text.lines(report, lang, count):
            print(text) if indent is None else print_wrapped(text, indent)
