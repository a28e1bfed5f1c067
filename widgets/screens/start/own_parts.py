"""The components in use for one game, and the panel where an owner changes them."""

from functools import partial

from markupsafe import Markup

from rulesengine import PasoError
from rulesengine.files.components import COMPONENTS, components_toml, read_components
from widgets.games import view_for
from widgets.ui.files import Download, download_button, file_notice, upload_button
from widgets.ui.game_view import GameView
from widgets.ui.icons import icon
from widgets.ui.markup import button, el
from widgets.ui.screen import Request
from widgets.ui.store import Journal
from widgets.ui.words import Words


class OwnParts:
    def __init__(self, ours: GameView, journal: Journal) -> None:
        self.view = self._ours = ours
        self._journal, self._slot = journal, f"parts-{ours.box.name}"
        self._result: PasoError | str | None = None

    @property
    def in_use(self) -> bool:
        return self.view is not self._ours

    def restore(self) -> None:
        if content := self._journal.content(self._slot):
            self.view = view_for(read_components(content, self._ours.box))

    def act(self, request: Request) -> None:
        self._result = None
        if request.action == "our-parts":
            self._use(self._ours, "own-parts.restored")
        elif request.action == "own-parts":
            try:
                box = request.file.read(COMPONENTS, partial(read_components, box=self._ours.box))
            except PasoError as error:
                self._result = error
            else:
                same = box is self._ours.box
                self._use(view_for(box), "own-parts.same" if same else "own-parts.taken")

    def _use(self, view: GameView, result: str) -> None:
        self.view, self._result = view, result
        self._journal.keep(self._slot, components_toml(view.box, "en") if self.in_use else "")

    def download(self, lang: str) -> Download:
        box = self.view.box
        return Download(
            f"pasoapaso-{box.name}.toml", components_toml(box, lang), "application/toml"
        )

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
            el("div", self._report(words)),
            class_="own-parts",
        )

    def _report(self, words: Words) -> Markup | None:
        if isinstance(self._result, PasoError):
            return file_notice(self._result, "own-parts.failed", words)
        return el("p", words(self._result), role="status", class_="prose") if self._result else None
