"""What the Learn and Practise screens share: a page to choose from, over the learner's progress."""

import os

from rulesengine.core import PasoError
from rulesengine.teaching.course import Course, find_course
from rulesengine.teaching.progress import LARGEST_FILE, Progress, check_size
from widgets.screens.start.setup import game_switch
from widgets.ui import Child, Markup, Regions, Screen, Words, action, button, el
from widgets.ui.files import Download, Upload, upload_button
from widgets.ui.notices import Feedback, notice
from widgets.ui.progress_store import ProgressStore


def storage_notice(store: ProgressStore, words: Words) -> Markup | None:
    if store.unreadable:
        lines = [words("storage-unreadable"), words.each(store.unreadable.text)]
    elif store.blocked:
        lines = [words("storage-blocked")]
    else:
        return None
    return notice((el("p", line, class_="prose") for line in lines), data_storage=True)


class HomeScreen(Screen):
    state: Feedback  # of the last import or reset

    @property
    def course(self) -> Course:
        return find_course(self.view.box)

    def contents(self, words: Words) -> Child:
        raise NotImplementedError

    def pressed(self) -> None:
        self.state.say()

    @action("export")
    def _export(self) -> None:
        text = self.nav.progress_store.progress.dumps()
        self.nav.store.download(Download("pasoapaso-progress.json", text))

    @action("import")
    def _import(self, file: Upload) -> None:
        store = self.nav.progress_store
        try:
            check_size(file.size)
            store.save(store.progress.merged(Progress.loads(file.content)))
        except PasoError as error:
            self.state.say("progress-import.failed", error)
        else:
            kept = not (store.unreadable or store.blocked)
            self.state.say("progress-import.done" if kept else "progress-import.unkept")

    @action("ask-reset")
    def _ask_to_reset(self) -> None:
        self.nav.confirm(self._reset, cancel="keep-progress")

    @action("reset-progress", confirmed=True)
    def _reset(self) -> None:
        self.nav.progress_store.reset()
        self.state.say("progress-reset.done")

    def draw(self, words: Words) -> Regions:
        heading = el("h1", words(f"home-{self.name}", game=words.first("title.name")))
        text = el(
            "div",
            game_switch(self.view, words),
            el("div", storage_notice(self.nav.progress_store, words)),
            el("hgroup", heading, el("p", words("title.edition"))),
            self.contents(words),
            self._progress_panel(words),
            class_="text",
        )
        return {"page": el("div", text, class_="home course scroll", data_key=self.name)}

    def _progress_panel(self, words: Words) -> Markup:
        actions = (
            button("export", words("progress-export")),
            upload_button("import", LARGEST_FILE, words("progress-import")),
            button("ask-reset", words("progress-reset")),
        )
        on_binder = any(name.startswith("BINDER_") for name in os.environ)
        return el(
            "section",
            el("h2", words("progress")),
            el("p", words(f"progress.{'binder' if on_binder else 'about'}"), class_="small prose"),
            el("div", actions, class_="actions"),
            self.state.draw(words),
            class_="keeping",
        )
