"""Things that the app has to tell someone: a refusal, a wrong input, a fault, a warning."""

from markupsafe import Markup

from widgets.markup import Child, button, el
from widgets.screens.icons import icon
from widgets.words import Words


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
