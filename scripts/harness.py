"""Real servers and a real Chromium, for the browser tests, the benchmark and the screenshots."""

import json
import os
import re
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from random import SystemRandom
from typing import Any

import psutil
from playwright.sync_api import Browser, sync_playwright

ROOT = Path(__file__).resolve().parent.parent
PASOAPASO = (sys.executable, "-m", "widgets")
NO_CHROMIUM = (
    "Chromium was not found. Install it (on Debian: apt-get install chromium), "
    "or set PASOAPASO_CHROMIUM to its path."
)
# This blocks outside hosts for less than `page.route`, which holds up every request.
OFFLINE = ("--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--no-proxy-server")
_STARTUP_SECONDS = 90


def find_chromium() -> str | None:
    usual = ("chromium", "chromium-browser", "google-chrome")
    setting = os.environ.get("PASOAPASO_CHROMIUM")
    return next(filter(None, map(shutil.which, [setting] if setting else usual)), None)


@contextmanager
def chromium(*switches: str) -> Iterator[Browser]:
    path = find_chromium()
    if path is None:
        raise SystemExit(NO_CHROMIUM)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=switches)
        try:
            yield browser
        finally:
            browser.close()


def free_port() -> int:
    """Below those that the system hands out, or a browser's driver could take it meanwhile."""
    while True:
        port = SystemRandom().randrange(20_000, 32_000)
        with suppress(OSError), socket.create_server(("127.0.0.1", port)):
            return port


@dataclass(frozen=True)
class Running:
    address: str
    process: psutil.Process
    log: Path

    def kernels(self) -> dict[str, psutil.Process]:
        """The processes of its kernels, by the id in the name of their connection file."""
        found = {}
        for child in self.process.children(recursive=True):
            with suppress(psutil.Error):
                if match := re.search(r"kernel-([\w-]+)\.json", " ".join(child.cmdline())):
                    found[match[1]] = child
        return found

    def output(self) -> str:
        return self.log.read_text(encoding="utf-8", errors="replace")


@contextmanager
def server(command: Sequence[str | Path], **popen: Any) -> Iterator[str]:
    """Run a command that takes `--port` and `--no-browser`. Gives its address once it listens."""
    with running(command, **popen) as started:
        yield started.address


@contextmanager
def running(command: Sequence[str | Path], **popen: Any) -> Iterator[Running]:
    port = free_port()
    with (
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder,
        (log := Path(folder, "server.log")).open("wb") as output,
    ):
        arguments = [*command, f"--port={port}", "--no-browser"]
        process = subprocess.Popen(
            arguments, stdin=subprocess.DEVNULL, stdout=output, stderr=output, **popen
        )
        try:
            started = Running(f"http://127.0.0.1:{port}/", psutil.Process(process.pid), log)
            deadline = time.monotonic() + _STARTUP_SECONDS
            while not _listens(port):
                if process.poll() is not None or time.monotonic() > deadline:
                    raise RuntimeError(f"no server came up:\n{started.output()}")
                time.sleep(0.1)
            yield started
        finally:
            process.terminate()
            try:
                process.wait(30)
            except subprocess.TimeoutExpired:
                process.kill()


def _listens(port: int) -> bool:
    with suppress(OSError), socket.create_connection(("127.0.0.1", port), timeout=1):
        return True
    return False


def write_notebook(path: Path, *cells: str) -> None:
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    empty: dict[str, Any] = {
        "cell_type": "code",
        "execution_count": None,
        "metadata": {},
        "outputs": [],
    }
    notebook = {
        "cells": [{**empty, "id": f"cell-{n}", "source": code} for n, code in enumerate(cells)],
        "metadata": {"kernelspec": kernel},
        "nbformat": 4,
        "nbformat_minor": 5,
    }
    path.write_text(json.dumps(notebook), encoding="utf-8")
