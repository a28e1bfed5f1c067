"""A visitor's kernel: ipykernel, less what only a person who writes code would use."""

import logging
import sys

_FLAGS = (
    "--HistoryManager.enabled=False",  # or every kernel would wait on the same database
    "--IPKernelApp.capture_fd_output=False",
)


def main() -> None:
    sys.modules["debugpy"] = None  # type: ignore[assignment]  # so importing it fails, at no cost
    # A screen's fault is for whoever runs the server, and not for the page.
    log = logging.getLogger("pasoapaso")
    log.addHandler(logging.StreamHandler(sys.stderr))
    log.propagate = False
    from ipykernel.kernelapp import IPKernelApp

    IPKernelApp.launch_instance([*sys.argv[1:], *_FLAGS])


if __name__ == "__main__":
    main()
