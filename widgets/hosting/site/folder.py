"""Putting a build in a folder, which may hold an earlier build and files that are not ours."""

import hashlib
import json
import os
import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from widgets.hosting.site.wording import SiteError

RECORD = ".pasoapaso-site.json"
"""The files that builds wrote here, with their digests. No other is ever replaced or removed."""

_OUR_KIND_OF_NAME = re.compile(r"\w[\w.-]*|(app|notebooks)(/[^./\\][^/\\]*)+")


def write_folder(folder: Path, files: Mapping[str, bytes]) -> None:
    """Files go in in the order given, and only once all of them have been written to the disk."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        earlier = _read_record(folder)
        now = {(name, _digest(content)) for name, content in files.items()}
        ours = earlier | now
        for name in files:
            _check_way_is_clear(folder, name, ours)
        with TemporaryDirectory(prefix=".pasoapaso-", dir=folder) as drafts:
            # Until the last step both builds are on record, so one cut short can be run again.
            steps = [(RECORD, _record(ours)), *files.items(), (RECORD, _record(now))]
            moves = [(Path(drafts, str(n)), folder / name) for n, (name, _) in enumerate(steps)]
            for (draft, _), (_, content) in zip(moves, steps, strict=True):
                draft.write_bytes(content)
            for draft, target in moves[:-1]:
                target.parent.mkdir(parents=True, exist_ok=True)
                draft.replace(target)
            for name in {name for name, _ in earlier} - files.keys():
                if _is_ours(folder, name, earlier):
                    (folder / name).unlink()
                    with suppress(OSError):  # it stops at a folder that holds anything
                        os.removedirs((folder / name).parent)
            moves[-1][0].replace(folder / RECORD)
    except OSError as error:
        cause = error.strerror or str(error)
        raise SiteError("error-site-folder", folder=str(folder), cause=cause) from None


def check_is_folder(folder: Path) -> None:
    if folder.exists() and not folder.is_dir():
        raise SiteError("error-not-folder", folder=str(folder))


def _check_way_is_clear(folder: Path, name: str, ours: set[tuple[str, str]]) -> None:
    path = folder / name
    for parent in path.parents[: name.count("/")]:
        if parent.is_symlink() or parent.is_file():
            raise SiteError("error-in-the-way", file=str(parent))
    if (path.exists() or path.is_symlink()) and not _is_ours(folder, name, ours):
        raise SiteError("error-in-the-way", file=str(path))


def _is_ours(folder: Path, name: str, ours: set[tuple[str, str]]) -> bool:
    path = folder / name
    return path.is_file() and not path.is_symlink() and (name, _digest(path.read_bytes())) in ours


def _digest(content: bytes) -> str:
    # Git on Windows changes the line ends of a published site, which is no edit.
    return hashlib.sha256(content.replace(b"\r\n", b"\n")).hexdigest()


def _record(files: set[tuple[str, str]]) -> bytes:
    return json.dumps(sorted(files), indent=1).encode()


def _read_record(folder: Path) -> set[tuple[str, str]]:
    try:
        listed = json.loads((folder / RECORD).read_bytes())
        return {(name, digest) for name, digest in listed if _OUR_KIND_OF_NAME.fullmatch(name)}
    except FileNotFoundError:
        return set()
    except (ValueError, TypeError):
        raise SiteError("error-in-the-way", file=str(folder / RECORD)) from None
