"""The commands that start a server: the app, and the notebooks in JupyterLab."""

import atexit
import errno
import shutil
import socket
import tempfile
import threading
import webbrowser
from argparse import Namespace
from ipaddress import ip_address
from pathlib import Path

from rulesengine.core import REGISTRY, shown
from rulesengine.core.settings import whole_number
from widgets.command.errors import CommandError

LOOPBACK = "127.0.0.1"
USUAL_VISITORS, _MOST_VISITORS = 40, 150  # ZeroMQ allows 1,023 sockets, and a visitor takes 6
_COPIED = ("*.ipynb", "[!.]*/*.ipynb", "examples/*.py", "examples/*/*.toml")
_APP_PORT, _LAB_PORT = 8866, 8888
_PACKAGE = Path(__file__).parent.parent
# The wheel carries the notebooks inside the package; a checkout has them beside it.
NOTEBOOKS = (_PACKAGE if (_PACKAGE / "notebooks").is_dir() else _PACKAGE.parent) / "notebooks"


def serve_app(call: Namespace) -> None:
    visitors = whole_number("--visitors", call.visitors, 1, _MOST_VISITORS)
    host = _resolved(call.host)
    port = _free_port(host, call.port, _APP_PORT)
    from widgets.hosting.server.kernels import can_encrypt
    from widgets.hosting.server.voila_app import configured

    app = configured(_app_notebook(call), host, port, visitors)
    query = f"?lang={call.lang}" if call.lang_given else ""
    address, shared = addresses(host, port, query)
    print(call.say("serving", address=address), flush=True)
    if not ip_address(host).is_loopback:
        key = "serving.shared" if shared else "serving.no-network"
        print(call.say(key, visitors=visitors), flush=True)
        for each in shared:
            print(f"  {each}", flush=True)
    if not can_encrypt():
        print(call.say("serving.unencrypted"), flush=True)
    if not call.no_browser:
        opener = threading.Timer(1, webbrowser.open, [address])
        opener.daemon = True
        opener.start()
    app.start()


def _app_notebook(call: Namespace) -> Path:
    """With `--game` or `--course`, a copy of ours that names them. It goes when the server does."""
    if call.game is call.course is None:
        return NOTEBOOKS / "app.ipynb"
    import nbformat

    game, course = (
        each and str(Path(each).expanduser().resolve()) for each in (call.game, call.course)
    )
    games = [*filter(None, [game]), *REGISTRY]
    notebook = nbformat.read(NOTEBOOKS / "app.ipynb", 4)  # type: ignore[no-untyped-call]
    notebook.cells[0].source = f"from widgets import App\n\nApp(games={games!r}, course={course!r})"
    folder = tempfile.mkdtemp(prefix="pasoapaso-")
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    nbformat.write(notebook, path := Path(folder, "app.ipynb"))  # type: ignore[no-untyped-call]
    return path


def addresses(host: str, port: int, query: str = "") -> tuple[str, list[str]]:
    """Where this machine finds the app, and where others on its networks do."""
    from jupyter_client.localinterfaces import public_ips

    def link(ip: str) -> str:
        return f"http://{f'[{ip}]' if ':' in ip else ip}:{port}/{query}"

    listening = ip_address(host)
    if not listening.is_unspecified:
        return link(host), [] if listening.is_loopback else [link(host)]
    if listening.version == 6:  # Jupyter lists no such addresses, and our name may lead to one
        return link("::1"), [link(socket.gethostname())]
    return link(LOOPBACK), [link(ip) for ip in public_ips() if not ip_address(ip).is_link_local]


def open_notebooks(call: Namespace) -> None:
    port = _free_port(LOOPBACK, call.port, _LAB_PORT)
    folder = Path(call.operand or "pasoapaso-notebooks")
    kept = copy_notebooks(folder)
    print(call.say("copied", folder=str(folder)), flush=True)
    for path in kept:
        print(call.say("copied.kept", file=str(path)), flush=True)
    from jupyterlab.labapp import LabApp  # slow to import, and only this command needs it

    LabApp.launch_instance(  # type: ignore[no-untyped-call]
        [
            f"--ip={LOOPBACK}",
            f"--port={port}",
            "--ServerApp.port_retries=0",
            f"--ServerApp.root_dir={folder.resolve()}",
            f"--LabApp.default_url=/lab/tree/{call.lang}/{next(iter(REGISTRY))}.ipynb",
            "--allow-root",  # in a container there is often no other user
            *(["--no-browser"] if call.no_browser else []),
        ]
    )


def copy_notebooks(folder: Path) -> list[Path]:
    """Copy those that are missing. Gives the ones left alone because they differ from ours."""
    kept = []
    try:
        for source in sorted(each for pattern in _COPIED for each in NOTEBOOKS.glob(pattern)):
            target = folder / source.relative_to(NOTEBOOKS)
            if not target.exists():
                target.parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(source, target)
            elif target.read_bytes() != source.read_bytes():
                kept.append(target)
    except OSError as error:
        name = shown(str(folder))
        raise CommandError("error-folder", folder=name, cause=error.strerror) from None
    return kept


def _resolved(host: str) -> str:
    """The address that a host stands for; of several, one in IPv4."""
    try:
        found = socket.getaddrinfo(host.strip().strip("[]"), None, type=socket.SOCK_STREAM)
    except (OSError, ValueError):
        raise CommandError("error-host", value=shown(host)) from None
    return str(min(found, key=lambda each: each[0] != socket.AF_INET)[4][0])


def _free_port(host: str, wanted: object, usual: int) -> int:
    """The port that was asked for. If none was, the usual one, or else any."""
    ports = [usual, 0] if wanted is None else [whole_number("--port", wanted, 1, 65535)]
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    for port in ports:
        try:
            with socket.create_server((host, port), family=family) as probe:
                return int(probe.getsockname()[1])
        except PermissionError:
            key = "error-port-denied"
        except OSError as error:
            key = "error-port-busy" if error.errno == errno.EADDRINUSE else "error-host"
    raise CommandError(key, port=str(ports[0]), value=shown(host))
