"""The turn guide: what to do now and what is often forgotten, for people with real pieces."""

from collections.abc import Iterator, Sequence

from rulesengine.teaching.guide import Line, guide
from widgets.games import view_for
from widgets.screens.play import panels
from widgets.screens.play.controls import control_button
from widgets.screens.start.own_parts import with_own_parts
from widgets.screens.table.sheet import Sheet
from widgets.ui import (
    Markup,
    Navigator,
    Regions,
    Screen,
    Words,
    action,
    button,
    classes,
    el,
    icon,
    joined,
    slot,
)
from widgets.ui.actions import Handler, Request, find_handler
from widgets.ui.game_view import GameView, Tally
from widgets.ui.notices import notice
from widgets.ui.rules import section_heading


def guide_slot(view: GameView) -> str:
    return f"guide-{view.box.name}"


def _to_the_helper(words: Words) -> Markup:
    label = words("sheet-to-helper"), icon("next")
    return el("button", label, type="button", class_="to-helper", data_scroll_to="helper")


class GuideScreen(Screen):
    name = "guide"
    state: str | None  # the sheet before a name was touched, until the guide moves on

    def __init__(self, nav: Navigator, view: GameView, state: str | None) -> None:
        box = with_own_parts(nav.store, view.box)
        self.sheet = sheet = Sheet.loads(nav.store.text(guide_slot(view)).encode(), box)
        super().__init__(nav, view_for(sheet.settings.box), state)
        self._box, self._names = self.view.box, sheet.settings.names
        self._advice = guide(self._box, sheet.settings.options)

    def handler(self, action: str) -> Handler | None:
        """The helper follows the guide's own actions, and each action's result is kept."""
        own = find_handler([self], action)
        handler = own or find_handler([self.sheet.helper], action)

        def handle_and_keep(request: Request) -> None:
            assert handler
            handler(request)
            if own:
                self.sheet.tell_helper()
            self.nav.store.keep_text(guide_slot(self.view), self.sheet.dumps())

        return handler and handle_and_keep

    @action("next")
    def _next(self) -> None:
        self.state = None
        self.sheet.step(1)

    @action("back")
    def _back(self) -> None:
        if not self._undo_jump():
            self.sheet.step(-1)

    def _undo_jump(self) -> bool:
        """What has been counted since stays."""
        before, self.state = self.state, None
        if before:
            now, self.sheet = self.sheet, Sheet.loads(before.encode(), self._box)
            self.sheet.tallies, self.sheet.passed = now.tallies, now.passed
        return bool(before)

    @action("whose-turn")
    def _hand_to(self, seat: int) -> None:
        """A second name counts from where the first was touched, unless both go round the table."""
        if seat in range(seats := len(self._names)):
            first = self.state and Sheet.loads(self.state.encode(), self._box).seat
            if (first, self.sheet.seat) != ((seat - 2) % seats, (seat - 1) % seats):
                self._undo_jump()
            if seat != self.sheet.seat:
                self.state = self.sheet.dumps() if self.sheet.round else None
                self.sheet.hand_to(seat)

    @action("tally")
    def _count(self, name: str, seat: int, way: int) -> None:
        if name in self.sheet.counted and seat in range(len(self._names)) and way in (-1, 1):
            self.sheet.change(name, seat, way)

    @action("phase-done")
    def _pass_phase(self) -> None:
        self.sheet.passed = not self.sheet.passed

    def draw(self, words: Words) -> Regions:
        sheet = self.sheet
        who = self._names[sheet.seat] if self._box.has_turns and sheet.round else None
        helping = sheet.phase == self.sheet.helper.phase
        # On a phone: who starts has to be said first, and by round 3 a fight's steps are known.
        tools_first = sheet.counted and (not sheet.round or (helping and sheet.round > 2))
        body = el(
            "div",
            slot("advice", "section", class_="advice-now", aria_live="polite"),
            slot(
                "helper", "section", class_=classes("helper", wanted=helping), data_section="helper"
            ),
            slot("tallies", "section", class_="tallies"),
            el("details", el("summary", words("sheet-winning")), self._winning(words)),
            class_=classes("sheet", "scroll", tools_first=tools_first),
            data_key=sheet.phase,  # a new phase starts at the top
        )
        top = el("div", slot("strip", class_="strip"), class_="top")
        controls = slot("controls", class_="controls")
        return {
            "page": el("div", top, body, controls, class_="guide", data_key="guide"),
            "strip": panels.strip(self._box.phases, sheet.round, sheet.phase, who, words),
            "advice": self._now(who, helping and not tools_first, words),
            "helper": self.sheet.helper.draw(words),
            "tallies": self._tallies(words),
            "controls": self._controls(words),
        }

    def _now(self, who: str | None, helper_below: bool, words: Words) -> Markup:
        sheet, names, advice = self.sheet, self._names, self._advice[self.sheet.phase]
        before, after = names[sheet.seat - 1], names[(sheet.seat + 1) % len(names)]
        whose = words("sheet-turn", who=who) if who else words("sheet-everyone")
        neighbours = who and words("sheet-neighbours", before=before, after=after)
        owed = sheet.helper.reminder()
        can_pass = sheet.round and (sheet.passed or sheet.phase == sheet.table.passing_phase)
        return el(
            "div",
            notice(el("p", words.of(owed), class_="prose"), data_reminder=True) if owed else None,
            el("p", whose, class_="whose-turn"),
            el("h2", section_heading(self._box, sheet.phase, words)),
            el("p", neighbours, class_="small prose") if neighbours else None,
            _to_the_helper(words) if helper_below else None,
            el("h3", words("sheet-todo")),
            el("ol", self._lines(advice.todo, words)),
            el(
                "aside",
                el("h3", icon("hint"), words("sheet-forgotten")),
                el("ul", self._lines(advice.forgotten, words)),
            ),
            self._passed_button(words) if can_pass else None,
            data_explanation=True,
            data_rule=advice.todo[0].rule,
        )

    def _passed_button(self, words: Words) -> Markup:
        pressed = self.sheet.passed
        return button("phase-done", words("phase-done"), class_="tick", aria_pressed=pressed)

    def _winning(self, words: Words) -> Markup:
        advice = self._advice["winning"]
        return el("ul", self._lines(advice.todo + advice.forgotten, words))

    def _lines(self, lines: Sequence[Line], words: Words) -> Iterator[Markup]:
        for line in lines:
            rule = self._box.rules[line.rule]
            label = words.plain(f"{rule.key}.title") + " · " + words.plain(f"origin-{rule.origin}")
            text, ours = words(line.key), line.origin != "rulebook"
            tag = el("span", words.first(f"origin-{line.origin}"), class_=f"origin {line.origin}")
            read = button("rule", icon("book"), value=rule.id, label=label, class_="plain")
            yield el("li", el("p", text, " ", tag if ours else None, class_="prose"), read)

    def _tallies(self, words: Words) -> Markup:
        sheet = self.sheet
        if not sheet.counted:
            return Markup()
        rows = (
            el(
                "li",
                button("whose-turn", name, value=seat, aria_pressed=seat == sheet.seat),
                (self._tally(tally, seat, words) for tally in sheet.counted.values()),
            )
            for seat, name in enumerate(self._names)
        )
        how = words("sheet-seats.later" if sheet.round else "sheet-seats.first")
        return joined(
            el("h3", words("settings-players")), el("p", how, class_="small"), el("ul", rows)
        )

    def _tally(self, tally: Tally, seat: int, words: Words) -> Markup:
        value, name = self.sheet.tallies[tally.name][seat], tally.name

        def change(way: int, sign: str) -> Markup:
            label = words.plain(
                f"tally-{name}.{'more' if way > 0 else 'fewer'}", who=self._names[seat]
            )
            stuck = value == (tally.most if way > 0 else 0)
            return button(
                "tally",
                sign,
                value=f"{name} {seat} {way}",
                aria_label=label,
                aria_disabled=stuck or None,
            )

        figure = el(
            "b",
            tally.emblem,
            words.first("figure", value=value),
            title=words.plain(f"tally-{name}"),
            data_tally=f"{name} {seat}",
        )
        return el("span", change(-1, "\N{MINUS SIGN}"), figure, change(1, "+"), class_="stepper")

    def _controls(self, words: Words) -> Markup:
        begun = bool(self.sheet.round)
        onward = "next-phase" if begun else "sheet-begin"
        return joined(
            control_button("leave", None, False, words),
            control_button("back", "ArrowLeft", not begun, words),
            control_button("next", "ArrowRight", False, words, "primary", key=onward),
        )
