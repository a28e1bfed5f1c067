"""What a page may say to its kernel: only what a person can do in a widget."""

import json
from typing import Any

from jupyter_server.services.kernels.connection.base import deserialize_msg_from_ws_v1

LARGEST_MESSAGE = 4_000_000  # a piece of a file in base 64
_PARTS = ("header", "parent_header", "metadata", "content")
# A binary message opens with a count of offsets, which Jupyter would follow however large it is.
_OFFSETS = range(len(_PARTS) + 2, 100)  # one more for each file in an upload
_WIDGET_LIST = "jupyter.widget.control"  # any other target would have the kernel build a widget
# What a page changes in the stock widgets and in ours: never a limit, a child or a script.
_CONTROL_TRAITS = {"value", "index", "selected_index", "playing", "repeat", "outputs"}
_CONTROL_TRAITS |= {"_playing", "_repeat", "cursor", "lang"}  # ipywidgets 7's names, and ours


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
            } if not header.get("subshell_id"):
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
    if not isinstance(raw, bytes) or int.from_bytes(raw[:8], "little") not in _OFFSETS:
        raise ValueError("not a message of four parts")
    channel, parts = deserialize_msg_from_ws_v1(raw)  # type: ignore[no-untyped-call]
    read = (json.loads(part.decode()) for part in parts[: len(_PARTS)])
    return {"channel": channel, **dict(zip(_PARTS, read, strict=True))}


def _is_for_a_widget(data: dict[str, Any]) -> bool:
    match data:
        case {"method": "custom", "content": dict()} | {
            "method": "request_state" | "request_states"
        }:
            return True
        case {"method": "update", "state": dict(state)}:
            paths = data.get("buffer_paths", [])
            in_value = isinstance(paths, list) and all(_is_in_value(path) for path in paths)
            return in_value and state.keys() <= _CONTROL_TRAITS
    return False


def _is_in_value(path: object) -> bool:
    """Where a `FileUpload` puts a file's content."""
    return isinstance(path, list) and path[:1] == ["value"]
