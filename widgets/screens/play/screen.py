"""A game on the screen: all six parts together."""

from collections.abc import Iterable
from copy import copy

from rulesengine import Game
from rulesengine.core import REGISTRY, Choice
from rulesengine.core.settings import OwnBot
from widgets.screens.play import panels
from widgets.screens.play.coach import coach_panel
from widgets.screens.play.parts import Parts
from widgets.screens.play.stepping import PlayState, Stepping
from widgets.ui import Markup, Navigator, Regions, Screen, Words, button, classes, el, icon, slot
from widgets.ui.game_view import Scene, entry_on_show
from widgets.ui.rules import cited
from widgets.ui.still import Still


class SteppingScreen(Screen):
    """A view of a game. Of those that share a `Stepping`, the last one pressed has its dialogs."""

    state: PlayState
    game: Game
    has_next = True

    def __init__(self, nav: Navigator, stepping: Stepping) -> None:
        super().__init__(nav, stepping.view, stepping.state)
        self.stepping, self.game = stepping, stepping.game

    def owners(self) -> Iterable[object]:
        return self, self.stepping, self.stepping.choosing

    def pressed(self) -> None:
        self.stepping.choosing.nav, self.stepping.straight_on = self.nav, not self.has_next

    def hidden(self) -> None:
        self.stepping.choosing.cover()

    def dialog(self, words: Words) -> Markup | None:
        choosing = self.stepping.choosing
        return choosing.dialog(words) if choosing.nav is self.nav else None

    def still(self, lang: str) -> Still:
        game, say = self.game, self.view.text.say_all
        place, _, said = game.describe(lang).partition("\n")
        rules, asked = panels.rules_on_show(game, entry_on_show(game)), self.stepping.upcoming
        notes = [cited(game.box, Words(self.view.text, (lang,)), *rules)]
        if isinstance(asked, Choice):
            notes.append(say(lang, [asked.cover or asked.prompt]))
        return Still(place, [said], notes=notes, scene=Scene.of(game, game.settings.usual_viewer))

    def wake_in(self) -> int | None:
        return self.stepping.wake_in() if self.has_next else None


class PlayScreen(SteppingScreen):
    can_restart = can_leave = False
    has_log = True

    def draw(self, words: Words) -> Regions:
        parts = Parts(self.stepping, words)
        board, now = parts.board(self.can_restart), parts.buttons(extras=True)
        news = self.stepping.news
        brief = bool(news) or self.stepping.novelty.is_familiar()
        said = coach_panel(self.game, news, words) + (parts.question() or parts.explanation(brief))
        refused, asking = board["notice"], self.stepping.choosing.ask
        talk = classes("talk", "scroll", refused=refused, asking=refused and asking)
        styles = classes(parts.styles(now), coached=bool(news), asks=asking)
        return {
            "page": self._layout(styles, talk, words),
            "strip": parts.strip(ahead=True),
            "talk": panels.passed_phases(self.game, self.view, parts.scene, words) + said,
            "controls": parts.controls(now, self.can_leave),
            **board,
            **(parts.log() if self.has_log else {}),
        }

    def prepare(self, words: Words) -> None:
        """Not where someone's own code would run: they would see it run twice."""
        settings = self.game.settings
        if REGISTRY.has_rules_of(settings.box) and OwnBot not in map(type, settings.bots):
            ahead = copy(self.game).next()
            scene = Scene.of(ahead, settings.usual_viewer)
            self.stepping.drawn_ahead = self.stepping.board(scene, words)
            panels.explanation(ahead, words)

    def _layout(self, styles: str, talk: str, words: Words) -> Markup:
        log_button = log = None
        if self.has_log:
            log, label = slot("log", class_="log"), words.plain("log")
            log_button = button(
                "log", icon("log"), aria_label=label, aria_pressed=self.state.log_open
            )
        with_log = self.has_log and self.state.log_open
        style = classes("play", styles, brief=not log, with_log=with_log, over=self.game.over)
        return el(
            "div",
            el("div", slot("strip", class_="strip"), log_button, class_="top"),
            el("div", slot("talk", aria_live="polite"), slot("notice"), class_=talk),
            panels.stage(self.game.settings, words, slot("ending")),
            slot("controls", class_="controls"),
            log,
            class_=style,
            data_key="play",
        )


class BriefScreen(PlayScreen):
    height, has_log = "brief", False
