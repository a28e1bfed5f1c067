"""The components in use for one game, and the panel where an owner changes them."""

from functools import lru_cache, partial
from typing import Any

from rulesengine.core import Box, PasoError
from rulesengine.files.components import COMPONENTS, components_toml, read_components
from widgets.games import view_for
from widgets.ui import Markup, Words, action, button, el, icon
from widgets.ui.files import Download, Upload, download_button, upload_button
from widgets.ui.game_view import GameView
from widgets.ui.notices import Feedback
from widgets.ui.store import Store


class OwnParts:
    def __init__(self, store: Store, ours: GameView, feedback: Feedback) -> None:
        self._store, self._ours, self._feedback = store, ours, feedback
        self._slot = f"parts-{ours.box.name}"

    @property
    def view(self) -> GameView:
        return self._kept()[0]

    @property
    def unreadable(self) -> PasoError | None:
        return self._kept()[1]

    @property
    def in_use(self) -> bool:
        return self.view is not self._ours

    def _kept(self) -> tuple[GameView, PasoError | None]:
        text = self._store.text(self._slot)
        return _read(self._ours, text) if text else (self._ours, None)

    @action("our-parts")
    def _use_ours(self) -> None:
        self._store.keep_text(self._slot, "")
        self._feedback.say("own-parts.restored")

    @action("own-parts")
    def _use_file(self, file: Upload) -> None:
        try:
            box = file.read(COMPONENTS, partial(read_components, box=self._ours.box))
        except PasoError as error:
            self._feedback.say("own-parts.failed", error)
        else:
            same = box is self._ours.box
            self._store.keep_text(self._slot, "" if same else components_toml(box, "en"))
            self._feedback.say("own-parts.same" if same else "own-parts.taken")

    def file(self, lang: str) -> Download:
        text = components_toml(self.view.box, lang)
        return Download(f"pasoapaso-{self.view.box.name}.toml", text, "application/toml")

    def draw(self, words: Words) -> Markup:
        actions = (
            download_button("parts", icon("save"), words("own-parts.download")),
            upload_button("own-parts", COMPONENTS.largest, icon("open"), words("own-parts.open")),
            button("our-parts", words("own-parts.ours"), class_="plain") if self.in_use else None,
        )
        about = "own-parts.in-use" if self.in_use else "own-parts.about"
        return el(
            "div",
            el("h2", words("own-parts")),
            el("p", words(about), class_="small prose"),
            el("div", *actions, class_="actions"),
            self._feedback.draw(words),
            class_="own-parts",
        )


def with_own_parts(store: Store, box: Box[Any]) -> Box[Any]:
    return OwnParts(store, view_for(box), Feedback()).view.box


@lru_cache(maxsize=4)
def _read(ours: GameView, text: str) -> tuple[GameView, PasoError | None]:
    try:
        return view_for(read_components(text.encode(), ours.box)), None
    except PasoError as error:
        return ours, error
