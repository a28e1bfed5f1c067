"""What a page may say to its kernel: only what the app's own page says."""

import json
from typing import Any

from jupyter_server.services.kernels.connection.base import deserialize_msg_from_ws_v1

LARGEST_MESSAGE = 4_000_000  # a piece of a file in base 64
_PARTS = ("header", "parent_header", "metadata", "content")
# A binary message opens with a count of offsets, which Jupyter would follow however large it is.
_WITH_NO_BUFFERS = (len(_PARTS) + 2).to_bytes(8, "little")
_WIDGET_LIST = "jupyter.widget.control"  # any other target would have the kernel build a widget
_CONTROL_TRAITS = {"value", "index"}  # all that a person can change in the experiments panel


class Guard:
    """One for each connection."""

    def __init__(self) -> None:
        self._opened: str | None = None  # the only comm that the page may close

    def allows(self, raw: str | bytes, binary_protocol: bool) -> bool:
        if len(raw) > LARGEST_MESSAGE:
            return False
        try:
            message = _unpacked(raw) if binary_protocol else json.loads(str(raw))
        except (ValueError, RecursionError):
            return False
        match message:
            case {
                "channel": "shell",
                "header": {"msg_id": str(), "msg_type": str(kind), **header},
                "parent_header": dict(),
                "metadata": dict(),
                "content": dict(content),
            } if not header.get("subshell_id") and not message.get("buffers"):
                return self._allows(kind, content)
        return False

    def _allows(self, kind: str, content: dict[str, Any]) -> bool:
        match kind, content:
            case "kernel_info_request" | "comm_info_request", _:
                return True
            case "comm_open", {"comm_id": str(comm), "target_name": target} if (
                target == _WIDGET_LIST
            ):
                self._opened = comm
                return True
            case "comm_close", {"comm_id": str(comm)}:
                return comm == self._opened
            case "comm_msg", {"comm_id": str(), "data": dict(data)}:
                return _is_for_a_widget(data)
        return False


def _unpacked(raw: str | bytes) -> dict[str, Any]:
    if not isinstance(raw, bytes) or not raw.startswith(_WITH_NO_BUFFERS):
        raise ValueError("not a message of four parts")
    channel, parts = deserialize_msg_from_ws_v1(raw)  # type: ignore[no-untyped-call]
    read = (json.loads(part.decode()) for part in parts)
    return {"channel": channel, **dict(zip(_PARTS, read, strict=True))}


def _is_for_a_widget(data: dict[str, Any]) -> bool:
    match data:
        case {"method": "custom", "content": dict()} | {
            "method": "request_state" | "request_states"
        }:
            return True
        case {"method": "update", "state": dict(state)} if not data.get("buffer_paths"):
            simple = all(isinstance(value, int | float | None) for value in state.values())
            return simple and state.keys() <= _CONTROL_TRAITS
    return False
