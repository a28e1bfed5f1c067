"""Exporting progress under a name: on the app's pages, and in a dialog over a notebook's widget."""

import re

from rulesengine.teaching.progress import LONGEST_NAME, one_line
from widgets.ui import Markup, Screen, Words, action, button, el
from widgets.ui.files import Download
from widgets.ui.notices import dialog, dismiss_button, notice
from widgets.ui.progress_store import ProgressStore


def storage_notice(store: ProgressStore, words: Words) -> Markup | None:
    if store.unreadable:
        lines = [words("storage-unreadable"), words.each(store.unreadable.text)]
    elif store.blocked:
        lines = [words("storage-blocked")]
    else:
        return None
    return notice((el("p", line, class_="prose") for line in lines), data_storage=True)


class ExportingScreen(Screen):
    @action("pupil")
    def _set_name(self, _: str, name: str) -> None:
        self.nav.progress_store.progress.name = one_line(name)
        self.nav.progress_store.save()

    @action("export")
    def _export(self) -> None:
        progress = self.nav.progress_store.progress
        # So that a class's files do not all have one name.
        parts = ["pasoapaso-progress", *re.findall(r"\w+", progress.name.lower())]
        self.nav.store.download(Download(f"{'-'.join(parts)}.json", progress.dumps()))

    def _name_field(self, words: Words) -> Markup:
        field = el(
            "input",
            value=self.nav.progress_store.progress.name,
            maxlength=LONGEST_NAME,
            autocomplete="off",
            dir="auto",
            data_field="pupil",
            data_value="name",
        )
        return el("label", words("progress-name"), field, class_="pupil")


class ExportDialog(ExportingScreen):
    is_dialog = True

    @action("close-export")
    def _close(self) -> None:
        self.nav.pop()

    def dialog(self, words: Words) -> Markup:
        store = self.nav.progress_store
        export = button("export", words("progress-export"))
        return dialog(
            words.plain("progress"),
            el("h2", words("progress")),
            el(
                "p", words("progress-hand-in.about", count=store.progress.exercises), class_="prose"
            ),
            storage_notice(store, words),
            self._name_field(words),
            el("div", export, dismiss_button("close-export", words("close")), class_="actions"),
        )
