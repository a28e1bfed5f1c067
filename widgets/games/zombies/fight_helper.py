"""The turn guide's fight helper. It runs the game's own rules, on a square with one zombie."""

from typing import Any

from markupsafe import Markup

from rulesengine import Game
from rulesengine.core.asks import Choice
from rulesengine.core.messages import Message
from rulesengine.core.play import FACES
from rulesengine.core.settings import Settings
from rulesengine.zombies.following import foes_in_play
from rulesengine.zombies.tiles import ORIGIN, ZOMBIE
from rulesengine.zombies.town import Town
from widgets.games.zombies.asking.fighting import Paying
from widgets.ui.entering import die_button
from widgets.ui.game_view import Scene
from widgets.ui.icons import icon
from widgets.ui.markup import button, el, joined
from widgets.ui.rules import rule_chips
from widgets.ui.words import Words

_BONUSES = range(-2, 5)
_RESULTS = {"kill", "shoot", "miss", "real-death"}


def unpacked(settings: Settings) -> Town:
    """A first position that has the expansions in it already."""
    town: Town = settings.box.start(settings.names)
    expansions: Any = settings.options["expansions"]
    for pack in expansions:
        town.unpack(pack)
    return town


class FightHelper:
    phase = "move"

    def __init__(self, settings: Settings) -> None:
        self._settings, self._foes = settings, foes_in_play(unpacked(settings))
        self._foe, self._bonus = ZOMBIE, 0
        self._fight: Game | None = None
        self._held: dict[str, float] = {}  # by the fighter, before the roll
        self._seat, self._note = 0, ""

    def act(self, action: str, value: str, seat: int, tallies: dict[str, list[float]]) -> None:
        if seat != self._seat:
            self._seat, self._bonus, self._fight = seat, 0, None
        if action == "foe" and value in self._foes:
            self._foe = value
            self._roll_the_same(tallies)
        elif action == "bonus" and value in map(str, _BONUSES):
            self._bonus = int(value)
            self._roll_the_same(tallies)
        elif action == "die":
            if value in map(str, FACES) and self._question is None:
                self._roll(int(value), tallies)
        elif action == "pay":
            self._pay(value, tallies)
        else:
            for name, held in self._held.items() if action == "undo-fight" and self._fight else ():
                tallies[name][seat] = held
            self._fight, self._note = None, ""

    def _roll_the_same(self, tallies: dict[str, list[float]]) -> None:
        """A card can be played after the roll, until the miss is paid for."""
        if self._fight and self._question:
            self._roll(self._fight.state.turn.roll.die, tallies)

    def _roll(self, face: int, tallies: dict[str, list[float]]) -> None:
        self._held = {name: values[self._seat] for name, values in tallies.items()}
        self._fight, self._note = None, "" if self._held["lives"] else "fight-helper.no-lives"
        if not self._note:
            self._fight = self._on_a_zombie().answer(face)
            for _ in range(abs(self._bonus)):
                self._fight.correct(("roll", 1 if self._bonus > 0 else -1))
            self._play_on(tallies)

    def _on_a_zombie(self) -> Game:
        from rulesengine.zombies.course.positions import arrange  # the course loads when needed

        box, names, seat = self._settings.box, self._settings.names, self._seat
        options: Any = self._settings.options
        game = Game(box, names[seat:] + names[:seat], followed=True, **options)
        town: Town = arrange(game, "move", [self._held]).state
        town.add_zombie(ORIGIN, self._foe)
        return game.from_position(town)

    @property
    def _question(self) -> Choice | None:
        ask = self._fight and self._fight.ask
        return ask if isinstance(ask, Choice) and ask.prompt.key == "ask-miss" else None

    def _pay(self, verb: str, tallies: dict[str, list[float]]) -> None:
        question = self._question
        for action in question.options if question else ():
            if self._fight and action[0] == verb:
                self._fight.answer(action)
                self._play_on(tallies)

    def _play_on(self, tallies: dict[str, list[float]]) -> None:
        """As far as the next question, or the end of the fight."""
        game = self._fight
        assert game
        while game.ask is None and game.entry and game.entry.message.key != "real-death":
            game.next()
        for name, values in tallies.items():
            values[self._seat] = getattr(game.state.players[0], name)

    def draw(self, seat: int, words: Words) -> Markup:
        question = self._question
        dice = (
            die_button("die", face, words, aria_disabled=bool(question) or None) for face in FACES
        )
        foes = (
            button("foe", words(f"name-{foe}"), value=foe, aria_pressed=foe == self._foe)
            for foe in self._foes
        )
        bonuses = (
            button("bonus", f"{each:+}", value=each, aria_pressed=each == self._bonus)
            for each in _BONUSES
        )
        return joined(
            el("h3", words("fight-helper", who=self._settings.names[seat])),
            _row("fight-helper.foe", joined(foes), words) if len(self._foes) > 1 else None,
            _row("fight-helper.bonus", joined(bonuses), words),
            el("p", words("fight-helper.die"), class_="small"),
            el("div", dice, class_="outcomes faces"),
            el("div", self._result(question, words), role="status"),
        )

    def _result(self, question: Choice | None, words: Words) -> Markup | None:
        game = self._fight
        if game is None or game.entry is None:
            return el("p", words(self._note), class_="prose") if self._note else None
        undo = button("undo-fight", icon("undo"), words("undo"), class_="plain")
        if question:
            ways = (
                button(
                    "pay",
                    words.of(way.label),
                    el("small", words.of(way.cost)) if way.cost else None,
                    value=action[0],
                    aria_disabled=question.why_not(action) is not None or None,
                )
                for way in Paying(Scene.of(game, 0), question).buttons()
                if (action := way.touch.action)
            )
            said, more = words.of(question.prompt), el("div", ways, class_="actions ways-out")
        else:
            told = [entry.message for entry in game.entries if entry.message.key in _RESULTS]
            why = Message(f"{told[-1].key}.why", **told[-1].args)
            told += [Message("fight-helper.again")] * (told[-1].key == "miss")
            said, more = words.all(told), el("p", words.of(why), class_="small prose")
        rule = (question or game.entry).rule
        return el(
            "div",
            el("p", said, class_="what prose"),
            more,
            el("div", rule_chips(game.box, words, rule), undo, class_="actions"),
            class_="fight-result",
            data_follow=True,
            data_key=game.cursor,
        )


def _row(label: str, buttons: Markup, words: Words) -> Markup:
    switch = el("div", buttons, class_="switch", role="group", aria_label=words.plain(label))
    return el("div", el("span", words(label), class_="small"), switch, class_="setting")
