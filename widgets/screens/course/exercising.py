"""One exercise on the screen, from its question to its feedback."""

import re
from collections.abc import Callable, Iterable, Sequence
from copy import copy
from dataclasses import dataclass, field, replace
from functools import partial

from rulesengine.core import Message
from rulesengine.core.settings import box_under
from rulesengine.teaching.course import Misreading
from rulesengine.teaching.exercises import Answer, Exercise, make_exercise, run_together
from rulesengine.teaching.referee import LINES
from rulesengine.teaching.topics import PREDICT, REFEREE, TOUCH, topics
from widgets.screens.course.board import StudyScreen, control, open_scene, verdict
from widgets.ui import Child, Markup, Words, action, button, classes, el, icon, joined
from widgets.ui.game_view import Scene
from widgets.ui.house_rules import house_rules_note, usual_rule_note
from widgets.ui.navigator import Answered
from widgets.ui.rules import cited, rule_chips
from widgets.ui.still import Still

_PAUSE_MS = 1400
_FIGURE = re.compile(r"(?<= )\d+(?:[.,]\d+)?(?=[ .])")


@dataclass
class ExerciseState:
    topic: str
    seed: int
    cursor: int
    picked: tuple[str, ...] = ()
    given: int | None = None  # which answer. For pieces that are touched, 0
    house_rules: dict[str, int] = field(default_factory=dict)  # those that it was dealt for


class Exercising:
    """`marked` is called with whether the answer was right."""

    is_on_the_board = False  # whether its answer is given by touching pieces

    def __init__(
        self,
        screen: StudyScreen,
        exercise: Exercise,
        state: ExerciseState,
        marked: Callable[[bool], None],
    ) -> None:
        self._screen, self.exercise, self.state, self._marked = screen, exercise, state, marked
        self.game = copy(exercise.game).go(state.cursor)

    @property
    def _given(self) -> Answer | None:
        return None if self.state.given is None else self.exercise.answers[self.state.given]

    @property
    def right(self) -> bool | None:
        """None until it has been answered."""
        return self._given.correct if self._given else None

    def _go(self, cursor: int) -> None:
        self.state.cursor = self.game.go(cursor).cursor

    def scene(self) -> Scene:
        return open_scene(self.game, self.exercise.deal.point, moved=False)

    def body(self, words: Words) -> Child:
        """The answers on offer, or the feedback."""
        raise NotImplementedError

    def controls(self, words: Words) -> Markup:
        """Its own, besides the one that leads on."""
        return Markup()

    def dialog(self, words: Words) -> Markup | None:
        return None

    def owners(self) -> Iterable[object]:
        return (self,)

    def position(self) -> object:
        return self.right

    def wake_in(self) -> int | None:
        return None

    def still(self, lang: str) -> Still:
        exercise, words = self.exercise, Words(self._screen.view.text, (lang,))
        say = partial(run_together, words.catalog, lang=lang)
        rules = [cited(self.game.box, words, *exercise.sources)] if exercise.sources else []
        house = exercise.usual_rule_text(lang) or self.game.box.house_rules_text(lang)
        notes = {"on-a-ruling": exercise.turns_on_a_ruling, "how-on-paper": self.is_on_the_board}
        return Still(
            words.first("title"),
            [say([exercise.question, *self._situation()]), *filter(None, [house])],
            [say(answer.sentences) for answer in exercise.answers],
            [words.first(key) for key, applies in notes.items() if applies],
            answer=[say(self._solution()), *rules],
            scene=self.scene(),
        )

    def _situation(self) -> Sequence[Message]:
        """What has to be known besides the question and the board."""
        return self.exercise.given

    def _solution(self) -> Sequence[Message]:
        return next(each.sentences for each in self.exercise.answers if each.correct)

    def _said(self) -> Sequence[Message]:
        """The answer that was given."""
        return self._given.sentences if self._given else ()

    def panel(self, words: Words) -> Markup:
        exercise, answered = self.exercise, self.right is not None
        question = el("p", words.of(exercise.question), class_=classes("prose", what=not answered))
        if exercise.given:
            question += el("p", words.all(exercise.given), class_="prose told")
        if exercise.turns_on_a_ruling:
            question += el("p", words("on-a-ruling"), class_="small prose", data_ruling=True)
        if exercise.borrowed:
            question += el("p", words("default-components"), class_="small", data_borrowed=True)
        if table := exercise.table:
            usual = usual_rule_note(table, exercise.unshown, words)
            question += joined(usual or house_rules_note(table, words))
        return el(
            "div",
            el("details", el("summary", words("the-question")), question) if answered else question,
            self.body(words),
            class_="exercise",
            data_exercise=exercise.kind,
            data_explanation=True,
            data_rule=next(iter(exercise.rules), None) if answered else None,
        )

    def _mark(
        self, given: int, slips: Sequence[Misreading] = (), broken: Sequence[str] = ()
    ) -> None:
        """A wrong answer also counts against the rules of its `slips`, and any `broken`."""
        self.state.given = given
        right, rules, nav = bool(self.right), self.exercise.rules, self._screen.nav
        store = nav.progress_store
        store.progress.record([*rules, *broken], right, slips)
        store.save()
        say = partial(run_together, self._screen.view.text, lang=nav.lang)
        nav.report(Answered(say([self.exercise.question]), say(self._said()), right, rules))
        self._marked(right)

    def _verdict(self, words: Words, *lines: Child, rules: Sequence[str]) -> Markup:
        drawing, key = ("right", "answer-right") if self.right else ("close", "answer-wrong")
        said = (el("p", line, class_="prose") for line in lines if line)
        chips = rule_chips(self.game.box, words, *rules) if rules else None
        return verdict(bool(self.right), (icon(drawing), words(key)), said, chips, data_follow=True)

    def _mistake(self, misreading: Misreading, words: Words) -> Markup:
        return words.each(
            partial(self._screen.course.mistake, misreading=misreading, box=self.game.box)
        )

    def _can_give(self, index: int) -> bool:
        return self.right is None and index in range(len(self.exercise.answers))


