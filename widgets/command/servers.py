"""The class server: where it listens, and what it says as it starts."""

import errno
import socket
import sys
import threading
import webbrowser
from argparse import Namespace
from ipaddress import ip_address
from typing import TYPE_CHECKING, NamedTuple, Self

from rulesengine.core import REGISTRY, shown
from rulesengine.core.settings import whole_number
from rulesengine.files.formats import path_of
from widgets.command.errors import CommandError

if TYPE_CHECKING:  # Jupyter is slow to import, and most commands do without it
    from widgets.hosting.notebooks.shelf import Shelf

LOOPBACK = "127.0.0.1"
USUAL_VISITORS = 40
# ZeroMQ allows 1,023 sockets, and a visitor takes 6. Windows' loop takes 512, and an arrival 11.
_MOST_VISITORS, _MOST_ON_WINDOWS = 150, 40
_USUAL_PORT = 8866


class Room(NamedTuple):
    host: str
    port: int
    visitors: int

    @classmethod
    def asked_for(cls, call: Namespace) -> Self:
        most = _MOST_ON_WINDOWS if sys.platform == "win32" else _MOST_VISITORS
        visitors = whole_number("--visitors", call.visitors, 1, most)
        host = _resolved(call.host)
        return cls(host, free_port(host, call.port, _USUAL_PORT), visitors)

    def serve(self, shelf: "Shelf", call: Namespace) -> None:
        from widgets.hosting.notebooks.kernel import can_encrypt
        from widgets.hosting.server.voila_app import configured

        app = configured(shelf, *self)
        query = f"?lang={call.lang}" if call.lang_given and call.operand is None else ""
        address, shared = addresses(self.host, self.port, query)
        print(call.say("serving", address=address), flush=True)
        if not ip_address(self.host).is_loopback:
            key = "serving.shared" if shared else "serving.no-network"
            print(call.say(key, visitors=self.visitors), flush=True)
            for each in shared:
                print(f"  {each}", flush=True)
        if not can_encrypt():
            print(call.say("serving.unencrypted"), flush=True)
        if not call.no_browser:
            opener = threading.Timer(1, webbrowser.open, [address])
            opener.daemon = True
            opener.start()
        app.start()


def serve_app(call: Namespace) -> None:
    room = Room.asked_for(call)
    from widgets.hosting.notebooks.shelf import app_and_book

    shelf = app_and_book()
    if call.game or call.course:
        game, course = (each and str(path_of(each).resolve()) for each in (call.game, call.course))
        given = f"App(games={[*filter(None, [game]), *REGISTRY]!r}, course={course!r})"
        cell = shelf.documents[shelf.home].notebook.cells[0]
        cell.source = cell.source.replace("App()", given)
    room.serve(shelf, call)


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


def _resolved(host: str) -> str:
    """The address that a host stands for; of several, one in IPv4."""
    try:
        found = socket.getaddrinfo(host.strip().strip("[]"), None, type=socket.SOCK_STREAM)
    except (OSError, ValueError):
        raise CommandError("error-host", value=shown(host)) from None
    return str(min(found, key=lambda each: each[0] != socket.AF_INET)[4][0])


def free_port(host: str, wanted: object, usual: int) -> int:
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
