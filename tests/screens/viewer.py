"""A stand-in for a widget's view: it talks to the widget over its comm, as the page does."""

import json

from tests.screens.document import Document


class Viewer:
    """`sent` is every message that the widget has sent since the viewer was made."""

    def __init__(self, widget, greet=True):
        self.widget, self.sent, self.regions, self.number = widget, [], {}, 0
        widget.comm.send = self._hear
        if greet:
            self.send("hello", "en")

    def _hear(self, data, buffers=None):
        self.sent.append(json.loads(json.dumps(data)))
        if frame := data.get("state", {}).get("_frame"):
            assert frame["whole"] or frame["number"] == self.number + 1
            assert not frame["fault"]
            self.number, self.regions = frame["number"], self.regions | frame["regions"]

    def post(self, **content):
        message = {"content": {"data": {"method": "custom", "content": content}}, "buffers": []}
        self.widget.comm.handle_msg(message)

    def send(self, action, value=""):
        self.post(action=action, value=value, frame=self.number)
        return self

    def all(self, selector):
        return Document(self.regions).select(selector)

    def text(self, selector):
        return " ".join(self.all(selector)[0].get_text(" ").split())

    def press(self, *controls):
        for control in controls:
            element, *_ = self.all(control if control[0] in "[." else f'[data-action="{control}"]')
            self.send(element["data-action"], element.get("data-value", ""))
        return self

    def choose(self, choice):
        return self.press(f'[data-choice="{choice}"]')

    def pick(self, words):
        """The answer that says this."""
        (button,) = (each for each in self.all(".answers button") if words in each.get_text())
        return self.send("answer", button["data-value"])
