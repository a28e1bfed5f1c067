"""What runs in the browser: one visitor's app, with JSON in and JSON out."""

import json

from widgets.screens.app import app_session


class Bridge:
    def __init__(self) -> None:
        self._session = app_session()

    def answer(self, message: str) -> str | None:
        frame = self._session.receive(json.loads(message))
        return None if frame is None else json.dumps(frame)

    def prepare(self) -> None:
        self._session.prepare()
