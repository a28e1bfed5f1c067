"""The panel: a question or two settings, Run and Stop, the results, and a game to open."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from threading import RLock, Thread
from typing import Any

from ipywidgets import HTML, BoundedIntText, Button, IntProgress, ToggleButtons, VBox
from traitlets import Any as AnyTrait
from traitlets import observe, validate

from rulesengine import PasoError
from rulesengine.core.errors import shown
from rulesengine.core.registry import REGISTRY
from rulesengine.core.settings import Settings, check_language
from rulesengine.core.text import LANGUAGES, system_language
from rulesengine.simulation.result import Simulation
from rulesengine.simulation.running import MOST_KEPT
from widgets.components.experiments.comparison import Comparison
from widgets.components.experiments.controls import Handler, box, dispose, offer, on_choice, show
from widgets.components.experiments.form import Form
from widgets.components.experiments.opener import Opener
from widgets.components.experiments.report import report
from widgets.components.experiments.running import Job, log
from widgets.components.experiments.setting import neighbour, ready_made, setting, usual_games
from widgets.components.experiments.wording import Wording
from widgets.ui.markup import el
from widgets.ui.session import LANGUAGE_CHOICES

_STYLE = f"<style>{Path(__file__).with_name('panel.css').read_text(encoding='utf-8')}</style>"
_OWN = "own"  # the question that is not ready-made: A against B
_LARGEST_SEED = 10**9


class Experiments(VBox):  # type: ignore[misc]
    """Bots play many games with each of several settings, and charts compare them.

    `results` holds the latest simulations, A's first, as `simulate` gives them.
    """

    lang = AnyTrait(help='"es" or "en"; "both" keeps the one on show')
    _closed = True  # until it has been built

    def __init__(
        self, lang: str | None = None, *, _first: Settings | None = None, **kwargs: Any
    ) -> None:
        for name in kwargs:
            if not self.has_trait(name):
                details = {"name": type(self).__name__, "valid": "lang, layout"}
                raise PasoError("error-keyword", value=shown(name), **details)
        lang = system_language() if lang is None else check_language(lang, LANGUAGE_CHOICES)
        super().__init__(**kwargs)
        self.results: list[Simulation] = []
        self._say = Wording(system_language())
        self._lock = RLock()  # a run reports from a thread of its own
        self._run: Job | None = None  # the latest
        self._thread: Thread | None = None
        self._running = False
        self._build(_first or setting(next(iter(REGISTRY))))
        self._closed = False
        self.lang = lang

    def _build(self, first: Settings) -> None:
        guarded, self._ready_made = self._guarded, ready_made()
        self._forms = [
            Form(letter, settings, self._suggest_games, guarded)
            for letter, settings in zip("AB", (first, neighbour(first)), strict=True)
        ]
        self._question = ToggleButtons(options=[_OWN, *self._ready_made])
        self._sides = box("sides", *(form.widget for form in self._forms))
        self._usual_games = usual_games(self._settings())
        self._games = BoundedIntText(self._usual_games, min=1, max=MOST_KEPT)
        self._seed = BoundedIntText(1, min=0, max=_LARGEST_SEED)
        self._go = Button(button_style="primary").add_class("paso-run")
        self._halt = Button().add_class("paso-stop")
        self._progress, self._status, self._notice, self._report = (
            IntProgress(),
            HTML(),
            HTML(),
            HTML(),
        )
        self._opener = Opener(guarded)
        on_choice(self._question, guarded(self._ask))
        self._go.on_click(guarded(self.run))
        self._halt.on_click(guarded(self.stop))
        self.add_class("paso-experiments")
        self.children = [
            HTML(_STYLE, layout={"display": "none"}),
            self._question,
            self._sides,
            box("runner", self._games, self._seed, self._go, self._halt),
            box("progress", self._progress, self._status, self._notice),
            self._report,
            self._opener.widget,
        ]

    def run(self) -> None:
        """Press Run. It returns at once, and takes the place of any run under way."""
        with self._lock:
            if self._closed:
                return
            self.stop()
            self._run = run = Job(self._settings(), self._games.value, self._seed.value)
            self._running, self.results = True, []
            self._notice.value = self._report.value = ""
            self._opener.clear()
            self._draw_progress()
            news, end = (self._guarded(partial(self._hear, run, ended)) for ended in (False, True))
            self._thread = run.start(news, end)

    def stop(self) -> None:
        """Press Stop. The games played so far become the results."""
        if self._run:
            self._run.stop()

    def wait(self) -> list[Simulation]:
        """The results, once the run under way has ended."""
        if self._thread:
            self._thread.join()
        return self.results

    def close(self) -> None:
        if not self._closed:
            with self._lock:
                self._closed = True
                self.stop()
                dispose(*self.children)
                self.layout.close()
        super().close()

    def __repr__(self) -> str:
        questions = (f"- {label}" for label, _ in self._questions())
        return "\n".join((self._say("experiments"), *questions))

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        """ipywidgets would cut the text short, and it is all that GitHub shows."""
        return super()._repr_mimebundle_(**kwargs) | {"text/plain": repr(self)}

    # What is asked

    def _questions(self) -> Iterator[tuple[str, str]]:
        yield self._say(f"question-{_OWN}"), _OWN
        for name, sides in self._ready_made.items():
            yield self._say.of(sides[0].box, f"question-{name}"), name

    def _settings(self) -> Sequence[Settings]:
        return self._ready_made.get(self._question.value) or [form.settings for form in self._forms]

    def _ask(self) -> None:
        show(self._sides, self._question.value == _OWN)
        self._suggest_games()
        if self._question.value != _OWN:
            self.run()

    def _suggest_games(self) -> None:
        """A number that someone typed stays, unless the games become slower or faster."""
        if (usual := usual_games(self._settings())) != self._usual_games:
            self._games.value = self._usual_games = usual

    # What is shown

    @validate("lang")
    def _check_language(self, proposal: Any) -> str:
        return check_language(proposal["value"], LANGUAGE_CHOICES)

    @observe("lang")
    def _language_changed(self, change: object) -> None:
        if self.lang in LANGUAGES:
            self._say = Wording(self.lang)
        self._guarded(self._draw)()

    def _draw(self) -> None:
        say = self._say
        offer(self._question, self._questions(), self._question.value)
        self._question.description = say("question")
        self._games.description, self._seed.description = say("how-many"), say("seed")
        self._games.tooltip, self._seed.tooltip = (
            say("how-many.about", most=MOST_KEPT),
            say("seed.about"),
        )
        self._go.description, self._halt.description = say("run"), say("stop")
        for form in self._forms:
            form.draw(say)
        if self._notice.value:
            self._draw_notice()
        self._draw_progress()
        self._draw_results()

    def _draw_progress(self) -> None:
        run = self._run
        self._go.disabled, self._halt.disabled = self._running, not self._running
        show(self._progress, self._running)
        if run:
            self._progress.max, self._progress.value = run.total, run.played
            stage = "running" if self._running else "done" if run.played == run.total else "stopped"
            news = self._say(stage, played=run.played, total=run.total)
            self._status.value = el("p", news, class_="soft", data_stage=stage)

    def _draw_results(self) -> None:
        if self.results:
            comparison = Comparison(self.results, self._say.lang)
            self._report.value = report(comparison)
            self._opener.draw(comparison)

    def _draw_notice(self) -> None:
        self._notice.value = el("p", self._say("failed"), class_="failure", role="alert")

    def _hear(self, run: Job, ended: bool) -> None:
        if run is not self._run:  # another has taken its place
            return
        try:
            if ended and run.failed:
                self._draw_notice()
            elif ended:
                self.results = run.results
                self._draw_results()
        finally:
            self._running = not ended
            self._draw_progress()

    def _guarded(self, work: Callable[[], None]) -> Handler:
        """A handler that runs alone, and whose exception is not swallowed by Jupyter."""

        def handler(*_: object) -> None:
            with self._lock:
                try:
                    if not self._closed:
                        work()
                except Exception:
                    log.exception("The experiments panel failed")
                    self._draw_notice()

        return handler
