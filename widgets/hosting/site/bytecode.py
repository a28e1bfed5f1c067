"""The two archives of Python, compiled here so that no visitor's browser has to.

Bytecode belongs to one version of Python, so Pyodide itself makes it, under Node.js.
"""

import hashlib
import shutil
import subprocess
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_STORED, BadZipFile

from widgets.hosting.site.archives import unzipped, zipped
from widgets.hosting.site.cache import recall, remember
from widgets.hosting.site.pyodide import VERSION
from widgets.hosting.site.sources import python_files
from widgets.hosting.site.tools import run_quietly

_COMPILER = Path(__file__).with_name("compiler")
_ARCHIVES = ("app.zip", "python_stdlib.zip")
_PATIENCE = 600  # seconds


def python_archives(
    pyodide: Mapping[str, bytes], announce: Callable[[str], None]
) -> dict[str, bytes]:
    sources = python_files()
    tools = {name: (_COMPILER / name).read_bytes() for name in ("run.mjs", "compile.py")}
    digest = hashlib.sha256(zipped(sources | tools, ZIP_STORED)).hexdigest()[:16]
    cached = f"bytecode-{VERSION}-{digest}.zip"
    with suppress(BadZipFile):
        return unzipped(recall(cached) or b"")
    announce("compiling")
    plain = {"app.zip": zipped(sources), "python_stdlib.zip": pyodide["python_stdlib.zip"]}
    compiled = _compiled({**pyodide, **tools, **plain})
    if compiled is None:
        announce("uncompiled")
        return plain
    remember(cached, zipped(compiled, ZIP_STORED), replacing="bytecode-*.zip")
    return compiled


def _compiled(files: Mapping[str, bytes]) -> dict[str, bytes] | None:
    node = shutil.which("node")
    if node is None:
        return None
    with TemporaryDirectory() as folder:
        for name, content in files.items():
            Path(folder, name).write_bytes(content)
        try:
            run_quietly([node, "run.mjs"], _PATIENCE, cwd=folder, check=True)
        except (OSError, subprocess.SubprocessError):
            return None
        return {name: zipped(unzipped(Path(folder, name).read_bytes())) for name in _ARCHIVES}
