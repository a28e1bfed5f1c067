"""What the Learn and Practise screens share: a page to choose from, over the learner's progress."""

import os

from rulesengine.core import PasoError
from rulesengine.teaching.course import Course, find_course
from rulesengine.teaching.progress import LARGEST_FILE, Progress, check_size
from widgets.screens.course.exporting import ExportingScreen, storage_notice
from widgets.ui import Child, Markup, Regions, Words, action, button, el
from widgets.ui.files import Upload, upload_button
from widgets.ui.notices import Feedback, fleeting_note
from widgets.ui.switches import game_switch

_ROOM_TO_GROW = 20_000  # bytes, or later answers could make what is stored too big to read


class HomeScreen(ExportingScreen):
    state: Feedback  # of the last import or reset

    @property
    def course(self) -> Course:
        return find_course(self.view.box)

    def contents(self, words: Words) -> Child:
        raise NotImplementedError

    def pressed(self) -> None:
        self.state.say()

    @action("import")
    def _import(self, file: Upload) -> None:
        store = self.nav.progress_store
        try:
            check_size(file.size)
            merged = store.progress.merged(Progress.loads(file.content))
            check_size(len(merged.dumps()) + _ROOM_TO_GROW)
            store.save(merged)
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
            game_switch(self.nav, words),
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
            fleeting_note(words),
            self._name_field(words),
            el("div", actions, class_="actions"),
            self.state.draw(words),
            class_="keeping",
        )
