"""The Practise screen: endless exercises, and a map of the rules that shows what is mastered."""

from itertools import groupby

from markupsafe import Markup

from rulesengine import Game
from rulesengine.core.box import Rule
from rulesengine.teaching.lessons import lessons_of
from rulesengine.teaching.practice import Practice, practised_rules
from rulesengine.teaching.topics import KINDS
from widgets.screens.course.classroom import Classroom, control
from widgets.screens.course.exercising import exercising
from widgets.screens.course.homes import Home
from widgets.screens.course.keeping import storage_notice
from widgets.ui.icons import icon
from widgets.ui.markup import Child, Regions, button, el, joined
from widgets.ui.rules import origin_tag, section_heading
from widgets.ui.screen import Request, Screen
from widgets.ui.words import Words

_MARKS = {"mastered": "✓", "learning": "½", "missed": "!", "new": "", "lesson": "i"}


class ExercisesScreen(Screen):
    def __init__(self, room: Classroom, practice: Practice) -> None:
        self.view, self._room, self._practice = room.view, room, practice
        self._right = self._answered = 0
        self._deal()

    def _deal(self) -> None:
        self.current = exercising(self._room, self._practice.next(self._room.keeper.progress))

    @property
    def shown_game(self) -> Game:
        return self.current.game

    def summary(self, lang: str) -> str:
        text, exercise = self._room.course.text, self.current.exercise
        answers = (f"- {text.say_all(lang, answer.sentences)}" for answer in exercise.answers)
        return "\n".join(
            [text.say(lang, "title"), text.say_all(lang, [exercise.question]), *answers]
        )

    def position(self) -> object:
        return self.current, self.current.right

    def act(self, request: Request) -> None:
        current, unanswered = self.current, self.current.right is None
        if request.stale:
            return
        if request.action == ("skip" if unanswered else "next"):
            self._deal()
        elif handler := current.handlers().get(request.action):
            handler(request.value)
            if unanswered and current.right is not None:
                self._right, self._answered = self._right + current.right, self._answered + 1

    def wake_in(self) -> int | None:
        return self.current.wake_in()

    def draw(self, words: Words) -> Regions:
        current = self.current
        kind = current.exercise.kind
        score = self._answered and words.first("score", right=self._right, all=self._answered)
        heading = el(
            "header", el("h2", words(f"kind-{kind}")), el("small", score) if score else None
        )
        unsaved = None if current.right is None else storage_notice(self._room.keeper, words)
        talk = el("div", heading, current.panel(words), unsaved, class_="teacher")
        if current.right is None:
            onward = control("skip", words("skip-exercise"))
        else:
            onward = control("next", words("next-exercise"), main=True, once=True)
        controls = joined(current.controls(words), onward)
        return self._room.draw(
            current.scene(), words, talk, controls, can_leave=self._room.go is not None
        )


class PractiseScreen(Home):
    name = "practise"

    def open(self, name: str | None) -> None:
        self.inside = (
            ExercisesScreen(self.room, Practice(self.room.course, rule=name)) if name else None
        )

    def choose(self, request: Request) -> None:
        course, (action, value) = self.room.course, request[:2]
        if action == "practise" and value in ("", *KINDS):
            self.inside = ExercisesScreen(self.room, Practice(course, kind=value or None))
        elif action == "practise" and value in practised_rules(course):
            self.open(value)
        elif action == "lesson" and value in lessons_of(course) and self.room.go:
            self.room.go("learn", value)

    def contents(self, words: Words) -> Child:
        kinds = (
            button(
                "practise",
                el("b", words(f"kind-{kind}")),
                el("small", words(f"kind-{kind}.about")),
                value=kind,
            )
            for kind in KINDS
        )
        start = button("practise", icon("practise"), words("begin-practice"), class_="primary big")
        return joined(
            el("p", words("home-practise.about"), class_="lead prose"),
            el("div", start, class_="actions"),
            el("div", kinds, class_="kinds"),
            self._map(words),
        )

    def _map(self, words: Words) -> Markup:
        box, progress = self.view.box, self.room.keeper.progress
        practised = practised_rules(self.room.course)
        lessons = reversed(lessons_of(self.room.course).values())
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

        sections = (
            joined(el("h3", section_heading(box, section, words)), el("div", map(square, rules)))
            for section, rules in groupby(box.rules.values(), lambda rule: rule.section)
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
