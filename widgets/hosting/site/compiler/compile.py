"""Runs in Pyodide. Swaps source for bytecode in the app, and in the standard modules it uses."""

import marshal
import sys
from collections.abc import Callable
from importlib import import_module  # noqa: TID251  (from the archive, in Pyodide)
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZipFile

_UNCHECKED = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)  # PEP 552: no source to compare


def compile_archive(path: str, is_wanted: Callable[[str], bool]) -> None:
    with ZipFile(path) as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    with ZipFile(path, "w") as archive:
        for name, content in files.items():
            if name.endswith(".py") and is_wanted(name):
                code = compile(content, name, "exec", dont_inherit=True)
                archive.writestr(name + "c", _UNCHECKED + marshal.dumps(code))
            else:
                archive.writestr(name, content)


def standard_files_in_use() -> set[str]:
    with ZipFile("app.zip") as archive:
        archive.extractall("app")
    sys.path.insert(0, str(Path("app").resolve()))
    from rulesengine.core.registry import REGISTRY
    from widgets.games import view_of

    for module in ("widgets.hosting.site.bridge", "widgets.screens.printouts", "tomlkit"):
        import_module(module)
    for game in REGISTRY:
        view_of(game)
    places = (getattr(module, "__file__", None) or "" for module in list(sys.modules.values()))
    return {place.partition(".zip/")[2] for place in places}


if __name__ == "__main__":
    compile_archive("app.zip", lambda name: True)
    compile_archive("python_stdlib.zip", standard_files_in_use().__contains__)
