"""What a question found: rules, cards, tiles and pieces of the glossary."""

from rulesengine.teaching.course import find_course
from rulesengine.teaching.material import TERM, Thing
from widgets.screens.rules.asking import examples
from widgets.screens.rules.glossary import exhibited
from widgets.ui import Markup, Words, button, el, icon, joined
from widgets.ui.game_view import GameView
from widgets.ui.rules import rule_article, rule_chips


def answers(view: GameView, question: str, found: list[str], words: Words, follow: bool) -> Markup:
    things = find_course(view.box).material.things(view.box)
    # A term is found only when the question asks about nothing else, and is short: it goes first.
    terms = [things[id_] for id_ in found if id_ in things and things[id_].kind == TERM]
    rest = [id_ for id_ in found if id_ not in {term.id for term in terms}]
    summary = words("answers", count=len(rest)) if found else words("nothing-found")
    content = joined(
        (exhibited(view, term, words) for term in terms),
        (
            _thing(view, things[id_], words) if id_ in things else _rule(view, id_, words)
            for id_ in rest
        ),
    )
    advice = joined(el("p", words("nothing-found.advice"), class_="prose"), examples(words))
    return el(
        "div",
        # A new key for each question brings the answers back into view.
        el("span", data_follow=follow, data_key=question, class_="anchor"),
        el("h2", summary, aria_live="polite", data_nothing_found=not found),
        content or advice,
        class_="found",
    )


def show_me(action: str, title: str, rule: str, words: Words, style: str) -> Markup:
    which = el("span", ": ", title, class_="unseen")
    return button(action, icon("eye"), words("show-me"), which, value=rule, class_=style)


def _rule(view: GameView, id_: str, words: Words) -> Markup:
    rule = view.box.rules[id_]
    return el(
        "div",
        rule_article(view.box, rule, words, "h3"),
        _related(view, find_course(view.box).material.related(id_), words),
        show_me("show-answer", words.first(f"{rule.key}.title"), id_, words, "primary show"),
        class_="entry",
        data_answer=id_,
    )


def _thing(view: GameView, thing: Thing, words: Words) -> Markup:
    content = exhibited(view, thing, words), _related(view, thing.related, words)
    return el("div", *content, class_="entry", data_answer=thing.id)


def _related(view: GameView, rules: tuple[str, ...], words: Words) -> Markup:
    label = el("span", words("related"), class_="small")
    return rule_chips(view.box, words, *rules, first=label)
