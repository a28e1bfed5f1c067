"""Pyodide's files, from the user's npm registry the first time and from the cache afterwards."""

import base64
import hashlib
import io
import json
import os
import shutil
import subprocess
import tarfile
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from widgets.hosting.site.cache import recall, remember
from widgets.hosting.site.tools import run_quietly
from widgets.hosting.site.wording import SiteError

VERSION = "314.0.8"
INTEGRITY = (  # npm view pyodide@VERSION dist.integrity
    "sha512-74Wq1kXOC+CCEzAfxuRAO701nAcCMLjf8NrwvWpu8S41dVMXwXmLQ05dYB+F4e46AdnGo0oq7YHSVUpHsoarLQ=="
)

_ARCHIVE = f"pyodide-{VERSION}.tgz"
_PATIENCE = 900  # seconds


def integrity(content: bytes) -> str:
    """A hash as npm and browsers write it."""
    return "sha512-" + base64.b64encode(hashlib.sha512(content).digest()).decode()


def pyodide_files(announce: Callable[[str], None]) -> dict[str, bytes]:
    archive = recall(_ARCHIVE)
    if archive is None or integrity(archive) != INTEGRITY:
        archive = _download(announce)
        if integrity(archive) != INTEGRITY:
            raise SiteError("error-integrity", version=VERSION)
        remember(_ARCHIVE, archive, replacing="pyodide-*.tgz")
    with tarfile.open(fileobj=io.BytesIO(archive)) as package:
        return {
            member.name.removeprefix("package/"): file.read()
            for member in package
            if (file := package.extractfile(member))
        }


def _download(announce: Callable[[str], None]) -> bytes:
    npm = shutil.which("npm")
    if npm is None:
        raise SiteError("error-no-npm")
    announce("downloading")
    with TemporaryDirectory() as folder:
        try:
            # It runs where the user is, to find their .npmrc. The folder is not an argument,
            # since on Windows npm is a batch file, which would read an "&" in it as a command.
            done = run_quietly(
                [npm, "pack", f"pyodide@{VERSION}", "--json", "--ignore-scripts"],
                _PATIENCE,
                env=os.environ | {"npm_config_pack_destination": folder},
            )
        except subprocess.TimeoutExpired:
            raise SiteError("error-download", version=VERSION, cause="ETIMEDOUT") from None
        except OSError as error:
            raise SiteError("error-download", version=VERSION, cause=error.strerror) from None
        archive = Path(folder, _ARCHIVE)
        if done.returncode or not archive.exists():
            raise SiteError("error-download", version=VERSION, cause=_cause(done))
        return archive.read_bytes()


def _cause(done: subprocess.CompletedProcess[str]) -> str:
    try:
        said = str(json.loads(done.stdout)["error"]["summary"])
    except (ValueError, LookupError, TypeError):
        said = done.stderr
    return next(iter(said.strip().splitlines()), f"npm: {done.returncode}")[:200]
