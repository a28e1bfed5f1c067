"""A fixed number of exercises, and then the result."""

from collections.abc import Iterator

from rulesengine.teaching.exercises import Exercise
from widgets.screens.course.asking import AskingScreen
from widgets.screens.course.board import control
from widgets.screens.course.exercising import exercising
from widgets.ui import Child, Navigator, Regions, Words, action, button, classes, el, icon
from widgets.ui.rules import rule_chips
from widgets.ui.still import Still


class QuizScreen(AskingScreen):
    height = "brief"

    def __init__(self, nav: Navigator, exercises: Iterator[Exercise], count: int) -> None:
        super().__init__(nav, nav.view, None)
        self._exercises, self._count = exercises, count
        self._begin()

    def _begin(self) -> None:
        self._marks: list[tuple[Exercise, bool]] = []
        self._at_result = False
        self._deal()

    def _deal(self) -> None:
        exercise, self._number = next(self._exercises), len(self._marks) + 1
        self.current = exercising(
            self, exercise, lambda right: self._marks.append((exercise, right))
        )

    def leaf_through(self) -> Iterator[None]:
        """Show each question in turn, unanswered."""
        for number in range(1, self._count + 1):
            if number > 1:
                self._deal()
            self._number = number
            yield

    @property
    def score(self) -> int:
        return sum(right for _, right in self._marks)

    @property
    def done(self) -> bool:
        return len(self._marks) == self._count

    def position(self) -> object:
        return super().position(), self._at_result

    def wake_in(self) -> int | None:
        return None if self._at_result else super().wake_in()

    @action("next", fresh=True)
    def _next(self) -> None:
        if self.done:
            self._at_result = True
        elif self.current.right is not None:
            self._deal()

    @action("retry", fresh=True)
    def _retry(self) -> None:
        if self._at_result:
            self._begin()

    def still(self, lang: str) -> Still:
        say = self.view.text.say
        if self._at_result:
            return Still(
                say(lang, "title"), [say(lang, "score", right=self.score, all=self._count)]
            )
        still, place = super().still(lang), say(lang, "quiz", number=self._number, all=self._count)
        return still._replace(title=f"{still.title} · {place}")

    def heading(self, words: Words) -> tuple[Child, Child]:
        score = self._marks and words.first("score", right=self.score, all=len(self._marks))
        return words("quiz", number=self._number, all=self._count), score or None

    def onward(self, words: Words) -> Child:
        if self.current.right is None:
            return None
        return control("next", words("quiz.end" if self.done else "next"), main=True, once=True)

    def draw(self, words: Words) -> Regions:
        if not self._at_result:
            return super().draw(words)
        marks = (
            el(
                "li",
                el("span", number, class_="number"),
                el("span", icon("right" if right else "close"), role="img", aria_label=said),
                rule_chips(self.view.box, words, *exercise.rules[:1]),
                class_=classes(right=right) or None,
            )
            for number, (exercise, right) in enumerate(self._marks, 1)
            for said in [words.plain("answer-right" if right else "answer-wrong")]
        )
        result = el(
            "div",
            el("h2", words("score", right=self.score, all=self._count)),
            el("p", words("quiz.result", missed=self._count - self.score), class_="prose"),
            el("ol", marks),
            el(
                "div",
                button("retry", icon("again"), words("quiz.again"), class_="primary"),
                button("open-export", icon("save"), words("progress-hand-in")),
                class_="actions",
            ),
            class_="result scroll",
            data_result=self.score,
            data_key="result",
        )
        return {"page": result}
