"""Letting visitors in: one kernel is always ready, and the rest start a few at a time.

Voilà's own preheating starts a whole class's kernels at once, and shows nothing until each has.
"""

import asyncio
import os
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack
from copy import deepcopy
from posixpath import dirname
from typing import Any, NamedTuple
from uuid import uuid4

from jupyter_server.utils import ApiPath
from voila.notebook_renderer import NotebookRenderer
from voila.utils import get_page_config

from widgets.hosting.notebooks.document import prose_html
from widgets.hosting.notebooks.shelf import Shelf
from widgets.hosting.server.extensions import extensions
from widgets.hosting.server.kernels import VisitorKernels

USUAL_THEME = "light"
_PREHEAT_DELAY = 1  # seconds after a page connects, by when it has drawn
_RELOAD_GRACE = 0.5  # seconds; a page that is reloaded may ask again before it has let go
_FAILED = '<i id="paso-failed"></i>'  # the loading screen watches for it


class _Abandoned(Exception):
    """The tab closed before its turn came."""


class Page(NamedTuple):
    address: str  # on the shelf
    theme: str = USUAL_THEME


class _Renderer(NotebookRenderer):  # type: ignore[misc]
    shelf: Shelf

    async def load_notebook(self, path: str) -> Any:
        return deepcopy(self.shelf.documents[path].notebook)


class Visit:
    """A kernel, and the page that leads to it, which is written as the kernel starts."""

    def __init__(self) -> None:
        self.kernel_id = str(uuid4())  # nothing lists it, so only its own page can know it
        self.ticket = uuid4().hex  # for a cookie, which other servers on this host can see
        self.pieces: asyncio.Queue[str | None] = asyncio.Queue()
        self.written = self.abandoned = False

    async def page(self) -> AsyncIterator[str]:
        while (piece := await self.pieces.get()) is not None:
            yield piece


class Lobby:
    def __init__(self, voila: Any, shelf: Shelf, most_visitors: int) -> None:
        self._voila, self.shelf, self._most_visitors = voila, shelf, most_visitors
        self._kernels: VisitorKernels = voila.kernel_manager
        self._turns = asyncio.Semaphore(os.cpu_count() or 1)
        self._spare: Visit | None = None
        self._loading: list[Visit] = []
        self._extensions = extensions()
        self._exporters: dict[str, Any] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._closed = False
        self._kernels.on_arrival = self._preheat_soon

    def preheat(self) -> None:
        if self._spare is None and not self._closed:
            self._spare = self._begin(Page(self.shelf.home))

    def _preheat_soon(self) -> None:
        asyncio.get_running_loop().call_later(_PREHEAT_DELAY, self.preheat)

    async def admit(self, page: Page, ticket: str, reloaded: bool) -> Visit | None:
        """None if there is no room. The `ticket` is that of this browser's page before."""
        await self._discard_dead_spare()
        self._loading = [each for each in self._loading if self._kernels.is_loading(each.kernel_id)]
        for earlier in self._loading:
            # A page that is reloaded as it loads has no script yet to say that it has gone.
            if earlier.ticket == ticket and (reloaded or self._is_full):
                self.abandon(earlier)
        if not self._make_room():
            await asyncio.sleep(_RELOAD_GRACE)
            if not self._make_room():
                return None
        if self._spare and page == Page(self.shelf.home):
            visit, self._spare = self._spare, None
        else:
            visit = self._begin(page)
        self._kernels.assign(visit.kernel_id)
        self._loading.append(visit)
        return visit

    def abandon(self, visit: Visit) -> None:
        visit.abandoned = True
        self._kernels.release(visit.kernel_id)
        if visit.written:
            self._run(self._kernels.shutdown_kernel(visit.kernel_id))

    def close(self) -> None:
        self._closed = True
        for task in self._tasks:
            task.cancel()

    @property
    def _is_full(self) -> bool:
        return self._kernels.visitors >= self._most_visitors

    def _make_room(self) -> bool:
        """A phone seldom says that its tab has closed, so a page that has gone gives way."""
        if not self._is_full:
            return True
        if gone := self._kernels.longest_gone():
            self._kernels.release(gone)
            self._run(self._kernels.shutdown_kernel(gone))
        return gone is not None

    async def _discard_dead_spare(self) -> None:
        spare = self._spare
        if spare and spare.written and not await self._is_alive(spare) and spare is self._spare:
            self._spare = None
            self.abandon(spare)

    async def _is_alive(self, visit: Visit) -> bool:
        if visit.kernel_id not in self._kernels:
            return False
        kernel: Any = self._kernels.get_kernel(visit.kernel_id)
        return bool(await kernel.is_alive())

    def _run(self, work: Any) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    def _begin(self, page: Page) -> Visit:
        visit = Visit()
        self._run(self._prepare(visit, page))
        return visit

    async def _prepare(self, visit: Visit, page: Page) -> None:
        try:
            await self._write_page(visit, page)
        except _Abandoned:
            pass
        except Exception as error:
            self._voila.log.error("A kernel did not start: %r", error)
            visit.abandoned = True
        finally:
            if visit.abandoned:
                visit.pieces.put_nowait(_FAILED)
            visit.written = True
            visit.pieces.put_nowait(None)
        if visit.abandoned:
            await self._kernels.shutdown_kernel(visit.kernel_id)

    async def _write_page(self, visit: Visit, page: Page) -> None:
        """The template asks for the kernel only after it has given the loading screen."""
        renderer, folder = await self._renderer(page), ApiPath(dirname(page.address))
        async with AsyncExitStack() as until_written:

            async def kernel() -> Any:
                await until_written.enter_async_context(self._turns)
                if visit.abandoned:
                    raise _Abandoned
                await self._kernels.start_kernel(kernel_id=visit.kernel_id, path=folder)
                return self._kernels.get_kernel(visit.kernel_id)

            async for piece, _ in renderer.generate_content_generator(visit.kernel_id, kernel()):
                visit.pieces.put_nowait(piece)
        if not await self._is_alive(visit):
            raise ChildProcessError("it stopped as it ran the notebook")

    async def _renderer(self, page: Page) -> Any:
        voila, settings = self._voila, self._voila.voila_configuration
        config = get_page_config(voila.base_url, voila.app.settings, voila.log, settings)
        renderer = _Renderer(
            voila_configuration=settings,
            traitlet_config=voila.config,
            notebook_path=page.address,
            template_paths=voila.template_paths,
            contents_manager=voila.contents_manager,
            base_url=voila.base_url,
            page_config=config | {"federated_extensions": self._extensions, "servesLinks": True},
        )
        renderer.shelf = self.shelf
        await renderer.initialize(theme=page.theme)
        renderer.exporter.register_filter("markdown2html", prose_html)
        # A new exporter would compile the templates again, and hold up everyone who is playing.
        renderer.exporter = self._exporters.setdefault(page.theme, renderer.exporter)
        return renderer
