"""Things that the app has to tell someone: a refusal, a wrong input, a fault, a warning."""

import os
from dataclasses import dataclass, field
from functools import lru_cache

from markupsafe import Markup

from rulesengine.core import PasoError
from rulesengine.core.text import LANGUAGES
from widgets.ui.icons import icon
from widgets.ui.markup import Child, Regions, button, el, joined
from widgets.ui.words import Words


def notice(*children: Child, **attributes: object) -> Markup:
    return el("div", *children, class_="notice", role="alert", data_notice=True, **attributes)


@dataclass
class Feedback:
    """How something went, as plain data: an error in each language, and the key of a remark."""

    error: dict[str, str] = field(default_factory=dict)
    remark: str = ""

    def say(self, remark: str = "", error: PasoError | None = None) -> None:
        self.remark = remark
        self.error = {lang: error.text(lang) for lang in LANGUAGES} if error else {}

    def draw(self, words: Words) -> Markup:
        lines = (
            self.error and words.each(self.error.__getitem__),
            self.remark and words(self.remark),
        )
        said = [el("p", line, class_="prose") for line in lines if line]
        if self.error:
            return el("div", notice(said, data_follow=True))
        return el("div", said, role="status", data_follow=bool(said))


def fault_notice(words: Words, cause: Child = None) -> Markup:
    close = button("dismiss", icon("close"), class_="plain", aria_label=words.plain("close"))
    return notice(
        el("p", words("fault"), cause and joined(" ", el("small", cause))), close, data_fault=True
    )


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


def fleeting_note(words: Words) -> Markup:
    """It shows only in a browser that clears its storage by itself."""
    return el("p", words("fleeting"), class_="small prose fleeting")


def binder_link() -> str:
    """On Binder, the address that launches this repository again."""
    host, request = (os.environ.get(f"BINDER_{name}", "") for name in ("LAUNCH_HOST", "REQUEST"))
    return host and f"{host.rstrip('/')}/{request.lstrip('/')}"


@lru_cache(maxsize=8)
def troubles(words: Words, is_app: bool) -> Regions:
    """What the browser may have to say by itself. It puts one of these in the region "trouble"."""
    again = words("silent.resume" if is_app else "silent.reload")
    resume = el("button", again, type="button", class_="primary", data_reload=True)
    close = el("button", words("close"), type="button", data_calm=True)
    texts = {
        "silent-app": (words("silent"), resume),
        "silent-notebook": (words("silent.notebook"), None),
        "unkept": (words("unkept"), close),
    }
    if launch := binder_link():
        save = el("button", icon("save"), words("save"), type="button", data_rescue=True)
        link = el("a", words("binder-ended.launch"), href=launch, class_="plain", data_launch=True)
        ways = el("div", save if is_app else None, link, class_="actions")
        texts["binder-ended"] = words("binder-ended.app" if is_app else "binder-ended"), ways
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
