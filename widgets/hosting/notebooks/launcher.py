"""A visitor's kernel: ipykernel, with no history, and with faults sent to the server's terminal."""

import logging
import sys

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
    IPKernelApp.launch_instance([*sys.argv[1:], *_FLAGS])
