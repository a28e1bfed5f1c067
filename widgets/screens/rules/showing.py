"""Show me: a game of its own inside the Rules screen, with a line that says what to do next."""

from dataclasses import dataclass, field, replace

from rulesengine.core import Action, Choice, Message
from rulesengine.core.settings import box_under
from rulesengine.teaching.course import find_course
from rulesengine.teaching.scenes import case_count, demonstration
from widgets.screens.play.moves import ChoosingState
from widgets.screens.play.screen import PlayScreen
from widgets.screens.play.stepping import PlayState, Stepping
from widgets.ui import (
    Markup,
    Navigator,
    Regions,
    Words,
    action,
    button,
    classes,
    el,
    icon,
    joined,
    slot,
)
from widgets.ui.game_view import GameView
from widgets.ui.house_rules import usual_rule_note
from widgets.ui.links import Query
from widgets.ui.rules import fact_words, rule_article, rule_chips


@dataclass
class ShowingState(PlayState):
    choosing: ChoosingState = field(default_factory=lambda: ChoosingState(moves=[]))
    rule: str = ""  # the id of a fact, or of a rule for its first
    case: int = 0
    from_list: bool = True  # or else from a question's answers
    house_rules: dict[str, int] = field(default_factory=dict)


class ShowingScreen(PlayScreen):
    """The move that leads to the rule is ready on the board, as after a hint."""

    name = "show"
    state: ShowingState

    def __init__(self, nav: Navigator, view: GameView, state: ShowingState) -> None:
        self._table = box_under(view.box.by_the_book, state.house_rules)
        self._shown = demonstration(self._table, state.rule, state.case)
        self._cases = case_count(find_course(view.box), self._shown.fact)
        super().__init__(nav, Stepping(nav, self._shown.new_game(), state, self._prepare_move))

    def link(self) -> Query:
        return {"screen": "rules", "rule": self.state.rule.partition(".")[2]}

    @action("show-again")
    def _restart(self) -> None:
        self._open(self.state.case)

    @action("next-case")
    def _next_case(self) -> None:
        self._open((self.state.case + 1) % self._cases)

    def _open(self, case: int) -> None:
        old = self.state
        state = ShowingState(
            rule=old.rule, case=case, from_list=old.from_list, house_rules=old.house_rules
        )
        self.nav.replace(ShowingScreen(self.nav, self.view, state))

    @action("stop-showing")
    def _stop(self) -> None:
        self.nav.pop()

    def _coach(self, words: Words) -> Markup:
        box, progress, fact = self.view.box, self._shown.progress(self.game), self._shown.fact
        is_seen = progress in ("seen", "refused")
        borrowed = self.nav.view_in_play(self.view).box.parts != box.parts
        line = el(
            "div",
            el("p", fact_words(box, fact, words), class_="prose caption", data_caption=fact.id),
            el("p", self._coaching(words), class_="prose"),
            el("p", words("default-components"), class_="small") if borrowed else None,
            usual_rule_note(self._table, self._shown.unshown, words),
            class_=classes("cue", seen=is_seen),
            aria_live="polite",
            data_coach=progress,
        )
        back = "back-to-rules" if self.state.from_list else "back-to-answers"
        return joined(
            _labelled("stop-showing", "back", back, words),
            rule_chips(box, words, fact.rule),
            line,
            el(
                "div",
                self._case_button(words, is_seen) if self._cases > 1 else None,
                _labelled("show-again", "again", "show-again", words),
                class_="onward",
            ),
        )

    @property
    def _has_more(self) -> bool:
        return self.state.case + 1 < self._cases

    def _case_button(self, words: Words, is_seen: bool) -> Markup:
        nth = self.state.case + 1
        label = words.plain("next-case", nth=nth, count=self._cases)
        return button(
            "next-case",
            f"{nth}/{self._cases}",
            icon("next"),
            class_=classes("next-case", primary=is_seen and self._has_more),
            label=label,
        )

    def _due(self, stepping: Stepping) -> tuple[Choice, Action] | None:
        """The question and its answer, when the move is due and is not made with a card."""
        move, choice = self._shown.moves.get(stepping.game.cursor), stepping.upcoming
        if move and isinstance(choice, Choice) and self._shown.progress(stepping.game) == "move":
            return None if choice.why_not(move) else (choice, move)
        return None

    def _prepare_move(self, stepping: Stepping) -> None:
        if stepping.choosing.question and (due := self._due(stepping)):
            stepping.choosing.now.picked = stepping.view.preview(*due)[0]
        if self._shown.progress(stepping.game) == "refused":
            stepping.choosing.refuse(self._shown.refusal)

    def draw(self, words: Words) -> Regions:
        regions, choosing = super().draw(words), self.stepping.choosing
        if pointed := self._pointed():
            regions |= self.view.board(replace(choosing.scene(), pointed=pointed), words)
        if not (self.game.cursor or choosing.question or choosing.aiming):
            box = self.game.box  # a new game would open with its goal, which is beside the point
            rule = rule_article(box, box.rules[self._shown.fact.rule], words, "h3")
            regions["talk"] = el("div", rule, class_="explanation", tabindex=0)
        slots = slot("coach", class_="coach"), slot("shown", class_="main")
        layout = el("div", slots, class_="showing", data_key="showing")
        return regions | {"page": layout, "shown": regions["page"], "coach": self._coach(words)}

    def _pointed(self) -> tuple[str, ...]:
        if due := self._due(self.stepping):
            return self.view.preview(*due)[1]
        return self._shown.point if self._shown.progress(self.game) != "astray" else ()

    def _coaching(self, words: Words) -> Markup:
        progress, move = self._shown.progress(self.game), self._shown.moves.get(self.game.cursor)
        if due := self._due(self.stepping):
            if self.stepping.choosing.question is None:
                return words("coach-on")
            advice, _ = find_course(self.game.box).advice(self.game.state, *due)
            return words.all([Message("coach-move"), advice])
        if progress == "move" and move:
            return words(f"coach-{move[0]}", **self._card_details(move))
        if progress == "next":
            said = self._shown.end.entries[-1].seen_from(self.game.settings.usual_viewer).message
            say, tell = words.catalog.say, words.catalog.say_all
            return words.each(lambda lang: say(lang, "coach-next", what=tell(lang, [said])))
        if progress == "seen" and self.game.settings.followed:
            return words("coach-corrected")
        if progress == "seen" and self._has_more:
            return words("coach-more", nth=self.state.case + 1, count=self._cases)
        return words(f"coach-{progress}")

    def _card_details(self, move: Action) -> dict[str, object]:
        seats = (each for each in move[2:] if isinstance(each, int))
        target = next((self.game.settings.names[seat] for seat in seats), "")
        return {"card": move[1], "target": target, "aimed": int(bool(target))}


def _labelled(action: str, drawing: str, key: str, words: Words) -> Markup:
    text = el("span", words(key), class_="label")
    return button(action, icon(drawing), text, class_=action, label=words.plain(key))
