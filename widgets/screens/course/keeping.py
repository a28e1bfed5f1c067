"""The panel where progress is exported, imported and reset, and what it has to warn of."""

from markupsafe import Markup

from rulesengine import PasoError
from rulesengine.teaching.progress import LARGEST_FILE
from widgets.ui.files import upload_button
from widgets.ui.markup import button, el, joined
from widgets.ui.notices import confirmation, notice
from widgets.ui.progress_store import Keeper, on_binder
from widgets.ui.screen import Request
from widgets.ui.words import Words


def storage_notice(keeper: Keeper, words: Words) -> Markup | None:
    if keeper.unreadable:
        lines = [words("storage-unreadable"), words.each(keeper.unreadable.text)]
    elif keeper.blocked:
        lines = [words("storage-blocked")]
    else:
        return None
    return notice((el("p", line, class_="prose") for line in lines), data_storage=True)


class Keeping:
    def __init__(self, keeper: Keeper) -> None:
        self._keeper = keeper
        self._confirming = False
        self._result: PasoError | str | None = None  # of the last import or reset

    def act(self, request: Request) -> None:
        confirmed = self._confirming and request.action == "reset-progress"
        self._confirming, self._result = request.action == "ask-reset", None
        if request.action == "export":
            self._keeper.export()
        elif confirmed:
            self._keeper.reset()
            self._result = "progress-reset.done"
        elif request.action == "import":
            try:
                self._keeper.take_in(request.file)
                self._result = "progress-import.done"
            except PasoError as error:
                self._result = error

    def dialog(self, words: Words) -> Markup | None:
        return confirmation(words, "reset-progress", "keep-progress") if self._confirming else None

    def draw(self, words: Words) -> Markup:
        actions = (
            button("export", words("progress-export")),
            upload_button("import", LARGEST_FILE, words("progress-import")),
            button("ask-reset", words("progress-reset")),
        )
        about = "progress.binder" if on_binder() else "progress.about"
        return el(
            "section",
            el("h2", words("progress")),
            el("p", words(about), class_="small prose"),
            el("div", actions, class_="actions"),
            el("div", self._report(words)),
            class_="keeping",
        )

    def _report(self, words: Words) -> Markup | None:
        if isinstance(self._result, PasoError):
            lines = joined(words.each(self._result.text), " ", words("progress-import.failed"))
            return notice(el("p", lines), data_follow=True)
        return (
            el("p", words(self._result), role="status", data_follow=True) if self._result else None
        )
