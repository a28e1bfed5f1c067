"""Each of a game's six parts as a screen of its own, for a notebook."""

from rulesengine.teaching.advice import Forecast
from widgets.screens.play import panels
from widgets.screens.play.controls import cards_button, correct_button
from widgets.screens.play.parts import Parts
from widgets.screens.play.screen import SteppingScreen
from widgets.ui import Child, Regions, Words, el, slot
from widgets.ui.still import Still


class PartScreen(SteppingScreen):
    height, has_next = "auto", False

    def draw(self, words: Words) -> Regions:
        return self.show(Parts(self.stepping, words))

    def show(self, parts: Parts) -> Regions:
        raise NotImplementedError


def _alone(*children: Child, **attributes: object) -> Regions:
    return {"page": el("div", *children, class_="alone", **attributes)}


class BoardScreen(PartScreen):
    def show(self, parts: Parts) -> Regions:
        followed = self.game.settings.followed
        has = self.game.box.correction if followed else self.view.hand
        extra = (correct_button if followed else cards_button)(parts.words) if has else None
        page = _alone(
            panels.stage(parts.game.settings, parts.words, slot("ending")),
            slot("notice"),
            slot("talk", aria_live="polite"),
            el("div", extra, class_="controls extra") if extra else None,
        )
        return page | parts.board() | {"talk": parts.question()}


class StripScreen(PartScreen):
    def show(self, parts: Parts) -> Regions:
        return _alone(el("div", parts.strip(ahead=False), class_="strip"))

    def still(self, lang: str) -> Still:
        return Still(super().still(lang).title)


class ExplanationScreen(PartScreen):
    def show(self, parts: Parts) -> Regions:
        return _alone(parts.explanation(), aria_live="polite")

    def still(self, lang: str) -> Still:
        whole = super().still(lang)
        return Still(lines=whole.lines, notes=whole.notes[:1])


class ControlsScreen(PartScreen):
    has_next = True

    def show(self, parts: Parts) -> Regions:
        now = parts.buttons(extras=False)
        row = el("div", parts.controls(now), class_="controls")
        return _alone(el("div", row, class_=parts.styles(now)))

    def still(self, lang: str) -> Still:
        return Still(super().still(lang).title, [self.view.text.say(lang, "controls-still")])


class LogScreen(PartScreen):
    def show(self, parts: Parts) -> Regions:
        return _alone(slot("log", class_="log")) | parts.log()

    def still(self, lang: str) -> Still:
        game, say = self.game, self.view.text.say_all
        entries = game.entries[: game.cursor]
        this_round = (each for each in entries if each.round == entries[-1].round)
        told = [say(lang, [each.message_for(game.settings.usual_viewer)]) for each in this_round]
        return Still(super().still(lang).title, items=told)


class OddsScreen(PartScreen):
    def show(self, parts: Parts) -> Regions:
        return _alone(parts.odds(), aria_live="polite")

    def still(self, lang: str) -> Still:
        words = Words(self.view.text, (lang,))
        if odds := Parts(self.stepping, words).figures():
            lines = Forecast(odds, self.view.text, lang).words(lang).splitlines()
            return Still(words.first("odds"), [line.strip() for line in lines])
        return Still(words.first("odds"), [words.first("odds-none")])
