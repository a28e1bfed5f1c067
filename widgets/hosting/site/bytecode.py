"""The two archives of Python, compiled here so that no visitor's browser has to.

Bytecode belongs to one version of Python, so Pyodide itself makes it, under Node.js.
"""

import hashlib
import io
import shutil
import subprocess
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from widgets.hosting.site.cache import recall, remember
from widgets.hosting.site.pyodide import VERSION
from widgets.hosting.site.sources import python_files

_COMPILER = Path(__file__).with_name("compiler")
_ARCHIVES = ("app.zip", "python_stdlib.zip")
_PATIENCE = 600  # seconds


def python_archives(
    pyodide: Mapping[str, bytes], announce: Callable[[str], None]
) -> dict[str, bytes]:
    sources = python_files()
    tools = {name: (_COMPILER / name).read_bytes() for name in ("run.mjs", "compile.py")}
    digest = hashlib.sha256(_zipped(sources | tools, ZIP_STORED)).hexdigest()[:16]
    cached = f"bytecode-{VERSION}-{digest}.zip"
    with suppress(BadZipFile):
        return _unzipped(recall(cached) or b"")
    announce("compiling")
    plain = {"app.zip": _zipped(sources), "python_stdlib.zip": pyodide["python_stdlib.zip"]}
    compiled = _compiled({**pyodide, **tools, **plain})
    if compiled is None:
        announce("uncompiled")
        return plain
    remember(cached, _zipped(compiled, ZIP_STORED), replacing="bytecode-*.zip")
    return compiled


def _compiled(files: Mapping[str, bytes]) -> dict[str, bytes] | None:
    node = shutil.which("node")
    if node is None:
        return None
    with TemporaryDirectory() as folder:
        for name, content in files.items():
            Path(folder, name).write_bytes(content)
        try:
            subprocess.run(
                [node, "run.mjs"],
                cwd=folder,
                stdin=subprocess.DEVNULL,
                capture_output=True,
                timeout=_PATIENCE,
                check=True,
            )
        except (OSError, subprocess.SubprocessError):
            return None
        return {name: _zipped(_unzipped(Path(folder, name).read_bytes())) for name in _ARCHIVES}


def _zipped(files: Mapping[str, bytes], compression: int = ZIP_DEFLATED) -> bytes:
    """With no dates, so that the same files always give the same bytes."""
    buffer = io.BytesIO()
    with ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            archive.writestr(ZipInfo(name), files[name], compression)
    return buffer.getvalue()


def _unzipped(content: bytes) -> dict[str, bytes]:
    with ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}
