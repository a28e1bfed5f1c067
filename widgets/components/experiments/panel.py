"""The panel: a question or two settings, Run and Stop, the results, and a game to open."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from copy import deepcopy
from functools import partial
from pathlib import Path
from threading import Thread
from typing import Any

from anywidget import AnyWidget
from ipywidgets import HTML, BoundedIntText, Button, IntProgress, ToggleButtons, VBox
from traitlets import TraitError, observe

from rulesengine.core import PasoError, Settings, shown
from rulesengine.core.errors import errors_in
from rulesengine.core.settings import check_language
from rulesengine.core.text import LANGUAGES, system_language
from rulesengine.simulation.result import Simulation
from rulesengine.simulation.running import MOST_KEPT
from widgets.components.bundled import Bundled
from widgets.components.experiments.comparison import Comparison
from widgets.components.experiments.controls import (
    Callback,
    box,
    dispose,
    offer,
    on_choice,
    set_tooltip,
    show,
)
from widgets.components.experiments.form import Form
from widgets.components.experiments.opener import Opener
from widgets.components.experiments.report import report
from widgets.components.experiments.running import Job, log
from widgets.components.experiments.setting import neighbour, ready_made, usual_games
from widgets.components.experiments.wording import Wording
from widgets.components.notebook import IN_A_BROWSER, NOTEBOOK
from widgets.components.traits import Language
from widgets.screens.experiments import PanelState, as_link, from_link
from widgets.screens.own_games import GameGiven, games_given
from widgets.ui import el
from widgets.ui.header import LANGUAGE_CHOICES
from widgets.ui.words import ScreenError

_STYLE = f"<style>{Path(__file__).with_name('panel.css').read_text(encoding='utf-8')}</style>"
_OWN = "own"  # the question that is not ready-made: A against B
_LARGEST_SEED = 10**9


class Experiments(Bundled, VBox):  # type: ignore[misc]
    """Bots play many games with each of several settings, and charts compare them.

    `results` holds the latest simulations, A's first, as `simulate` gives them. `games` are those
    on offer, as for `App`. A `Game` among them brings its components.

    >>> panel = Experiments(lang="en")
    >>> panel.results  # until Run is pressed, or `run()` and `wait()` are called
    []
    """

    lang = Language(help='"es" or "en"; "both" keeps the one on show')
    _noted: PanelState | None = None
    _closed = True  # until it has been built

    def __init__(
        self,
        lang: str | None = None,
        *,
        games: Sequence[GameGiven] | None = None,
        _state: PanelState | None = None,
        _changed: Callable[[], None] = lambda: None,
        **kwargs: Any,
    ) -> None:
        for name in kwargs:
            if not self.has_trait(name):
                details = {"name": type(self).__name__, "valid": "lang, games, layout"}
                raise PasoError("error-keyword", value=shown(name), **details)
        lang = NOTEBOOK.lang or system_language() if lang is None else lang
        check_language(lang, LANGUAGE_CHOICES)
        with errors_in(lang):
            if IN_A_BROWSER:
                raise ScreenError("error-needs-kernel")
            self._boxes = games_given(games)
        super().__init__(**kwargs)
        self.results: list[Simulation] = []
        self._say = Wording(system_language())
        self._run: Job | None = None  # the latest
        self._thread: Thread | None = None
        self._running = False
        self._state, self._changed = _state or PanelState(), _changed
        self._kept = deepcopy(self._state)  # until the controls have caught up with it
        self._build([from_link(side, self._boxes) for side in self._state.sides or [""]])
        self._closed = False
        self.lang = lang
        NOTEBOOK.widgets.add(self)
        self._catch_up("question", "games", "seed")
        if self._kept.ran:
            self._start(self._kept.played)

    def _build(self, sides: list[Settings]) -> None:
        guarded, self._ready_made = self._guarded, ready_made(self._boxes.values())
        self._forms = [
            Form(letter, settings, self._boxes, self._suggest_games, guarded)
            for letter, settings in zip("AB", (*sides, neighbour(sides[0])), strict=False)
        ]
        self._question = ToggleButtons(options=[_OWN, *self._ready_made])
        self._sides = box("sides", *(form.widget for form in self._forms))
        self._usual_games = usual_games(self._settings())
        self._games = BoundedIntText(self._usual_games, min=1, max=MOST_KEPT)
        self._seed = BoundedIntText(1, min=0, max=_LARGEST_SEED)
        self._go = Button(button_style="primary").add_class("paso-run")
        self._halt = Button().add_class("paso-stop")
        self._progress = IntProgress()
        self._status, self._notice, self._report = HTML(), HTML(), HTML()
        self._opener = Opener(guarded)
        self._controls = {"question": (self._question, "index"), **self._opener.controls}
        self._controls |= {"games": (self._games, "value"), "seed": (self._seed, "value")}
        for control in (self._games, self._seed):
            on_choice(control, guarded(lambda: None))  # so that the state follows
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
        with NOTEBOOK.changing():
            clash = self._question.value == _OWN and any(form.clash for form in self._forms)
            if self._closed or clash:  # its form says what is wrong
                return
            state, self._kept = self._state, PanelState()
            state.ran, state.played = [*map(as_link, self._settings())], []
            state.ran_games, state.ran_seed = self._games.value, self._seed.value
            self._start([])

    def _start(self, games: list[int]) -> None:
        state = self._state
        self.stop()
        games = games or [state.ran_games] * len(state.ran)
        self._run = run = Job(
            [from_link(each, self._boxes) for each in state.ran], games, state.ran_seed
        )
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
            with NOTEBOOK.changing():
                self._closed = True
                self.stop()
                dispose(*self.children)
                self.layout.close()
        super().close()

    def __repr__(self) -> str:
        questions = (f"- {label}" for label, _ in self._questions())
        return "\n".join((self._say("experiments"), *questions))

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        """anywidget's, whose metadata lets Colab show the stepper inside. GitHub shows the text."""
        data, metadata = AnyWidget._repr_mimebundle_(self, **kwargs) or ({}, {})
        return data | {"text/plain": repr(self)}, metadata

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
        if self._question.value != _OWN and (self._run or not self._kept.ran):
            self.run()

    def _suggest_games(self) -> None:
        """A number that someone typed stays, unless the games become slower or faster."""
        if (usual := usual_games(self._settings())) != self._usual_games:
            self._games.value = self._usual_games = usual

    # What is shown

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
        set_tooltip(self._games, say("how-many.about", most=MOST_KEPT))
        set_tooltip(self._seed, say("seed.about"))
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
            played, total = sum(run.played), self._state.ran_games * len(run.played)
            self._progress.max, self._progress.value = total, played
            stage = "running" if self._running else "done" if played == total else "stopped"
            news = self._say(stage, played=played, total=total)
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
                self._state.played = run.played
                self._draw_results()
                self._catch_up(*self._opener.controls)
                self._opener.reopen(self._kept.opened)
        finally:
            self._running = not ended
            self._draw_progress()

    def _guarded(self, work: Callable[[], None]) -> Callback:
        """A handler that runs alone, and whose exception is not swallowed by Jupyter."""

        def handler(*_: object) -> None:
            with NOTEBOOK.changing():
                try:
                    if not self._closed:
                        work()
                except Exception:
                    log.exception("The experiments panel failed")
                    self._draw_notice()
                if not self._closed and self._note_state():
                    self._changed()

        return handler

    # What the app keeps for a reload

    def _note_state(self) -> bool:
        state, before = self._state, self._noted
        state.sides = [as_link(form.settings) for form in self._forms]
        if self.results or not self._kept.ran:
            state.controls = {name: getattr(*each) or 0 for name, each in self._controls.items()}
            state.opened = self._opener.opened
        self._noted = deepcopy(state)
        return state != before

    def _catch_up(self, *names: str) -> None:
        for name in filter(self._kept.controls.__contains__, names):
            with suppress(TraitError):
                setattr(*self._controls[name], self._kept.controls[name])
