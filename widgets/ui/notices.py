"""Things that the app has to tell someone: a refusal, a wrong input, a fault, a warning."""

from functools import lru_cache

from markupsafe import Markup

from widgets.ui.icons import icon
from widgets.ui.markup import Child, Regions, button, el
from widgets.ui.words import Words


def notice(*children: Child, **attributes: object) -> Markup:
    return el("div", *children, class_="notice", role="alert", data_notice=True, **attributes)


def fault_notice(words: Words) -> Markup:
    close = button("dismiss", icon("close"), class_="plain", aria_label=words.plain("close"))
    return notice(el("p", words("fault")), close, data_fault=True)


def dialog(label: str, *children: Child, **attributes: object) -> Markup:
    return el(
        "div",
        *children,
        class_="dialog",
        role="dialog",
        aria_modal=True,
        aria_label=label,
        **attributes,
    )


def dismiss_button(action: str, label: Markup) -> Markup:
    """The way out of a dialog, which has the focus at first and answers to Escape."""
    return button(action, label, class_="primary", aria_keyshortcuts="Escape", data_autofocus=True)


def confirmation(words: Words, action: str, cancel: str, **args: object) -> Markup:
    """Asks before an action that loses something. Its words are the message of that name."""
    yes = button(action, words(f"{action}.confirm"), data_choice=action)
    return dialog(
        words.plain(action),
        el("h2", words(action)),
        el("p", words(f"{action}.about", **args), class_="prose"),
        el("div", yes, dismiss_button(cancel, words(f"{action}.cancel")), class_="actions"),
    )


@lru_cache(maxsize=8)
def troubles(words: Words) -> Regions:
    """What the browser may have to say by itself. It puts one of these in the part "trouble"."""
    resume = el("button", words("silent.resume"), type="button", class_="primary", data_reload=True)
    close = el("button", words("close"), type="button", data_calm=True)
    texts = {
        "silent-app": (words("silent"), resume),
        "silent-notebook": (words("silent.notebook"), None),
        "unkept": (words("unkept"), close),
    }
    return {"trouble": Markup()} | {
        name: el(
            "div",
            el("p", text, class_="prose"),
            control,
            class_="notice",
            role="alert",
            data_trouble=name,
        )
        for name, (text, control) in texts.items()
    }
