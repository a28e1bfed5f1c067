"""`pasoapaso rules`: every rule, or the answers to a question."""

from argparse import Namespace
from itertools import groupby
from typing import Any, NamedTuple

from rulesengine.core import Box
from rulesengine.teaching.course import find_course
from rulesengine.teaching.lookup.search import look_up
from widgets.command.errors import COMMAND_TEXT
from widgets.command.printing import heading, print_json, print_wrapped
from widgets.ui.words import SCREEN_TEXT


class _Item(NamedTuple):
    id: str
    origin: str
    title: str
    text: str


def list_rules(call: Namespace) -> None:
    box, lang = call.box, call.lang
    ids = box.rules if call.question is None else look_up(box, call.question)
    items = [_rule(box, lang, id_) if id_ in box.rules else _thing(box, lang, id_) for id_ in ids]
    if call.json:
        print_json([item._asdict() for item in items])
    elif call.question is None:
        _print_by_section(box, lang, items)
    else:
        _print_answers(box, lang, items)


def _rule(box: Box[Any], lang: str, id_: str) -> _Item:
    text = box.rule_text(lang, id_)
    if reason := box.rule_text(lang, id_, "reason"):
        text = COMMAND_TEXT.say(lang, "with-reason", rule=text, reason=reason)
    return _Item(id_, box.rules[id_].origin, box.rule_text(lang, id_, "title"), text)


def _thing(box: Box[Any], lang: str, id_: str) -> _Item:
    material = find_course(box).material
    thing, text = material.things(box)[id_], material.text
    title, about = text.say(lang, thing.title), text.say_all(lang, thing.sentences)
    return _Item(id_, thing.origin, title, about)


def _print_by_section(box: Box[Any], lang: str, rules: list[_Item]) -> None:
    print(box.text.say(lang, "title"))
    print_wrapped(box.text.say(lang, "title.credit"), "")
    for section, items in groupby(rules, lambda rule: box.rules[rule.id].section):
        print(f"\n== {heading(box, lang, section)} ==")
        for item in items:
            _print_item(box, lang, item)


def _print_answers(box: Box[Any], lang: str, answers: list[_Item]) -> None:
    if not answers:
        keys = ("nothing-found", "nothing-found.advice")
        print_wrapped(" ".join(SCREEN_TEXT.say(lang, key) for key in keys), "")
        return
    print(box.text.say(lang, "title"))
    for item in answers:
        _print_item(box, lang, item)
        if item.id in box.rules:
            related = find_course(box).material.related(item.id)
            titles = "; ".join(box.rule_text(lang, rule, "title") for rule in related)
            print_wrapped(SCREEN_TEXT.say(lang, "related.line", titles=titles), "  ")


def _print_item(box: Box[Any], lang: str, item: _Item) -> None:
    print(f"\n{item.title} [{item.id} · {box.text.say(lang, f'origin-{item.origin}')}]")
    print_wrapped(item.text, "  ")