class PlayingOut(Exercising):
    """Once it is answered, what follows plays on the board."""

    @action("replay", fresh=True)
    def _replay(self) -> None:
        self._go(self.exercise.game.cursor)

    def _upcoming(self) -> int | None:
        """The cursor after the next entry that is worth watching. If nothing happens, any is."""
        entries, quiet = self.game.entries, self._screen.course.quiet
        line = range(self.exercise.game.cursor, 0 if self.right is None else len(entries))
        watched = [n for n in line if entries[n].message.key not in quiet] or line
        return next((n + 1 for n in watched if n >= self.game.cursor), None)

    @action("wake", fresh=True)
    def _play_on(self) -> None:
        self._go(self._upcoming() or self.game.cursor)

    def wake_in(self) -> int | None:
        return _PAUSE_MS if self._upcoming() else None

    def scene(self) -> Scene:
        return open_scene(self.game) if self.game.cursor else super().scene()

    def _playing(self, words: Words) -> Markup | None:
        if entry := self.game.entry:
            return el("p", icon("auto"), words.of(entry.message), class_="playing")
        return None

    def controls(self, words: Words) -> Markup:
        return Markup() if self.right is None else control("replay", words("replay"), "auto")


def _in_words(answer: Sequence[Message], words: Words) -> Markup:
    return words.each(partial(run_together, words.catalog, answer))


def _bold_figures(answer: Markup) -> Markup:
    """Answers often differ in nothing else."""
    return el("span", Markup(_FIGURE.sub(r"<b>\g<0></b>", str(answer))))


class Predicting(PlayingOut):
    @action("answer", fresh=True)
    def _answer(self, index: int) -> None:
        if self._can_give(index):
            self._mark(index, self.exercise.answers[index].misreadings)

    def body(self, words: Words) -> Child:
        if self._given is None:
            choices = (
                button(
                    "answer",
                    _bold_figures(_in_words(answer.sentences, words)),
                    value=n,
                    data_choice=f"answer {n}",
                )
                for n, answer in enumerate(self.exercise.answers)
            )
            return el("div", choices, class_="answers")
        slips = self._given.misreadings
        mistakes = (self._mistake(each, words) for each in slips)
        true = self._said() if self.right else [Message("answer-true"), *self._solution()]
        rules = [*dict.fromkeys(each.rule for each in slips)] or self.exercise.sources
        feedback = self._verdict(words, *mistakes, _in_words(true, words), rules=rules)
        return joined(feedback, self._playing(words))


class Touching(Exercising):
    is_on_the_board = True

    @property
    def right(self) -> bool | None:
        return None if self.state.given is None else {*self.state.picked} == self.exercise.to_touch

    @action("touch", fresh=True)
    def _toggle(self, piece: str) -> None:
        if piece in self.exercise.targets and self.right is None:
            others = tuple(each for each in self.state.picked if each != piece)
            self.state.picked = others if piece in self.state.picked else (*others, piece)

    @action("answer", fresh=True)
    def _check(self) -> None:
        if self.state.picked and self.right is None:
            self._mark(0)

    def _solution(self) -> Sequence[Message]:
        return [Message("touched-shown")]

    def _said(self) -> Sequence[Message]:
        return [Message("as-is", text=", ".join(self.state.picked))]

    def still(self, lang: str) -> Still:
        return super().still(lang)._replace(solved=self._solved())

    def _solved(self) -> Scene:
        return open_scene(self.game, tuple(sorted(self.exercise.to_touch)), moved=False)

    def scene(self) -> Scene:
        if self.right is not None:
            return replace(self._solved(), on_offer=self.state.picked, picked=self.state.picked)
        on_offer = tuple(self.exercise.targets)
        return replace(super().scene(), on_offer=on_offer, picked=self.state.picked)

    def body(self, words: Words) -> Child:
        if self.right is None:
            check = button(
                "answer",
                words("check", count=len(self.state.picked)),
                class_="primary" if self.state.picked else None,
                aria_disabled=not self.state.picked,
                data_choice="check" if self.state.picked else None,
            )
            return joined(el("p", words("how-to-touch"), class_="how prose"), check)
        refusal = next(filter(None, map(self.exercise.targets.get, self.state.picked)), None)
        missing = len(self.exercise.to_touch - {*self.state.picked})
        wrong = words.all([Message("touched-wrong"), refusal]) if refusal else None
        shown = words.all(
            [Message("touched-too-few", count=missing)] * bool(missing) + [Message("touched-shown")]
        )
        return self._verdict(
            words, wrong, shown, rules=[refusal.rule] if refusal else self.exercise.rules
        )


