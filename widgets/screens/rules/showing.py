"""Show me: a game of its own inside the Rules screen, with a line that says what to do next."""

from dataclasses import replace

from markupsafe import Markup

from rulesengine.core.asks import Action, Choice
from rulesengine.core.messages import Message
from rulesengine.core.registry import find_box
from rulesengine.teaching.course import find_course
from rulesengine.teaching.lookup.demonstrations import Demonstration, demonstration
from widgets.screens.play.screen import PlayScreen
from widgets.ui.game_view import GameView
from widgets.ui.icons import icon
from widgets.ui.markup import Regions, button, classes, el, joined, slot
from widgets.ui.rules import rule_article, rule_chips
from widgets.ui.screen import Request, Screen
from widgets.ui.words import Words


class ShowingScreen(Screen):
    def __init__(self, view: GameView, rule: str, way_back: str) -> None:
        self.view, self._way_back = view, way_back
        self._shown = demonstration(view.box, rule)
        self._restart()

    def _restart(self) -> None:
        self._play = _Coached(self._shown)
        self.game = self._play.game

    def act(self, request: Request) -> None:
        if request.action == "show-again":
            self._restart()
        else:
            self._play.act(request)

    def position(self) -> object:
        return self._play.position()

    def dialog(self, words: Words) -> Markup | None:
        return self._play.dialog(words)

    def wake_in(self) -> int | None:
        return self._play.wake_in()

    def draw(self, words: Words) -> Regions:
        parts = self._play.draw(words)
        layout = el(
            "div",
            slot("coach", class_="coach"),
            slot("shown", class_="main"),
            class_="showing",
            data_key="showing",
        )
        coach = self._coach(words)
        return parts | {"page": layout, "shown": parts["page"], "coach": coach}

    def _coach(self, words: Words) -> Markup:
        box, progress = self.view.box, self._shown.progress(self._play.game)
        borrowed = box is not find_box(box.name)
        line = el(
            "div",
            el("p", self._play.coaching(words), class_="prose"),
            el("p", words("default-components"), class_="small") if borrowed else None,
            class_=classes("cue", seen=progress == "seen"),
            aria_live="polite",
            data_coach=progress,
        )
        return joined(
            _labelled("stop-showing", "back", self._way_back, words),
            rule_chips(box, words, self._shown.rule),
            line,
            _labelled("show-again", "again", "show-again", words),
        )


class _Coached(PlayScreen):
    """The move that leads to the rule is ready on the board, as after a hint."""

    def __init__(self, shown: Demonstration) -> None:
        self._shown = shown
        super().__init__(shown.new_game())

    def _due(self) -> tuple[Choice, Action] | None:
        """The question and its answer, when the move is due and is not made with a card."""
        move, choice = self._shown.move, self._upcoming
        if move and isinstance(choice, Choice) and self._shown.progress(self.game) == "move":
            return None if choice.why_not(move) else (choice, move)
        return None

    def _arrive(self, asking: bool = True) -> None:
        super()._arrive(asking)
        if (question := self._choosing.question) and (due := self._due()):
            question.picked = self.view.preview(*due)[0]

    def draw(self, words: Words) -> Regions:
        parts, due = super().draw(words), self._due()
        if due and (pointed := self.view.preview(*due)[1]):
            parts |= self.view.board(replace(self._choosing.scene(), pointed=pointed), words)
        if not (self.game.cursor or self._choosing.question or self._choosing.aiming):
            box = self.game.box  # a new game would open with its goal, which is beside the point
            rule = rule_article(box, box.rules[self._shown.rule], words, "h3")
            parts["talk"] = el("div", rule, class_="explanation")
        return parts

    def coaching(self, words: Words) -> Markup:
        progress, move = self._shown.progress(self.game), self._shown.move
        if due := self._due():
            if self._choosing.question is None:
                return words("coach-on")
            advice, _ = find_course(self.game.box).advice(self.game.state, *due)
            return words.all([Message("coach-move"), advice])
        if progress == "move" and move:
            return words(f"coach-{move[0]}", **self._card_facts(move))
        if progress == "next":
            said = self._shown.line[-1].seen_from(self.game.settings.usual_viewer).message
            say = words.catalog.say
            return words.each(
                lambda lang: say(lang, "coach-next", what=say(lang, said.key, **said.args))
            )
        return words(f"coach-{progress}")

    def _card_facts(self, move: Action) -> dict[str, object]:
        seats = (each for each in move[2:] if isinstance(each, int))
        target = next((self.game.settings.names[seat] for seat in seats), "")
        return {"card": move[1], "target": target, "aimed": int(bool(target))}


def _labelled(action: str, drawing: str, key: str, words: Words) -> Markup:
    label = words.plain(key)
    text = el("span", words(key), class_="label")
    return button(action, icon(drawing), text, class_=action, aria_label=label, title=label)
