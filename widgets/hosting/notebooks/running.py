"""Running a notebook from top to bottom, as a reader's kernel will."""

import logging
import subprocess
from collections.abc import Sequence
from concurrent.futures import Future
from copy import deepcopy
from threading import Thread
from typing import Any

from jupyter_client.manager import AsyncKernelManager
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError, CellTimeoutError, DeadKernelError

from rulesengine.core import shown
from widgets.hosting.notebooks.document import Document
from widgets.hosting.notebooks.kernel import OwnKernelSpec, can_encrypt
from widgets.hosting.notebooks.wording import NotebookError

LONGEST_CELL = 300  # seconds
_LONGEST_CAUSE = 400  # characters

_SILENT = logging.getLogger(__name__)  # a failure is told once, in one line
_SILENT.disabled = True


def run(document: Document, flags: Sequence[str] = (), **launch: Any) -> Any:
    """A copy with its outputs. `flags` go to the kernel, and `launch` to its process."""
    notebook, started = deepcopy(document.notebook), []
    manager = AsyncKernelManager(kernel_spec_manager=OwnKernelSpec(), log=_SILENT)
    if can_encrypt():
        manager.transport_encryption = "auto"
    client = NotebookClient(
        notebook,
        manager,
        timeout=LONGEST_CELL,
        store_widget_state=False,
        extra_arguments=list(flags),
        shutdown_kernel="immediate",
        on_cell_execute=lambda cell, cell_index: started.append(cell),
        log=_SILENT,
    )
    client.widget_registry.clear()  # so what is sent to an `Output` widget stays under its cell
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    try:
        return _interruptibly(client, cwd=document.path.parent, **quiet, **launch)
    except CellExecutionError as error:
        key, cause = "error-cell", " ".join(f"{error.ename}: {error.evalue}".split())
    except CellTimeoutError:
        key, cause = "error-cell.slow", str(LONGEST_CELL)
    except DeadKernelError:
        key, cause = "error-cell.dead", ""
    cell = next(reversed(started), None)
    number = next((n for n, each in enumerate(notebook.cells, 1) if each is cell), 1)
    start = shown(cell.source.strip().partition("\n")[0] if cell else "")
    details = {"number": number, "start": start, "cause": cause[:_LONGEST_CAUSE]}
    raise NotebookError(key, **details).about(document.path)


def _interruptibly(client: NotebookClient, **launch: Any) -> Any:
    """In the main thread, nbclient would take Ctrl+C over and end in a traceback.

    If this process stops first, the kernel notices that its parent has gone, and stops too.
    """
    done: Future[Any] = Future()

    def execute() -> None:
        try:
            done.set_result(client.execute(cleanup_kc=True, **launch))
        except Exception as error:
            done.set_exception(error)

    Thread(target=execute, daemon=True).start()
    return done.result()
