"""The bar over the screens: the way home, the tabs and the languages."""

from functools import lru_cache

from markupsafe import Markup

from rulesengine.core.text import BOTH, LANGUAGES
from widgets.ui.icons import icon
from widgets.ui.markup import button, classes, el, joined
from widgets.ui.words import Words

LANGUAGE_CHOICES = (*LANGUAGES, BOTH)


@lru_cache(maxsize=16)
def header(icons: tuple[tuple[str, str], ...], now: str, has_home: bool, words: Words) -> Markup:
    """`icons` has each tab's name with its drawing."""
    brand = el("span", icon("steps"), el("span", "Paso a paso"), class_="brand")
    if has_home:
        label = words.plain("home")
        brand = button("home", brand, class_="plain", label=label)
    tabs = [
        button(f"tab-{tab}", icon(drawing), words(f"tab-{tab}"), aria_current=current)
        for tab, drawing in icons
        for current in ["page" if tab == now else None]
    ]
    nav = el("nav", tabs, class_=classes(many=len(tabs) > 2, full=len(tabs) > 3) or None)
    return joined(brand, nav, language_switch(words))


def language_switch(words: Words) -> Markup:
    chosen = words.langs[0] if len(words.langs) == 1 else "both"
    languages = (
        button(
            f"lang-{lang}",
            "ES+EN" if lang == "both" else lang.upper(),
            el("span", ": ", words(f"lang-{lang}"), class_="unseen"),
            title=words.plain(f"lang-{lang}"),
            aria_pressed=lang == chosen,
        )
        for lang in LANGUAGE_CHOICES
    )
    return el("div", languages, class_="switch", role="group", aria_label=words.plain("language"))
