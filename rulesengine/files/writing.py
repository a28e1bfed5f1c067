"""Writing a file whole or not at all."""

import errno
import os
import secrets
import shutil
from contextlib import suppress
from pathlib import Path

from rulesengine.core.errors import check_type
from rulesengine.files.fields import FileError
from rulesengine.files.formats import name_of, path_of


def write_atomically(path: str | os.PathLike[str], text: str) -> None:
    """If it fails, or the machine stops halfway, a file that was there is still as it was."""
    check_type(path, str | os.PathLike, "Path")
    try:
        target = path_of(path)
        if target.exists() and not target.is_file():  # a device or a pipe must not be replaced
            target.write_bytes(text.encode())
        elif target.exists() and not (os.access(target, os.W_OK) and target.stat().st_mode & 0o222):
            raise PermissionError(
                errno.EACCES, os.strerror(errno.EACCES)
            )  # replacing it would work
        else:
            replace_file(target.resolve(), text.encode())
    except (OSError, ValueError, RuntimeError) as error:
        key = "file-no-folder" if isinstance(error, FileNotFoundError) else "file-write"
        failure = FileError(key, cause=getattr(error, "strerror", str(error)))
        failure.file = name_of(path)
        raise failure from None


def replace_file(target: Path, content: bytes) -> None:
    draft = target.with_name(f".pasoapaso-{secrets.token_hex(6)}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        with suppress(OSError):
            shutil.copymode(target, draft)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
