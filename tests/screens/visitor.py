"""A stand-in for the browser: it puts a session's frames together and presses what is in them."""

import json
import re

from tests.screens.document import Document
from tests.screens.storage import Storage
from widgets.screens.app import app_session
from widgets.screens.notebook import NotebookSession, game_navigator
from widgets.screens.play.screen import PlayScreen
from widgets.ui import assets

_ASK_FOR_A_FILE = json.loads(re.search(r"wantsFile \|\|= (\[.*?])", assets.script())[1])
_ACTION = re.compile(r'data-(?:action|field|upload)="([^"]*)"')


def game_session(game):
    """A stepper's."""
    return NotebookSession(game_navigator(game, PlayScreen, header=True))


class Visitor:
    """After every frame it checks that all that can be pressed has a handler."""

    def __init__(self, session, hello="en", storage=None, greeting="hello"):
        self.session, self.storage = session, storage or Storage()
        self.regions, self.frame = {}, {"number": 0}
        self.history, self.visit = [hello.partition("?")[2]], 0
        for message in self.storage.messages():
            session.receive(message)
        self.send(greeting, hello)

    @classmethod
    def of_app(cls, link="", browser="en-US", storage=None, **texts):
        storage = storage or Storage()
        storage.texts |= texts
        return cls(app_session(), browser + link, storage)

    @classmethod
    def of_game(cls, game):
        return cls(game_session(game))

    @property
    def screen(self):
        return self.session.nav.screen

    @property
    def game(self):
        return self.screen.game or self.session.nav.stack("play")[-1].game

    @property
    def address(self):
        return "?" + self.history[self.visit]

    def send(self, action, value="", frame=None, **more):
        number = self.frame["number"] if frame is None else frame
        answer = self.session.receive({"action": action, "value": value, "frame": number, **more})
        while "fetch" in answer:
            answer = self.session.receive(self.storage.fetched(answer["slot"], answer["fetch"]))
        self.frame = json.loads(json.dumps(answer))
        assert action in _ASK_FOR_A_FILE or not self.frame.get("download"), "the page would drop it"
        self.regions |= self.frame["regions"]
        self._document = Document(self.regions)
        for record in self.frame["keep"]:
            self.storage.keep(record)
        if address := self.frame.get("address"):
            self._show_address(**address)
        assert not self._unhandled()
        return self

    def _show_address(self, query, isNew):  # noqa: N803
        if isNew and query != self.history[self.visit]:
            self.visit += 1
            self.history[self.visit :] = [query]
        self.history[self.visit] = query

    def _unhandled(self):
        covered = 'class="veil"' in self.regions["root"]
        html = self.regions["root"] if covered else self.html()
        return {each for each in _ACTION.findall(html) if not self.session.handler(each)}

    def html(self, region="root"):
        """A region with all that is in its slots."""
        html = self.regions.get(region, "")
        return html + "".join(map(self.html, re.findall(r' data-part="([^"]*)"', html)))

    def reload(self):
        twin = Visitor(app_session(), "en" + self.address, self.storage.copy(), "reloaded")
        twin.history, twin.visit = list(self.history), self.visit
        return twin

    def open(self, link, new_tab=False):
        return Visitor.of_app(link, storage=self.storage.copy(new_tab))

    def go(self, steps):
        """The browser's Back, or Forward."""
        self.visit += steps
        assert self.visit in range(len(self.history))
        return self.send("navigate", self.history[self.visit])

    def kept(self):
        """The records of the last frame, but for the place."""
        return [record for record in self.frame["keep"] if record["slot"] not in ("place", "lang")]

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
