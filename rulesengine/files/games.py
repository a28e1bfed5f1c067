"""Someone's own game, from the Python file that defines it."""

import sys
import traceback
from importlib.machinery import SourceFileLoader
from importlib.util import module_from_spec, spec_from_file_location
from os import PathLike
from pathlib import Path
from typing import Any

from rulesengine.core import REGISTRY, Box, PasoError
from rulesengine.files.fields import FileError
from rulesengine.files.formats import name_of, path_of, read_bytes


def load_game(path: str | PathLike[str]) -> Box[Any]:
    """It runs the file, as an import would. Of several games in it, the last is taken."""
    file = path_of(path).resolve()
    try:
        read_bytes(file, 1)
        found = [each for each in _run(file).values() if isinstance(each, Box)]
        if not (own := [box for box in found if REGISTRY.get(box.name) is not box]):
            raise FileError("game-none")
    except FileError as error:
        error.file = error.file or name_of(path)
        raise
    return own[-1]


def _run(file: Path) -> dict[str, Any]:
    if file.suffix.lower() != ".py":
        raise FileError("game-not-python")
    loaded = sys.modules.get(file.stem)
    is_another = loaded and getattr(loaded, "__file__", None) != str(file)
    loader = SourceFileLoader(f"{file.stem}_game" if is_another else file.stem, str(file))
    spec = spec_from_file_location(loader.name, file, loader=loader)
    assert spec
    # Dataclasses and pickle look for the module by its name, and so does a worker.
    module = sys.modules[spec.name] = module_from_spec(spec)
    if str(file.parent) not in sys.path:
        sys.path.append(str(file.parent))
    try:
        loader.exec_module(module)
    except PasoError:
        raise
    except Exception as error:
        frames = traceback.extract_tb(error.__traceback__)
        lines = [each.lineno for each in frames if each.filename == str(file)]
        line = lines[-1] if lines else getattr(error, "lineno", None) or 1
        cause = " ".join(f"{type(error).__name__}: {error}".split())
        raise FileError("game-failed", line=str(line), cause=cause) from None
    return vars(module)
