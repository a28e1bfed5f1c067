"""`pasoapaso rules`: every rule, or the answers to a question."""

from argparse import Namespace
from itertools import groupby

from widgets.command.errors import COMMAND_TEXT
from widgets.command.printing import heading, print_json, print_wrapped


def list_rules(call: Namespace) -> None:
    box, lang = call.box, call.lang

    def text(rule: str) -> str:
        statement, reason = box.rule_text(lang, rule), box.rule_text(lang, rule, "reason")
        return (
            COMMAND_TEXT.say(lang, "with-reason", rule=statement, reason=reason)
            if reason
            else statement
        )

    if call.json:
        print_json(
            [
                {
                    "id": id_,
                    "origin": origin,
                    "title": box.rule_text(lang, id_, "title"),
                    "text": text(id_),
                }
                for id_, origin, _ in box.rules.values()
            ]
        )
        return
    print(box.text.say(lang, "title"))
    print_wrapped(box.text.say(lang, "title.credit"), "")
    for section, rules in groupby(box.rules.values(), lambda rule: rule.section):
        print(f"\n== {heading(box, lang, section)} ==")
        for rule in rules:
            origin = box.text.say(lang, f"origin-{rule.origin}")
            print(f"\n{box.rule_text(lang, rule.id, 'title')} [{rule.id} · {origin}]")
            print_wrapped(text(rule.id), "  ")
