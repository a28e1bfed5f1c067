"""A visitor with no browser, who asks for the page and talks to its kernel as the page does."""

import json
import re
from contextlib import suppress
from time import monotonic
from typing import Any, Self
from urllib.parse import urljoin
from uuid import uuid4

import requests
import websocket
from websocket import ABNF

Message = dict[str, Any]

_PATIENCE = 180  # seconds
_PARTS = ("header", "parent_header", "metadata", "content")


class Tab:
    """It answers the server's pings only while it waits for something."""

    patience: float = _PATIENCE

    def __init__(self, address: str, browser: requests.Session | None = None) -> None:
        self._http, self._id = browser or requests.Session(), uuid4().hex
        self._http.trust_env = False  # no proxy
        page = self._http.get(address, timeout=_PATIENCE)
        page.raise_for_status()
        self.kernel_id = _found("kernelId", page.text)
        self._base = urljoin(address, _found("baseUrl", page.text))
        self.widget = _found("model_id", page.text)
        self.frame: Message = {"number": 0}
        self.connect()

    def connect(self) -> None:
        route = f"api/kernels/{self.kernel_id}/channels?session_id={self._id}"
        self.socket = websocket.create_connection(
            self._base.replace("http", "ws", 1) + route,
            timeout=_PATIENCE,
            subprotocols=["v1.kernel.websocket.jupyter.org"],
            cookie="; ".join(f"{each.name}={each.value}" for each in self._http.cookies),
            http_no_proxy=["*"],
        )

    def open_app(self, link: str = "") -> Self:
        """Find the app among the kernel's widgets, and greet it."""
        comm = uuid4().hex
        opening = {"comm_id": comm, "target_name": "jupyter.widget.control", "data": {}}
        self.post("comm_open", opening, metadata={"version": "1.0.0"})
        answers = self.ask("comm_msg", {"comm_id": comm, "data": {"method": "request_states"}})
        states = next(each["content"]["data"]["states"] for each in answers if _is_comm(each))
        self.widget = next(key for key, each in states.items() if "_frame" in each["state"])
        self.press("hello", "en" + link)
        return self

    def press(self, action: str, value: str = "", **more: object) -> Message:
        """The frame that answers it."""
        content = {"action": action, "value": value, "frame": self.frame["number"], **more}
        (state,) = self.tell({"method": "custom", "content": content})
        frame: Message = state["_frame"]
        self.frame = frame
        return frame

    def tell(self, data: object) -> list[Message]:
        """Send the widget a message. Gives the changes to its state."""
        answers = self.ask("comm_msg", {"comm_id": self.widget, "data": data})
        return [each["content"]["data"]["state"] for each in answers if _is_comm(each)]

    def post(self, kind: str, content: object, channel: str = "shell", **parts: object) -> str:
        header = {"msg_id": uuid4().hex, "msg_type": kind, "session": self._id, "version": "5.3"}
        message = {"header": header, "parent_header": {}, "metadata": {}, "content": content}
        pieces = [channel, *map(json.dumps, (message | parts).values())]
        offsets = [8 * (len(pieces) + 2)]
        for piece in pieces:
            offsets.append(offsets[-1] + len(piece))
        index = b"".join(number.to_bytes(8, "little") for number in (len(offsets), *offsets))
        self.socket.send_binary(index + "".join(pieces).encode())
        return header["msg_id"]

    def ask(self, kind: str, content: object) -> list[Message]:
        """Everything that arrives until the kernel is done with this message."""
        asked, answers = self.post(kind, content), []
        deadline = monotonic() + self.patience
        while True:
            answers.append(answer := self.receive(deadline))
            done = answer["content"].get("execution_state") == "idle"
            if done and answer["parent_header"].get("msg_id") == asked:
                return answers

    def receive(self, deadline: float | None = None) -> Message:
        deadline = deadline or monotonic() + self.patience
        kind = ABNF.OPCODE_PING
        while kind in (ABNF.OPCODE_PING, ABNF.OPCODE_PONG):  # each restarts the socket's timeout
            if monotonic() > deadline:
                raise TimeoutError("the kernel did not answer")
            kind, raw = self.socket.recv_data(control_frame=True)
        if kind != ABNF.OPCODE_BINARY:
            raise ConnectionError("the server closed the connection")
        offsets = [int.from_bytes(raw[8 * n : 8 * n + 8], "little") for n in range(2, 7)]
        return {part: json.loads(raw[offsets[n] : offsets[n + 1]]) for n, part in enumerate(_PARTS)}

    def close(self) -> None:
        """As a tab does when it has the time to say that it is closing."""
        with suppress(OSError, websocket.WebSocketException):
            self.socket.close(timeout=0)
        token = self._http.cookies.get("_xsrf") or self._id
        self._http.post(
            f"{self._base}voila/api/shutdown/{self.kernel_id}",
            data={"_xsrf": token},
            cookies={"_xsrf": token},
            timeout=_PATIENCE,
        ).raise_for_status()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def _found(key: str, page: str) -> str:
    if match := re.search(f'"{key}": "([^"]*)"', page):
        return match[1]
    raise ConnectionError(f"the page has no {key}")


def _is_comm(message: Message) -> bool:
    return bool(message["header"]["msg_type"] == "comm_msg")
