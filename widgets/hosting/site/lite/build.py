"""Every file of the site's JupyterLite, by its path in that folder."""

import hashlib
import json
import os
from collections.abc import Callable, Mapping
from pathlib import Path
from posixpath import dirname
from tempfile import TemporaryDirectory
from typing import Any

from widgets.hosting.site.archives import unzipped, zipped
from widgets.hosting.site.lite.wheels import run_python, wheels
from widgets.hosting.site.sources import widget_files

_KERNEL = "@jupyterlite/pyodide-kernel-extension"
_ITS_OWN_WHEELS = ("ipykernel-", "piplite-", "pyodide_kernel-")
_LOCK = "python/pyodide-lock.json"
_UNWANTED = (".map", ".eot", ".ttf", "fa-brands-400.svg", "fa-regular-400.svg", "fa-solid-900.svg")


def lite_files(
    contents: Mapping[str, bytes],
    shared: Mapping[str, str],
    static: Mapping[str, bytes],
    announce: Callable[[str], None],
) -> dict[str, bytes]:
    """It loads Python and the app from the `static` edition's files, at their `shared` paths."""
    builder, kernel = wheels("builder", announce), wheels("kernel", announce)
    announce("building-lite")
    unpacked: dict[str, bytes] = {}
    for name, wheel in (builder | kernel).items():
        if name in builder or name.startswith("anywidget-"):  # for its extension
            unpacked |= unzipped(wheel)
    for path, content in unpacked.items():
        if (name := path.rpartition("/")[2]).startswith(_ITS_OWN_WHEELS) and name.endswith(".whl"):
            kernel[name] = content
    kernel["widgets-0.zip"] = zipped(widget_files())
    packages = [_package(name, content) for name, content in kernel.items()]
    packages.append(
        _package("pasoapaso-0", static["app.zip"]) | {"file_name": f"../../{shared['app.zip']}"}
    )
    lock = json.loads(static["pyodide-lock.json"])
    lock["packages"] = {each["name"]: each for each in packages}
    files = _built(unpacked, contents, _settings(shared, list(lock["packages"])))
    files |= {f"python/{name}": content for name, content in kernel.items()}
    files[_LOCK] = json.dumps(lock).encode()
    files["licences.txt"] = b"\n\n".join(
        name.encode() + b"\n\n" + text
        for name, text in unpacked.items()
        if ".dist-info/" in name and "LICEN" in name.upper()
    )
    return files


def _package(file: str, content: bytes) -> dict[str, Any]:
    name, version = file.removesuffix(".zip").split("-")[:2]
    return {
        "name": name.replace("_", "-").lower(),
        "version": version,
        "file_name": file,
        "sha256": hashlib.sha256(content).hexdigest(),
        "package_type": "package",
        "install_dir": "site",
        "depends": [],
        "imports": [],
    }


def _settings(shared: Mapping[str, str], packages: list[str]) -> dict[str, Any]:
    runtime = f"../{dirname(shared['pyodide.asm.wasm'])}/"
    kernel = {
        "pyodideUrl": f"./{runtime}pyodide.mjs",
        "disablePyPIFallback": True,
        "loadPyodideOptions": {
            "stdLibURL": f"../{shared['python_stdlib.zip']}",
            "lockFileURL": _LOCK,
            "packages": packages,
        },
    }
    data = {
        "appName": "Paso a paso",
        "showLoadingIndicator": True,
        "exposeAppInBrowser": True,
        "litePluginSettings": {f"{_KERNEL}:kernel": kernel},
    }
    return {"jupyter-lite-schema-version": 0, "jupyter-config-data": data}


def _built(
    unpacked: Mapping[str, bytes], contents: Mapping[str, bytes], settings: object
) -> dict[str, bytes]:
    """By JupyterLite's own command, run from its wheels, so that nothing has to be installed."""
    with TemporaryDirectory() as name:
        tools, lite, output = (Path(name, each) for each in ("tools", "lite", "output"))
        # The kernel's add-ons would only fetch what is given to it here.
        _write(tools, {path: each for path, each in unpacked.items() if not _is_add_on(path)})
        _write(lite / "files", contents)
        _write(lite, {"jupyter-lite.json": json.dumps(settings).encode()})
        found = tools.glob("*.data/data/share/jupyter/labextensions/**/package.json")
        build = {
            "apps": ["lab"],
            "federated_extensions": sorted(str(path.parent) for path in found),
            "ignore_sys_prefix": True,
            "no_sourcemaps": True,
            "no_unused_shared_packages": True,
            "output_dir": str(output),
        }
        _write(lite, {"jupyter_lite_config.json": json.dumps({"LiteBuildConfig": build}).encode()})
        env = os.environ | {"PYTHONPATH": str(tools), "PYTHONUTF8": "1"}
        run_python("error-lite", "jupyterlite_core", "build", cwd=lite, env=env)
        return {
            name: path.read_bytes()
            for path in sorted(output.rglob("*"))
            for name in [path.relative_to(output).as_posix()]
            if path.is_file() and (name.startswith("files/") or not name.endswith(_UNWANTED))
        }


def _is_add_on(path: str) -> bool:
    return path.startswith("jupyterlite_pyodide_kernel") and path.endswith("entry_points.txt")


def _write(folder: Path, files: Mapping[str, bytes]) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
