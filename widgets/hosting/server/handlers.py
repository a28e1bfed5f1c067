"""A notebook's page, and the answer to every address that is not one of Voilà's assets."""

from typing import Any

from jupyter_server.utils import url_escape
from tornado.web import HTTPError, authenticated
from voila.handler import BaseVoilaHandler

from widgets.hosting.server.lobby import USUAL_THEME, Lobby, Page, Visit

RETRY_SECONDS = 10
_TICKET = "pasoapaso-page"


class PageHandler(BaseVoilaHandler):  # type: ignore[misc]
    _visit: Visit | None = None
    _left = False

    def initialize(self, lobby: Lobby, **kwargs: Any) -> None:
        super().initialize(**kwargs)
        self._lobby = lobby

    @authenticated
    async def get(self, path: str) -> None:
        shelf = self._lobby.shelf
        if not path and "/" in shelf.home:  # its links start from its own folder
            self.redirect(url_escape(shelf.home))
            return
        if (path := path or shelf.home) not in shelf.documents:
            raise HTTPError(404)
        self.set_header("Cache-Control", "no-store")
        theme = "dark" if self.get_argument("theme", "") == "dark" else USUAL_THEME
        ticket, reloaded = self.get_cookie(_TICKET, ""), "Cache-Control" in self.request.headers
        self._visit = visit = await self._lobby.admit(Page(path, theme), ticket, reloaded)
        if visit is None:
            self.set_status(503)
            self.set_header("Retry-After", RETRY_SECONDS)
            self.write(self.render_template("full.html", seconds=RETRY_SECONDS))
        elif self._left:
            self._lobby.abandon(visit)
        else:
            self.set_cookie(_TICKET, visit.ticket, httponly=True, samesite="Lax")
            async for piece in visit.page():
                self.write(piece)
                if visit.pieces.empty():
                    self.flush()
            self.kernel_manager.await_page(visit.kernel_id)

    def on_connection_close(self) -> None:
        self._left = True
        if self._visit:
            self._lobby.abandon(self._visit)
