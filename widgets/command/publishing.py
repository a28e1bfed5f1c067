"""The commands that take a notebook to its readers: `notebooks`, `serve` and `export`."""

import sys
from argparse import Namespace
from pathlib import Path

from rulesengine import PasoError
from rulesengine.files.formats import path_of
from widgets.command.errors import CommandError
from widgets.command.files import deliver
from widgets.command.servers import LOOPBACK, Room, free_port

_LAB_PORT = 8888


def open_notebooks(call: Namespace) -> None:
    from widgets.hosting.notebooks.book import START_PAGE, copy_book, trust_book

    port = None if call.copy_only else free_port(LOOPBACK, call.port, _LAB_PORT)
    folder = path_of(call.operand or "pasoapaso-notebooks")
    kept = copy_book(folder)
    trust_book()
    print(call.say("copied", folder=str(folder)), flush=True)
    for path in kept:
        print(call.say("copied.kept", file=str(path)), flush=True)
    if call.copy_only:
        return
    from jupyterlab.labapp import LabApp  # slow to import, and only this command needs it

    LabApp.launch_instance(
        [
            f"--ip={LOOPBACK}",
            f"--port={port}",
            "--ServerApp.port_retries=0",
            f"--ServerApp.root_dir={folder.resolve()}",
            f"--LabApp.default_url=/lab/tree/{START_PAGE.format(lang=call.lang)}",
            "--allow-root",  # in a container there is often no other user
            *(["--no-browser"] if call.no_browser else []),
        ]
    )


def serve_notebook(call: Namespace) -> None:
    room = Room.asked_for(call)
    from widgets.hosting.notebooks.book import is_ours
    from widgets.hosting.notebooks.running import run
    from widgets.hosting.notebooks.shelf import linked_from

    def warn(error: PasoError) -> None:
        print(error.text(call.lang), file=sys.stderr, flush=True)

    shelf = linked_from(path_of(call.operand), warn)
    for document in shelf.documents.values():
        if not is_ours(document.path):  # the tests run those
            print(call.say("checking", file=str(document.path)), flush=True)
            run(document)
    room.serve(shelf, call)


def export_notebook(call: Namespace) -> None:
    from widgets.hosting.notebooks.document import Document
    from widgets.hosting.notebooks.export import exported

    document = Document(path_of(call.operand))
    if call.output is None and sys.stdout.isatty():
        raise CommandError(
            "error-no-output", command=f"export {call.operand}", name=document.path.stem
        )
    if Path(call.output or "").suffix.lower() in (".ipynb", ".pdf"):
        raise CommandError("error-over-notebook", name=document.path.stem)
    deliver(exported(document, call.lang), call)
