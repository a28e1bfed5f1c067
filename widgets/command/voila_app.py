"""Voilà, set up to serve the app. Importing it is slow, so only the command that serves does."""

import logging
import os
from pathlib import Path
from typing import Any

import zmq
from jupyter_server.services.kernels.connection.channels import ZMQChannelsWebsocketConnection
from voila.app import Voila

_DATA = Path(__file__).parent.parent / "jupyter"


class PromptConnection(ZMQChannelsWebsocketConnection):
    """The kernel answers a click with several small messages. By default, TCP holds all but the
    first until the browser acknowledges it, which adds 40 ms to every step.
    """

    def connect(self) -> Any:
        self.websocket_handler.set_nodelay(True)
        return super().connect()


def configured(notebook: Path, host: str, port: int) -> Any:
    # Ahead of any installed copy of the template, which an edit in a checkout would outdate.
    paths = (str(_DATA), os.environ.get("JUPYTER_PATH"))
    os.environ["JUPYTER_PATH"] = os.pathsep.join(filter(None, paths))
    # Tornado warns of things that are routine here: Jupyter's pings, and each tab that closes.
    logging.getLogger("tornado").setLevel(logging.ERROR)
    encryption = "auto" if zmq.has("curve") else "disabled"  # between the server and its kernels
    app = Voila(
        notebook_path=str(notebook),
        root_dir=str(notebook.parent),
        kernel_websocket_connection_class=PromptConnection,
    )
    app.initialize(
        [
            f"--Voila.ip={host}",
            f"--port={port}",
            "--Voila.port_retries=0",
            "--no-browser",
            "--Voila.log_level=ERROR",
            "--template=pasoapaso",
            "--VoilaConfiguration.file_denylist=.*",
            f"--MappingKernelManager.transport_encryption={encryption}",
            # For tabs that vanish without a word. An open tab stays connected, and is spared.
            "--MappingKernelManager.cull_idle_timeout=1800",
        ]
    )
    return app
