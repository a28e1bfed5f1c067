"""Voilà, set up for a class. Importing it is slow, so only the commands that serve do."""

import logging
import os
import sys
from pathlib import Path
from typing import Any

from jupyter_core.utils import run_sync
from jupyter_server.auth.logout import LogoutHandler
from jupyter_server.services.kernels.connection.channels import ZMQChannelsWebsocketConnection
from tornado.ioloop import IOLoop
from traitlets import Instance, Integer
from voila.app import Voila
from voila.static_file_handler import AllowListFileHandler, TemplateStaticFileHandler
from voila.tornado.handler import TornadoVoilaHandler

from widgets.hosting.notebooks.kernel import can_encrypt
from widgets.hosting.notebooks.shelf import Shelf
from widgets.hosting.server.guard import Guard
from widgets.hosting.server.handlers import PageHandler
from widgets.hosting.server.lobby import Lobby

_DATA = Path(__file__).parent.parent / "jupyter"
_TEMPLATE_ASSETS = r"voila/templates/(pasoapaso/static/[\w-]+\.\w+)"
_FILES_EACH = 32  # 13 while they play, and more while their page loads


class PromptConnection(ZMQChannelsWebsocketConnection):
    """The kernel answers a click with several small messages. By default, TCP holds all but the
    first until the browser acknowledges it, which adds 40 ms to every step.
    """

    def connect(self) -> Any:
        self.websocket_handler.set_nodelay(True)
        return super().connect()


class GuardedConnection(PromptConnection):
    _guard = Instance(Guard, ())

    def handle_incoming_message(self, incoming_msg: str) -> None:
        if self._guard.allows(incoming_msg, binary_protocol=self.subprotocol is not None):
            super().handle_incoming_message(incoming_msg)

    def handle_outgoing_message(self, stream: str, outgoing_msg: list[Any]) -> None:
        """A traceback or a warning would show this machine's paths. Errors go to the terminal."""
        _, (_signature, header, _, _, content, *_) = self.session.feed_identities(outgoing_msg)
        kind = self.session.unpack(header)["msg_type"]
        if kind == "error":
            self.log.error("{ename}: {evalue!r:.400}".format_map(self.session.unpack(content)))
        elif kind != "stream" or self.session.unpack(content)["name"] == "stdout":
            super().handle_outgoing_message(stream, outgoing_msg)


class ClassroomVoila(Voila):  # type: ignore[misc]
    visitors = Integer()
    shelf = Instance(Shelf)

    def init_settings(self) -> dict[str, Any]:
        """Jupyter's own error pages fail under Voilà, with a traceback each."""
        settings: dict[str, Any] = super().init_settings()
        return settings | {"jinja2_env": settings["voila_jinja2_env"]}

    def init_handlers(self) -> list[Any]:
        self._lobby = Lobby(self, self.shelf, self.visitors)
        IOLoop.current().add_callback(self._lobby.preheat)
        replaced = (
            TornadoVoilaHandler,
            AllowListFileHandler,
            TemplateStaticFileHandler,
            LogoutHandler,
        )
        routes = [route for route in super().init_handlers() if route[1] not in replaced]
        needs = {"lobby": self._lobby, "voila_configuration": self.voila_configuration}
        return [
            *routes,
            (self.server_url + _TEMPLATE_ASSETS, TemplateStaticFileHandler),
            (self.server_url + "(.*)", PageHandler, needs),
        ]

    def stop(self) -> None:
        self._lobby.close()
        run_sync(self.kernel_manager.shutdown_all)()  # before Voilà deletes files that they read
        super().stop()


def _allow_open_files(visitors: int) -> None:
    """macOS allows a program 256 unless it asks for more, which would do for 18 visitors."""
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 256 + _FILES_EACH * visitors
        if most != resource.RLIM_INFINITY:
            wanted = min(wanted, most)
        if allowed != resource.RLIM_INFINITY and allowed < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))


def configured(shelf: Shelf, host: str, port: int, visitors: int) -> Any:
    _allow_open_files(visitors)
    # Ahead of any installed copy of the template, which an edit in a checkout would outdate.
    paths = (str(_DATA), os.environ.get("JUPYTER_PATH"))
    os.environ["JUPYTER_PATH"] = os.pathsep.join(filter(None, paths))
    # Tornado warns of things that are routine here: Jupyter's pings, and each tab that closes.
    logging.getLogger("tornado").setLevel(logging.ERROR)
    logging.getLogger("tornado.access").setLevel(logging.CRITICAL)  # it takes "full" for an error
    encryption = "auto" if can_encrypt() else "disabled"
    app = ClassroomVoila(
        notebook_path=str(shelf.root / shelf.home),
        root_dir=str(shelf.root),
        shelf=shelf,
        kernel_websocket_connection_class=GuardedConnection,
        visitors=visitors,
    )
    ours = {
        "template": "pasoapaso",
        "allow_template_override": "NO",
        "preheat_kernel": False,  # the lobby does it
        "progressive_rendering": False,
        "attempt_fix_notebook": False,
        "multi_kernel_manager_class": "widgets.hosting.server.kernels.VisitorKernels",
        "kernel_spec_manager_class": "widgets.hosting.notebooks.kernel.OwnKernelSpec",
    }
    app.initialize(
        [
            f"--Voila.ip={host}",
            f"--port={port}",
            "--Voila.port_retries=0",
            "--no-browser",
            "--Voila.log_level=ERROR",
            *(f"--VoilaConfiguration.{name}={value}" for name, value in ours.items()),
            f"--MappingKernelManager.transport_encryption={encryption}",
            "--AsyncKernelManager.client_class=widgets.hosting.server.kernels.PageClient",
            "--KernelManager.autorestart=False",  # it would come back without the app
        ]
    )
    return app
