"""The command, run as a user runs it."""

import json
import os
import socket
import subprocess
import sys
import tempfile
import time
import urllib.request
from contextlib import contextmanager, suppress
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PASOAPASO = (sys.executable, "-m", "widgets")


def run(*arguments, program=PASOAPASO, env=None):
    return subprocess.run(
        [*program, *map(str, arguments)],
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        env=os.environ | {"PYTHONIOENCODING": "utf-8"} | (env or {}),
        timeout=600,
    )


def output(*arguments, **how):
    done = run(*arguments, **how)
    assert done.returncode == 0, done.stderr
    return done.stdout


def report(*arguments):
    return json.loads(output(*arguments, "--json"))


def fetch(address):
    with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(address) as response:
        return response.read()


@contextmanager
def server(*arguments, **popen):
    """A command that takes `--port` and `--no-browser`. Gives its address once it listens."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = [*PASOAPASO, *map(str, arguments), "--port", str(port), "--no-browser"]
    with tempfile.TemporaryFile() as log:
        process = subprocess.Popen(
            command, stdin=subprocess.DEVNULL, stdout=log, stderr=log, **popen
        )
        try:
            deadline = time.monotonic() + 120
            while not _listens(port):
                if process.poll() is not None or time.monotonic() > deadline:
                    log.seek(0)
                    raise RuntimeError(f"no server came up:\n{log.read().decode(errors='replace')}")
                time.sleep(0.1)
            yield f"http://127.0.0.1:{port}/"
        finally:
            process.terminate()
            try:
                process.wait(30)
            except subprocess.TimeoutExpired:
                process.kill()
                process.wait()


def _listens(port):
    with suppress(OSError), socket.create_connection(("127.0.0.1", port), timeout=1):
        return True
    return False
