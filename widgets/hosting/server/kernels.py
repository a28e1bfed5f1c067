"""Whose kernels are running, and when each one stops."""

from collections.abc import Callable
from dataclasses import dataclass
from time import monotonic
from typing import Any

import zmq
from jupyter_client.asynchronous.client import AsyncKernelClient
from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager
from traitlets import Integer, Type

LOADING_SECONDS = 20  # after which a page that has not connected gives way to a newcomer


_Channel: Any = AsyncKernelClient.shell_channel_class.default_value  # Colab's has another name


class _ShellChannel(_Channel):  # type: ignore[misc]
    def send(self, msg: dict[str, Any]) -> None:
        """A send can use up the signal that a reply has come. Asking for the events restores it."""
        super().send(msg)
        self.socket.get(zmq.EVENTS)


class PageClient(AsyncKernelClient):
    """It runs a page's cells. An `Output` widget makes it send while it waits for a cell's end."""

    shell_channel_class = Type(_ShellChannel)


@dataclass
class _Presence:
    alone_since: float | None = None  # None while the page is being sent, or is connected
    has_come: bool = False

    @property
    def gives_way(self) -> bool:
        """It has left, or it was sent its page long enough ago."""
        patience = 0 if self.has_come else LOADING_SECONDS
        return self.alone_since is not None and monotonic() - self.alone_since >= patience


class VisitorKernels(AsyncMappingKernelManager):
    """A kernel is culled for having no page connected, however idle or busy it is."""

    cull_idle_timeout = Integer(300, help="Seconds that a kernel waits for its page.", config=True)
    cull_interval = Integer(30, help="Seconds between checks.", config=True)

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**kwargs)  # type: ignore[no-untyped-call]
        self._visitors: dict[str, _Presence] = {}
        self.on_arrival: Callable[[], None] = lambda: None

    @property
    def visitors(self) -> int:
        return len(self._visitors)

    def assign(self, kernel_id: str) -> None:
        """Count a visitor in. The kernel may be yet to start."""
        self._visitors[kernel_id] = _Presence()

    def await_page(self, kernel_id: str) -> None:
        if (presence := self._visitors.get(kernel_id)) and not presence.has_come:
            presence.alone_since = monotonic()

    def longest_gone(self) -> str | None:
        """Of the kernels that give way, the one that has been alone the longest."""
        gone = {
            kernel_id: presence.alone_since or 0
            for kernel_id, presence in self._visitors.items()
            if presence.gives_way
        }
        return min(gone, key=gone.__getitem__, default=None)

    def is_loading(self, kernel_id: str) -> bool:
        return kernel_id in self._visitors and not self._visitors[kernel_id].has_come

    def release(self, kernel_id: str) -> None:
        self._visitors.pop(kernel_id, None)

    def notify_connect(self, kernel_id: str) -> None:
        super().notify_connect(kernel_id)  # type: ignore[no-untyped-call]
        if kernel_id in self._visitors:
            self._visitors[kernel_id] = _Presence(has_come=True)
            self.on_arrival()

    def notify_disconnect(self, kernel_id: str) -> None:
        super().notify_disconnect(kernel_id)  # type: ignore[no-untyped-call]
        if kernel_id in self._visitors and not self._kernel_connections.get(kernel_id):
            self._visitors[kernel_id].alone_since = monotonic()

    async def cull_kernel_if_idle(self, kernel_id: str) -> None:
        since = self._visitors.get(kernel_id, _Presence()).alone_since
        if since is not None and monotonic() - since > self.cull_idle_timeout:
            await self.shutdown_kernel(kernel_id)

    async def shutdown_all(self, now: bool = True) -> None:  # type: ignore[override]
        await super().shutdown_all(now=now)

    async def shutdown_kernel(self, kernel_id: str, *_: Any, **__: Any) -> None:  # type: ignore[override]
        """At once, since the game is in the browser. Asking twice is no error."""
        self.release(kernel_id)
        if kernel_id in self and not self.get_kernel(kernel_id).shutting_down:
            await super().shutdown_kernel(kernel_id, now=True)  # type: ignore[no-untyped-call]