class Refereeing(Exercising):
    """Touching a line shows that step on the board, and a button accuses it."""

    def _lines(self) -> list[Answer]:
        return [answer for answer in self.exercise.answers if answer.cursor]

    @action("line", fresh=True)
    def _show(self, line: int) -> None:
        """Any number that is no line's shows the position before them all."""
        cursors = dict(enumerate(each.cursor for each in self._lines()))
        self._go(cursors.get(line) or self.exercise.game.cursor)

    @action("back", fresh=True)
    def _back(self) -> None:
        self._show((self._current() or 0) - 1)

    @action("step", fresh=True)
    def _step(self) -> None:
        line = self._current()
        self._show(0 if line is None else min(line + 1, LINES - 1))

    def _current(self) -> int | None:
        cursors = [line.cursor for line in self._lines()]
        return cursors.index(self.game.cursor) if self.game.cursor in cursors else None

    @action("answer", fresh=True)
    def _answer(self, index: int) -> None:
        if self._can_give(index):
            mistake = self.exercise.mistake  # to find no fault with it is to share it
            self._mark(index, [mistake] if mistake and index == LINES else [])
            (true,) = (each for each in self.exercise.answers if each.correct)
            self._go(true.cursor or self.game.cursor)

    def scene(self) -> Scene:
        return open_scene(self.game, moved=self._current() is not None)

    def _before(self, words: Words) -> Markup | None:
        """A step may rest on an earlier one: no rest, for instance, after a fight."""
        start, quiet = self.exercise.game, self._screen.course.quiet
        told = [
            each.message for each in start.entries[: start.cursor] if each.message.key not in quiet
        ]
        lines = (el("li", words.of(message)) for message in told)
        return el("details", el("summary", words("came-before")), el("ul", lines)) if told else None

    def body(self, words: Words) -> Child:
        current, answered, mistake = self._current(), self.right is not None, self.exercise.mistake
        lines = (
            button(
                "line",
                el("span", n + 1, class_="number"),
                words.all(line.sentences),
                value=n,
                class_=classes(mistaken=answered and line.correct) or None,
                aria_current="step" if n == current else None,
                data_follow=n == current and not answered,
            )
            for n, line in enumerate(self._lines())
        )
        steps = el("div", lines, class_="answers steps")
        if answered:
            at_fault = next((n for n, line in enumerate(self._lines(), 1) if line.correct), 0)
            where = words("referee-found", step=at_fault)
            why = mistake and self._mistake(mistake, words)
            return joined(self._verdict(words, where, why, rules=self.exercise.rules), steps)
        accuse = button(
            "answer",
            words("accuse"),
            value=current,
            aria_disabled=current is None,
            data_choice=None if current is None else f"answer {current}",
        )
        acquit = button("answer", words("acquit"), value=LINES, data_choice=f"answer {LINES}")
        return joined(self._before(words), steps, el("div", accuse, acquit, class_="actions"))

    def controls(self, words: Words) -> Markup:
        line = self._current()
        if self.right is not None:
            return Markup()
        back = control("back", words("back"), "back", on=line is not None)
        return joined(back, control("step", words("next"), main=True, on=line != LINES - 1))


_BY_KIND = {PREDICT: Predicting, TOUCH: Touching, REFEREE: Refereeing}


def exercising(
    screen: StudyScreen, source: Exercise | ExerciseState, marked: Callable[[bool], None]
) -> Exercising:
    """A new exercise, or the one that a state was made of."""
    if isinstance(source, Exercise):
        exercise, state = source, ExerciseState(source.topic.id, source.seed, source.game.cursor)
        state.house_rules = dict(source.table.changed_figures) if source.table else {}
    else:
        topic = topics(screen.course)[source.topic]
        figures = box_under(screen.course.box, source.house_rules).changed_figures
        exercise, state = make_exercise(screen.course, topic, source.seed, figures), source
        if (state.given or 0) >= max(1, len(exercise.answers)):  # dealt by another version
            state.given, state.cursor = None, exercise.game.cursor
    return _BY_KIND[exercise.kind](screen, exercise, state, marked)
