"""What one build leaves in the user's cache folder for the next."""

import os
from contextlib import suppress
from pathlib import Path

from platformdirs import user_cache_path

from rulesengine.files.writing import replace_file


def cache_folder() -> Path:
    return Path(os.environ.get("PASOAPASO_CACHE") or user_cache_path("pasoapaso", appauthor=False))


def recall(name: str) -> bytes | None:
    try:
        return (cache_folder() / name).read_bytes()
    except OSError:
        return None


def remember(name: str, content: bytes, replacing: str) -> None:
    """Older files that match `replacing` go. A cache that cannot be written only costs time."""
    folder = cache_folder()
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        replace_file(folder / name, content)
        for old in folder.glob(replacing):
            if old.name != name:
                old.unlink()
