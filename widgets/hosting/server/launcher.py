"""A visitor's kernel: ipykernel, less what the app never uses, since each visitor pays for it."""

import logging
import sys
from importlib import import_module

import babel.core
import babel.localedata

from rulesengine.core.text import LANGUAGES

_FLAGS = (
    "--HistoryManager.enabled=False",  # or every kernel would wait on the same database
    "--IPKernelApp.capture_fd_output=False",
)
# Each module does without the other if it is missing. Anything else may still import that one.
_OPTIONAL = {"asyncio": "ssl", "tornado.log": "curses", "ipykernel.debugger": "debugpy"}


def _import_without(module: str, optional: str) -> None:
    if optional not in sys.modules:
        sys.modules[optional] = None  # type: ignore[assignment]
        import_module(module)
        del sys.modules[optional]


def _load_languages() -> None:
    """Babel reads 2 MB about all the world's regions to load a language, and would keep them."""
    for lang in LANGUAGES:
        babel.localedata.load(lang)
    babel.core._global_data = None  # it reads them again if it needs them


def main() -> None:
    _load_languages()
    for module, optional in _OPTIONAL.items():
        _import_without(module, optional)
    # A screen's fault is for whoever runs the server, and not for the page.
    log = logging.getLogger("pasoapaso")
    log.addHandler(logging.StreamHandler(sys.stderr))
    log.propagate = False
    from ipykernel.kernelapp import IPKernelApp

    IPKernelApp.launch_instance([*sys.argv[1:], *_FLAGS])


if __name__ == "__main__":
    main()
