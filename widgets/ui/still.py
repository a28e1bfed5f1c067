"""A screen where no script runs: in a stored notebook, on GitHub or in an export.

It is made of plain tags and images, which the sanitisers of notebook viewers let through.
"""

from base64 import b64encode
from collections.abc import Sequence
from typing import NamedTuple

from markupsafe import Markup

from widgets.ui.game_view import GameView, Scene
from widgets.ui.markup import el
from widgets.ui.words import Words

LIVE_VIEW = "application/vnd.jupyter.widget-view+json"
"""The part of an output that needs its kernel. Without it, readers get the still."""

NO_MATHS = "tex2jax_ignore mathjax_ignore"  # or two dollar signs would make a formula


class Still(NamedTuple):
    """In one language. Plain text has only the first three."""

    title: str = ""
    lines: Sequence[str] = ()
    items: Sequence[str] = ()
    notes: Sequence[str] = ()
    scene: Scene | None = None
    answer: Sequence[str] = ()
    solved: Scene | None = None  # the answer, where it is on the board

    def text(self) -> str:
        items = (f"- {item}" for item in self.items)
        return "\n".join(filter(None, [self.title, *self.lines, *items]))


def stored(stills: Sequence[Still], view: GameView, words: Words) -> dict[str, str]:
    """By MIME type. There is a still for each language of `words`."""
    picture = _picture(stills[0].scene, view, words)
    texts = (
        el(
            "div",
            el("p", el("b", still.title)) if still.title else None,
            (el("p", line) for line in still.lines),
            el("ul", (el("li", item) for item in still.items)) if still.items else None,
            (el("p", el("i", note)) for note in still.notes),
            lang=lang,
        )
        for lang, still in zip(words.langs, stills, strict=True)
    )
    content = image(picture, words), texts, folded_answer(stills, view, words)
    html = el("div", *content, class_=f"still {NO_MATHS}", style="max-width:50em")
    return {"text/html": str(html)} | ({"image/svg+xml": picture} if picture else {})


def folded_answer(stills: Sequence[Still], view: GameView, words: Words) -> Markup | None:
    if not stills[0].answer:
        return None
    lines = (
        el("p", line, lang=lang)
        for lang, still in zip(words.langs, stills, strict=True)
        for line in still.answer
    )
    summary = el("summary", words.plain("folded-answer"))
    return el("details", summary, lines, image(_picture(stills[0].solved, view, words), words))


def _picture(scene: Scene | None, view: GameView, words: Words) -> str:
    return str(view.picture(scene, words)) if scene else ""


def image(picture: str, words: Words) -> Markup | None:
    if not picture:
        return None
    encoded = b64encode(picture.encode()).decode()
    tag = Markup('<img src="data:image/svg+xml;base64,{}" alt="{}" style="max-width:100%">')
    return tag.format(encoded, words.plain("stage"))
