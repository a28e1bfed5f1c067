"""The commands that start a server on loopback: the app, and the notebooks in JupyterLab."""

import shutil
import socket
import threading
import webbrowser
from argparse import Namespace
from pathlib import Path

from rulesengine.core.errors import shown
from rulesengine.core.settings import whole_number
from widgets.command.errors import COMMAND_TEXT, CommandError

HOST = "127.0.0.1"
_APP_PORT, _LAB_PORT = 8866, 8888
_PACKAGE = Path(__file__).parent.parent
# The wheel carries the notebooks inside the package; a checkout has them beside it.
NOTEBOOKS = (_PACKAGE if (_PACKAGE / "notebooks").is_dir() else _PACKAGE.parent) / "notebooks"


def serve_app(call: Namespace) -> None:
    port = _free_port(call.port, _APP_PORT)
    from widgets.command.voila_app import configured

    app = configured(NOTEBOOKS / "app.ipynb", HOST, port)
    address = f"http://{HOST}:{port}/" + (f"?lang={call.lang}" if call.lang_given else "")
    print(COMMAND_TEXT.say(call.lang, "serving", address=address), flush=True)
    if not call.no_browser:
        opener = threading.Timer(1, webbrowser.open, [address])
        opener.daemon = True
        opener.start()
    app.start()


def open_notebooks(call: Namespace) -> None:
    port = _free_port(call.port, _LAB_PORT)
    folder = Path(call.operand or "pasoapaso-notebooks")
    kept = copy_notebooks(folder)
    print(COMMAND_TEXT.say(call.lang, "copied", folder=str(folder)), flush=True)
    for path in kept:
        print(COMMAND_TEXT.say(call.lang, "copied.kept", file=str(path)), flush=True)
    from jupyterlab.labapp import LabApp  # slow to import, and only this command needs it

    LabApp.launch_instance(  # type: ignore[no-untyped-call]
        [
            f"--ip={HOST}",
            f"--port={port}",
            "--ServerApp.port_retries=0",
            f"--ServerApp.root_dir={folder.resolve()}",
            f"--LabApp.default_url=/lab/tree/{call.lang}/panic.ipynb",
            "--allow-root",  # in a container there is often no other user
            *(["--no-browser"] if call.no_browser else []),
        ]
    )


def copy_notebooks(folder: Path) -> list[Path]:
    """Copy those that are missing. Gives the ones left alone because they differ from ours."""
    kept = []
    try:
        for source in sorted([*NOTEBOOKS.glob("*.ipynb"), *NOTEBOOKS.glob("[!.]*/*.ipynb")]):
            target = folder / source.relative_to(NOTEBOOKS)
            if not target.exists():
                target.parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(source, target)
            elif target.read_bytes() != source.read_bytes():
                kept.append(target)
    except OSError as error:
        raise CommandError(
            "error-folder", folder=shown(str(folder)), cause=error.strerror
        ) from None
    return kept


def _free_port(wanted: object, usual: int) -> int:
    """The port that was asked for. If none was, the usual one, or else any."""
    ports = [usual, 0] if wanted is None else [whole_number("--port", wanted, 1, 65535)]
    for port in ports:
        try:
            with socket.create_server((HOST, port)) as probe:
                return int(probe.getsockname()[1])
        except OSError as error:
            key = "error-port-denied" if isinstance(error, PermissionError) else "error-port-busy"
    raise CommandError(key, port=str(ports[0]))
