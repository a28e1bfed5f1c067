"""What a question found: rules, cards, tiles and pieces of the glossary."""

from rulesengine.core.rules import Fact
from rulesengine.teaching.course import find_course
from rulesengine.teaching.lookup.search import Found
from rulesengine.teaching.material import TERM, Thing
from widgets.screens.rules.asking import examples
from widgets.screens.rules.glossary import exhibited, tags
from widgets.ui import Markup, Words, button, el, icon, joined
from widgets.ui.game_view import GameView
from widgets.ui.rules import fact_words, origin_tag, rule_article, rule_chips


def answers(
    view: GameView, question: str, found: list[Found], words: Words, follow: bool
) -> Markup:
    things = find_course(view.box).material.things(view.box)
    # A term is found only when the question asks about nothing else, and is short: it goes first.
    terms = [things[id_] for id_, _ in found if id_ in things and things[id_].kind == TERM]
    rest = [each for each in found if each.id not in {term.id for term in terms}]
    summary = words("answers", count=len(rest)) if found else words("nothing-found")
    content = joined(
        (exhibited(view, term, words) for term in terms),
        (
            _rule(view, fact, words, best=not place) if fact else _thing(view, things[id_], words)
            for place, (id_, fact) in enumerate(rest)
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


def _rule(view: GameView, fact: Fact, words: Words, best: bool) -> Markup:
    """The sentence that settles it, and then its rule."""
    box, rule, fact = view.box, view.box.rules[fact.rule], view.box.facts[fact.id]
    which = el("span", ": ", box.fact_text(words.langs[0], fact), class_="unseen")
    style = "primary" if best else None
    show = button("show-answer", icon("eye"), words("show-me"), which, value=fact.id, class_=style)
    return el(
        "div",
        el("p", fact_words(box, fact, words), class_="settles prose", data_settles=fact.id),
        el("div", show, origin_tag(fact, words), class_="actions"),
        rule_article(box, rule, words, "h3", show="show-answer", facts=len(rule.facts) > 1),
        _related(view, find_course(box).material.related(rule.id), words),
        class_="entry",
        data_answer=rule.id,
    )


def _thing(view: GameView, thing: Thing, words: Words) -> Markup:
    is_a_piece = thing.kind in ("card", "tile")
    content = exhibited(view, thing, words) if is_a_piece else _note(view, thing, words)
    related = _related(view, thing.related, words)
    return el("div", content, related, class_="entry", data_answer=thing.id)


def _note(view: GameView, thing: Thing, words: Words) -> Markup:
    """Like a fact, it leads with the sentence that settles it."""
    own = Words(find_course(view.box).material.text.quoting(view.box.figures), words.langs)
    first, *others = thing.sentences
    return joined(
        el("p", own.all([first]), class_="settles prose", data_settles=thing.id),
        el("p", own.all(others), class_="prose") if others else None,
        tags(thing, words),
    )


def _related(view: GameView, rules: tuple[str, ...], words: Words) -> Markup | None:
    if not rules:
        return None
    label = el("span", words("related"), class_="small")
    return rule_chips(view.box, words, *rules, first=label)
