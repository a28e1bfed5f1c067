"""The turn guide's fight helper. It runs the game's own rules, on a square with one zombie."""

from dataclasses import dataclass
from typing import Any

from rulesengine import Game
from rulesengine.core import FACES, Choice, Message, Settings
from rulesengine.zombies.following import foes_in_play
from rulesengine.zombies.tiles import ORIGIN, ZOMBIE
from rulesengine.zombies.town import Player, Town
from widgets.games.zombies.asking.fighting import Paying
from widgets.ui import Markup, Words, action, button, el, icon, joined
from widgets.ui.entering import die_button
from widgets.ui.game_view import GuideTurn, Scene
from widgets.ui.rules import rule_chips

_BONUSES = range(-2, 5)
_RESULTS = {"kill", "shoot", "miss", "real-death"}


def unpacked(settings: Settings) -> Town:
    """A first position that has the expansions in it already."""
    town: Town = settings.box.start(settings.names)
    town.unpack_expansions(settings.options)
    return town


@dataclass
class HelpedFight:
    foe: str
    bonus: int
    die: int
    held: dict[str, float]  # by the fighter, before the roll
    paid: tuple[str, ...] = ()


@dataclass
class HelperState:
    turn: tuple[int, ...] = ()  # the round and the seat that the rest belongs to
    foe: str = ZOMBIE
    bonus: int = 0
    fight: HelpedFight | None = None


class FightHelper:
    phase = "move"

    def __init__(self, settings: Settings) -> None:
        self._settings, self._foes = settings, foes_in_play(unpacked(settings))
        self.state = HelperState()

    def follow(self, turn: GuideTurn) -> None:
        """An unpaid miss waits, even while the guide is at another turn. A result does not."""
        first_look, self._turn = not hasattr(self, "_turn"), turn
        here = self.state.turn == turn[:2]
        self._now = now = self.state if here else HelperState(turn[:2])
        self._game = self._fought(now.fight)
        if now.fight and self._question and self._game:
            for name, values in turn.tallies.items():  # someone may have changed them
                now.fight.held[name] += values[turn.seat] - getattr(self._fighter, name)
            self._play()
        elif not first_look:
            now.fight = self._game = None
        if not turn.tallies["lives"][turn.seat]:
            now.foe, now.bonus = ZOMBIE, 0

    def reminder(self) -> Message | None:
        if self._now is not self.state and _miss_in(self._fought(self.state.fight)):
            return Message("fight-helper.unpaid", who=self._settings.names[self.state.turn[1]])
        return None

    @action("foe")
    def _choose_foe(self, foe: str) -> None:
        if foe in self._foes:
            self._now.foe = foe
            self._rethink()

    @action("bonus")
    def _choose_bonus(self, bonus: int) -> None:
        if bonus in _BONUSES:
            self._now.bonus = bonus
            self._rethink()

    def _rethink(self) -> None:
        """A card can be played after the roll, until the miss is paid for."""
        self.state = now = self._now
        if now.fight and self._question:
            now.fight.foe, now.fight.bonus = now.foe, now.bonus
            self._play()

    @action("die")
    def _roll(self, face: int) -> None:
        if face in FACES and self._question is None:
            held = {name: values[self._turn.seat] for name, values in self._turn.tallies.items()}
            self._now.fight = HelpedFight(self._now.foe, self._now.bonus, face, held)
            self._play()

    @action("pay")
    def _pay(self, verb: str) -> None:
        question, fight = self._question, self._now.fight
        if question and fight and any(each[0] == verb for each in question.options):
            fight.paid += (verb,)
            self._play()

    @action("undo-fight")
    def _undo(self) -> None:
        for name, held in self._now.fight.held.items() if self._now.fight else ():
            self._turn.tallies[name][self._turn.seat] = held
        self._now.fight = self._game = None

    def _play(self) -> None:
        self.state = now = self._now
        self._game = game = self._fought(now.fight)
        for name, values in self._turn.tallies.items() if game else ():
            values[self._turn.seat] = getattr(self._fighter, name)
        if game and game.entry and game.entry.message.key == "real-death":
            now.foe, now.bonus = ZOMBIE, 0

    @property
    def _fighter(self) -> Player:
        assert self._game
        player: Player = self._game.state.players[0]
        return player

    def _fought(self, fight: HelpedFight | None) -> Game | None:
        """As far as the next question, or the end of the fight."""
        from rulesengine.zombies.course.positions import arrange  # the course loads when needed

        if fight is None or not fight.held["lives"]:
            return None
        box, names, seat = self._settings.box, self._settings.names, self._turn.seat
        options: Any = self._settings.options
        game = Game(box, names[seat:] + names[:seat], followed=True, **options)
        town: Town = arrange(game, "move", [fight.held]).state
        town.add_zombie(ORIGIN, fight.foe)
        game = game.from_position(town).answer(fight.die)
        for _ in range(abs(fight.bonus)):
            game.correct(("roll", 1 if fight.bonus > 0 else -1))
        for verb in ("", *fight.paid):
            ways = game.ask.options if verb and isinstance(game.ask, Choice) else []
            for way in [each for each in ways if each[0] == verb][:1]:
                game.answer(way)
            while game.ask is None and game.entry and game.entry.message.key != "real-death":
                game.next()
        return game

    @property
    def _question(self) -> Choice | None:
        return _miss_in(self._game)

    def draw(self, words: Words) -> Markup:
        question = self._question
        dice = (
            die_button("die", face, words, aria_disabled=bool(question) or None, data_answers=True)
            for face in FACES
        )
        foes = (
            button("foe", words(f"name-{foe}"), value=foe, aria_pressed=foe == self._now.foe)
            for foe in self._foes
        )
        bonuses = (
            button("bonus", f"{each:+}", value=each, aria_pressed=each == self._now.bonus)
            for each in _BONUSES
        )
        return joined(
            el("h3", words("fight-helper", who=self._settings.names[self._turn.seat])),
            _row("fight-helper.foe", joined(foes), words) if len(self._foes) > 1 else None,
            _row("fight-helper.bonus", joined(bonuses), words),
            el("p", words("fight-helper.die"), class_="small"),
            el("div", dice, class_="outcomes faces"),
            el("div", self._result(question, words), role="status"),
        )

    def _result(self, question: Choice | None, words: Words) -> Markup | None:
        game = self._game
        if game is None or game.entry is None:
            no_lives = el("p", words("fight-helper.no-lives"), class_="prose")
            return no_lives if self._now.fight else None
        undo = button("undo-fight", icon("undo"), words("undo"), class_="plain")
        if question:
            ways = (
                button(
                    "pay",
                    words.of(way.label),
                    el("small", words.of(way.cost)) if way.cost else None,
                    value=action[0],
                    data_answers=True,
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


def _miss_in(game: Game | None) -> Choice | None:
    ask = game and game.ask
    return ask if isinstance(ask, Choice) and ask.prompt.key == "ask-miss" else None


def _row(label: str, buttons: Markup, words: Words) -> Markup:
    switch = el("div", buttons, class_="switch", role="group", aria_label=words.plain(label))
    return el("div", el("span", words(label), class_="small"), switch, class_="setting")
