"""A visitor's kernel: ipykernel, with no history, and with faults sent to the server's terminal."""

import gc
import logging
import sys
from typing import Any

from ipykernel.kernelapp import IPKernelApp

_FLAGS = (
    "--HistoryManager.enabled=False",  # or every kernel would wait on the same database
    "--IPKernelApp.capture_fd_output=False",
)

if __name__ == "__main__":
    log = logging.getLogger("pasoapaso")
    log.addHandler(logging.StreamHandler(sys.stderr))
    log.propagate = False
    sys.path.append("")  # modules beside the notebook; last, so that none of them hides one of ours
    app: Any = IPKernelApp.instance()
    app.initialize([*sys.argv[1:], *_FLAGS])
    # What the cells load stays. A class's kernels would all search it for garbage at one step.
    app.shell.events.register("post_run_cell", lambda result: gc.freeze())
    app.start()
