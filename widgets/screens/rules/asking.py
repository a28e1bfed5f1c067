"""The search box, and some questions to try."""

from rulesengine.teaching.lookup.search import LONGEST_QUESTION
from widgets.ui import Markup, Words, button, el, icon, joined, svg

EXAMPLES = tuple(f"example-{number}" for number in range(1, 5))
_LENS = "M10 4a6 6 0 1 0 0 12 6 6 0 1 0 0-12M15 15l5 5"


def search_bar(question: str, rewrites: int, index_open: bool, words: Words) -> Markup:
    """Once typed in, a box ignores its `value`. Only a new key, and so a new box, changes it."""
    box = el(
        "input",
        type="text",
        value=question,
        maxlength=LONGEST_QUESTION,
        placeholder=words.first("search.placeholder"),
        aria_label=words.plain("search"),
        autocomplete="off",
        enterkeyhint="search",
        data_field="search",
        data_value="question",
        data_key=f"question-{rewrites}",
    )
    lens = svg(24, 24, el("path", d=_LENS), class_="icon", aria_hidden=True)
    label = words.plain("search.clear")
    clear = button(
        "ask", icon("close"), value="", class_="plain", data_heir="[data-field]", label=label
    )
    return joined(
        el("div", lens, box, clear if question else None, class_="field"),
        button("index", words("rules-index"), class_="sections", aria_expanded=index_open),
    )


def examples(words: Words) -> Markup:
    keys = [key for key in EXAMPLES if not words.catalog.lenient or words.catalog.has("en", key)]
    if not keys:
        return Markup()
    questions = (button("ask", words(key), value=words.first(key), class_="chip") for key in keys)
    label = el("span", words("search.examples"), class_="small")
    return el("div", label, questions, class_="chips examples")
