"""The Practise screen: endless exercises, and a map of the rules that shows what is mastered."""

from dataclasses import dataclass
from itertools import groupby

from rulesengine.core.rules import Rule
from rulesengine.teaching.course import Course, course_with_parts
from rulesengine.teaching.exercises import Exercise
from rulesengine.teaching.lessons import lessons_of
from rulesengine.teaching.practice import Practice, practised_rules
from rulesengine.teaching.topics import KINDS, topics
from rulesengine.teaching.worksheet import USUAL_QUESTIONS, worksheet
from widgets.screens.course.asking import AskingScreen
from widgets.screens.course.board import control
from widgets.screens.course.exercising import ExerciseState, exercising
from widgets.screens.course.home import HomeScreen
from widgets.screens.learn.lesson import LessonState
from widgets.screens.learn.stages import Watching
from widgets.ui import Child, Markup, Navigator, Words, action, button, el, icon, joined
from widgets.ui.files import Download, download_button
from widgets.ui.game_view import GameView
from widgets.ui.house_rules import house_rules_note
from widgets.ui.links import Link, Query
from widgets.ui.rules import origin_tag, section_heading

_ANY = "any"  # a link's kind of exercise, for them all
_MARKS = {"mastered": "✓", "learning": "½", "missed": "!", "new": "", "lesson": "i"}


@dataclass
class ExercisesState:
    kind: str | None = None
    rule: str | None = None
    right: int = 0
    answered: int = 0
    exercise: ExerciseState | None = None


class ExercisesScreen(AskingScreen):
    name = "exercises"
    state: ExercisesState

    def __init__(
        self, nav: Navigator, view: GameView, state: ExercisesState, seed: int | None = None
    ) -> None:
        if nav.is_app:  # after a reload it is given our pieces
            view = nav.view_in_play(view)
        super().__init__(nav, view, state)
        self._practice = Practice(self.course, seed, state.kind, state.rule)
        self._deal(state.exercise)

    def _deal(self, kept: ExerciseState | None = None) -> None:
        self.current = exercising(self, kept or self._new_exercise(), self._count)
        self.state.exercise = self.current.state

    def _new_exercise(self) -> Exercise:
        figures = self.nav.under_house_rules(self.course.box).changed_figures
        return self._practice.next(self.nav.progress_store.progress, figures)

    def _count(self, right: bool) -> None:
        self.state.right += right
        self.state.answered += 1

    def link(self) -> Query:
        rule, kind = self._practice.rule, self._practice.kind
        about = {"rule": rule.partition(".")[2]} if rule else {}
        return {"screen": "practise", **about} | (
            {"kind": kind or _ANY} if kind or not rule else {}
        )

    @property
    def score(self) -> int:
        return self.state.right

    @action("skip", fresh=True)
    def _skip(self) -> None:
        if self.current.right is None:
            self._deal()

    @action("next", fresh=True)
    def _next(self) -> None:
        if self.current.right is not None:
            self._deal()

    def heading(self, words: Words) -> tuple[Child, Child]:
        right, answered = self.state.right, self.state.answered
        score = words.first("score", right=right, all=answered) if answered else None
        return super().heading(words)[0], score

    def onward(self, words: Words) -> Child:
        if self.current.right is None:
            return control("skip", words("skip-exercise"))
        return control("next", words("next-exercise"), main=True, once=True)


class PractiseScreen(HomeScreen):
    name = "practise"
    _seed: int | None = None  # a link's, so that a class begins with the same exercises

    @property
    def view(self) -> GameView:
        return self.nav.view_in_play(self._view)

    @property
    def course(self) -> Course:
        return course_with_parts(self.view.box)

    def follow(self, link: Link) -> None:
        self._seed = link.seed
        kind, rule = link.given.get("kind"), link.given.get("rule")
        if kind or rule:
            self._open(None if kind == _ANY else kind, rule)

    def _open(self, kind: str | None, rule: str | None) -> None:
        self.nav.push(ExercisesScreen(self.nav, self.view, ExercisesState(kind, rule), self._seed))

    @action("practise")
    def _practise(self, what: str) -> None:
        if what in ("", *KINDS):
            self._open(what or None, None)
        elif what in practised_rules(self.course):
            self._open(None, what)

    @action("download")
    def _download_worksheet(self) -> None:
        from widgets.screens.printouts.worksheet import worksheet_page  # not needed to start

        lang, figures = self.nav.lang, self.view.box.changed_figures
        exercises = worksheet(self.course, USUAL_QUESTIONS, None, house_rules=figures)
        name = f"pasoapaso-{self.view.box.name}-worksheet-{lang}.html"
        page = worksheet_page(self.course, exercises, lang)
        self.nav.store.download(Download(name, page, "text/html"))

    @action("lesson")
    def _open_lesson(self, id_: str) -> None:
        if id_ in lessons_of(self.course):
            self.nav.go("learn", Watching(self.nav, self._view, LessonState(id_)))

    def contents(self, words: Words) -> Child:
        kinds = (
            button(
                "practise",
                el("b", words(f"kind-{kind}")),
                el("small", words(f"kind-{kind}.about")),
                value=kind,
            )
            for kind in KINDS
            if any(topic.kind == kind for topic in topics(self.course).values())
        )
        worksheet_button = download_button("worksheet", words("worksheet"))
        start = button("practise", icon("practise"), words("begin-practice"), class_="primary big")
        return joined(
            el("p", words("home-practise.about"), class_="lead prose"),
            house_rules_note(self.view.box, words),
            el("div", start, None if self.view.is_plain else worksheet_button, class_="actions"),
            el("div", kinds, class_="kinds"),
            self._map(words),
        )

    def _map(self, words: Words) -> Markup:
        box, progress = self.view.box, self.nav.progress_store.progress
        practised = practised_rules(self.course)
        lessons = reversed(lessons_of(self.course).values())
        taught_in = {rule: lesson.id for lesson in lessons for rule in lesson.rules + lesson.shows}

        def square(rule: Rule) -> Markup:
            drilled = rule.id in practised
            standing = progress.standing(rule.id) if drilled else "lesson"
            return button(
                "practise" if drilled else "lesson",
                _mark(standing, words),
                el("span", words(f"{rule.key}.title"), class_="name"),
                None if rule.origin == "rulebook" else origin_tag(rule, words),
                value=rule.id if drilled else taught_in[rule.id],
                class_="chip",
                data_standing=standing,
            )

        offered = (rule for rule in box.rules.values() if rule.id in {*practised, *taught_in})
        sections = (
            joined(el("h3", section_heading(box, section, words)), el("div", map(square, rules)))
            for section, rules in groupby(offered, lambda rule: rule.section)
        )
        mastered = sum(progress.standing(rule) == "mastered" for rule in practised)
        tally = words.first("tally", done=mastered, all=len(practised))
        key = (
            el("li", _mark(each, words), words(f"standing-{each}"), data_standing=each)
            for each in _MARKS
        )
        return el(
            "section",
            el("h2", words("rule-map"), el("small", tally)),
            el("p", words("rule-map.about"), class_="small prose"),
            el("ul", key, class_="marks small"),
            el("div", sections, class_="rule-map"),
        )


def _mark(standing: str, words: Words) -> Markup:
    label = words.plain(f"standing-{standing}")
    return el("span", _MARKS[standing], class_="mark", role="img", aria_label=label)
