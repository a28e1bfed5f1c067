"""`pasoapaso rules`: every rule, or the answers to a question."""

from argparse import Namespace
from itertools import groupby
from typing import Any

from rulesengine.core import Box
from rulesengine.core.settings import box_under
from rulesengine.teaching.course import find_course
from rulesengine.teaching.lookup.answers import Answer, entry_for, look_up
from widgets.command.printing import heading, print_json, print_wrapped
from widgets.command.reports import options
from widgets.ui.words import SCREEN_TEXT

_KEYS = ("id", "origin", "title", "text")


def list_rules(call: Namespace) -> None:
    box, lang = box_under(call.box, options(call)), call.lang
    if call.question is None:
        items, keys = [entry_for(box, id_, lang) for id_ in box.rules], list(_KEYS)
    else:
        items, keys = look_up(box, call.question, lang), [*_KEYS, "answer", "answer_origin"]
    if call.json:
        print_json([{key: getattr(item, key) for key in keys} for item in items])
    elif call.question is None:
        _print_by_section(box, lang, items)
    else:
        _print_answers(box, lang, items)


def _print_by_section(box: Box[Any], lang: str, rules: list[Answer]) -> None:
    print(box.text.say(lang, "title"))
    print_wrapped(box.text.say(lang, "title.credit"), "")
    for section, items in groupby(rules, lambda rule: box.rules[rule.id].section):
        print(f"\n== {heading(box, lang, section)} ==")
        for item in items:
            print(f"\n{item.heading}")
            print_wrapped(item.text, "  ")


def _print_answers(box: Box[Any], lang: str, answers: list[Answer]) -> None:
    if not answers:
        keys = ("nothing-found", "nothing-found.advice")
        print_wrapped(" ".join(SCREEN_TEXT.say(lang, key) for key in keys), "")
        return
    print(box.text.say(lang, "title"))
    for item in answers:
        print()
        print_wrapped(item.answer, "")
        print_wrapped(item.heading, "  ")
        if item.text != item.answer:
            print_wrapped(item.text, "  ")
        if item.id in box.rules and (related := find_course(box).material.related(item.id)):
            titles = "; ".join(box.rule_text(lang, rule, "title") for rule in related)
            print_wrapped(SCREEN_TEXT.say(lang, "related.line", titles=titles), "  ")
