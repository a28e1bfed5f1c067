"""A stand-in for the browser: it puts a session's frames together and presses what is in them."""

from tests.screens.document import Document
from widgets.screens.app import AppScreen
from widgets.ui.navigator import StepperScreen
from widgets.ui.session import Session


class Visitor:
    def __init__(self, page, hello="en", lang=None, **more):
        self.session = Session(page, lang)
        self.parts, self.frame = {}, {"number": 0}
        self.send("hello", hello, **more)

    @classmethod
    def of_app(cls, link="", browser="en-US", **more):
        return cls(AppScreen(), browser + link, **more)

    @classmethod
    def of_game(cls, game):
        return cls(StepperScreen(game))

    @property
    def game(self):
        return self.session.page.game

    def send(self, action, value="", frame=None, **more):
        number = self.frame["number"] if frame is None else frame
        self.frame = self.session.receive(
            {"action": action, "value": value, "frame": number, **more}
        )
        self.parts |= self.frame["parts"]
        self._document = Document(self.parts)
        return self

    @property
    def page(self):
        return self._document.whole()

    def all(self, selector):
        return self._document.select(selector)

    def has(self, selector):
        return bool(self._document.select(selector, limit=1))

    def text(self, selector):
        return " ".join(self._first(selector).get_text(" ").split())

    def _first(self, selector):
        found = self._document.select(selector, limit=1)
        assert found, f"no {selector} on the page"
        return found[0]

    def press(self, *controls):
        """Press controls that are on the page, each given by its action or by a selector."""
        for control in controls:
            element = self._first(control if control[0] in "[." else f'[data-action="{control}"]')
            self.send(element["data-action"], element.get("data-value", ""))
        return self

    def touch(self, *pieces):
        return self.press(*(f'[data-action=touch][data-value="{piece}"]' for piece in pieces))

    def play_to_the_end(self, random):
        """Take any legal choice, or else End. None of them may be refused."""
        for _ in range(500):
            if self.game.over:
                break
            choices = self.choices()
            self.press(f'[data-choice="{random.choice(choices)}"]' if choices else "end")
            assert not self.all("[data-refusal]")
        return self

    def choices(self):
        return [element["data-choice"] for element in self.all("[data-choice]")]


def refusal(visitor):
    """The rule that the page cites for a "why not", and its words."""
    return visitor.all("[data-refusal]")[0]["data-refusal"], visitor.text("[data-refusal] p")
