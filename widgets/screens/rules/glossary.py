"""A piece, a card or a tile, with its picture and its name in both languages."""

from rulesengine.core.text import LANGUAGES
from rulesengine.teaching.course import find_course
from rulesengine.teaching.material import TERM, Thing
from widgets.ui import Markup, Words, el
from widgets.ui.game_view import GameView


def glossary(view: GameView, words: Words) -> Markup:
    terms = (exhibited(view, term, words) for term in find_course(view.box).material.glossary)
    return el("div", terms, class_="glossary")


def exhibited(view: GameView, thing: Thing, words: Words) -> Markup:
    text = find_course(view.box).material.text.quoting(view.box.figures)
    langs = dict.fromkeys((*words.langs, *LANGUAGES))  # the reader's own comes first
    names = (
        el("span", el("abbr", lang.upper()), " ", text.say(lang, thing.title), " ", lang=lang)
        for lang in langs
    )
    picture = view.exhibit(view.box, thing.name, words)
    return el(
        "article",
        el("div", picture, class_="picture") if picture else None,
        el(
            "div",
            el("h3", names),
            None if thing.kind == TERM else tags(thing, words),
            el("p", Words(text, words.langs).all(thing.sentences)),
        ),
        class_=f"exhibit of-{thing.kind}",
        data_exhibit=thing.id,
    )


def tags(thing: Thing, words: Words) -> Markup:
    origin = el("span", words(f"origin-{thing.origin}"), class_=f"origin {thing.origin}")
    return el("p", words(f"kind-{thing.kind}"), origin, class_="tags small")
