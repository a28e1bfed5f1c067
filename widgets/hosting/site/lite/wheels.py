"""The pinned wheels, from the user's package index the first time and from the cache afterwards."""

import hashlib
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from zipfile import ZIP_STORED, BadZipFile

from widgets.hosting.site.archives import unzipped, zipped
from widgets.hosting.site.cache import recall, remember
from widgets.hosting.site.tools import run_quietly
from widgets.hosting.site.wording import SiteError

# With no dependencies, since pip would choose them for this machine and not for a browser.
_PURE_PYTHON = ("--no-deps", "--only-binary=:all:", "--platform=any", "--python-version=3.14")
_PATIENCE = 900  # seconds


def wheels(group: str, announce: Callable[[str], None]) -> dict[str, bytes]:
    """Those of builder.txt or kernel.txt, by the names of their files."""
    pins = Path(__file__).with_name(f"{group}.txt")
    cached = f"{group}-{hashlib.sha256(pins.read_bytes()).hexdigest()[:16]}.zip"
    with suppress(BadZipFile):
        return unzipped(recall(cached) or b"")
    announce(f"downloading.{group}")
    with TemporaryDirectory() as folder:
        run_python("error-pip", "pip", "download", *_PURE_PYTHON, "-r", str(pins), "-d", folder)
        found = {path.name: path.read_bytes() for path in sorted(Path(folder).iterdir())}
    remember(cached, zipped(found, ZIP_STORED), replacing=f"{group}-*.zip")
    return found


def run_python(error: str, *module: str, **popen: Any) -> None:
    """If it fails, that error has the last line that it wrote."""
    try:
        done = run_quietly([sys.executable, "-P", "-m", *module], _PATIENCE, **popen)
    except subprocess.TimeoutExpired:
        raise SiteError(error, cause="ETIMEDOUT") from None
    if done.returncode:
        said = (line for line in reversed(done.stderr.splitlines()) if line[:1] not in ("", "["))
        raise SiteError(error, cause=next(said, str(done.returncode))[:200])
