"""From a file as people save it to its fields: encodings, syntax, limits and the version."""

import json
import os
import re
import tomllib
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import accumulate
from pathlib import Path
from typing import Any, NamedTuple

from rulesengine.core.errors import PasoError, shown
from rulesengine.files.fields import Field, FileError, flaw

Source = str | os.PathLike[str] | bytes
"""A file's path, or its content."""

DEEPEST = 20  # levels of brackets; our own files have at most 10

_KINDS = re.compile(r"pasoapaso[-_](save|components|progress|guide)\b", re.IGNORECASE)
_STRINGS_AND_COMMENTS = re.compile(r'"(?:[^"\\\n]++|\\.)*+"?|#.*')
_NOT_BRACKETS = bytes(set(range(256)) - set(b"[]{}"))
_STEP = {bracket: 1 if bracket in b"[{" else -1 for bracket in b"[]{}"}
_LONG_DOTTED_KEY = re.compile(rf"^(?:[^.=,\n]*+\.){{{DEEPEST}}}", re.MULTILINE)
_TOML_PLACE = re.compile(r"at line (\d+), column (\d+)")


class Format(NamedTuple):
    name: str
    version: int
    largest: int  # bytes
    parse: Callable[[str], Any]

    @property
    def header(self) -> dict[str, Any]:
        return {"kind": f"pasoapaso-{self.name}", "format": self.version}

    @contextmanager
    def reading(self, source: Source) -> Iterator[Field]:
        """The file's top table. Errors that are raised while it is read get the file's name."""
        if not isinstance(source, str | os.PathLike | bytes):
            raise PasoError("error-type", value=shown(source), wanted="Path")
        try:
            yield self._checked(self._text(source))
        except FileError as error:
            error.file = "" if isinstance(source, bytes) else name_of(source)
            raise

    def check_size(self, size: int) -> None:
        if size > self.largest:
            raise FileError(flaw("file-size", megabytes=self.largest / 10**6))

    def _text(self, source: Source) -> str:
        content = source if isinstance(source, bytes) else _read(source, self.largest + 1)
        self.check_size(len(content))
        encoding = json.detect_encoding(content)
        try:
            return content.decode(encoding)
        except UnicodeDecodeError:  # what Windows calls "ANSI", or a file cut off within a letter
            return content.decode("cp1252" if encoding == "utf-8" else encoding, "replace")

    def _checked(self, text: str) -> Field:
        if not text.strip():
            raise FileError(flaw("file-empty"))
        kinds = [kind.lower() for kind in _KINDS.findall(text)]
        if self.name not in kinds:
            found = next(iter(kinds), "other")
            raise FileError(flaw("file-kind", wanted=self.name, found=found))
        bare = _STRINGS_AND_COMMENTS.sub("", text)
        brackets = bare.encode("ascii", "ignore").translate(None, _NOT_BRACKETS)
        too_deep = any(map(DEEPEST.__lt__, accumulate(map(_STEP.__getitem__, brackets))))
        if too_deep or _LONG_DOTTED_KEY.search(bare):
            raise FileError(flaw("file-depth", most=DEEPEST))
        try:
            top = Field(self.parse(text))
        except (ValueError, RecursionError):  # such as a number with thousands of digits
            raise FileError(flaw("file-unreadable")) from None
        fields = dict(top.pairs())
        if "kind" in fields:
            fields["kind"].word([self.header["kind"]])
        if "format" in fields and (version := fields["format"].number(1, 10**6)) > self.version:
            raise fields["format"].wrong("file-newer", version=version, known=self.version)
        return top


def parse_json(text: str) -> Any:
    try:
        return json.loads(text, object_pairs_hook=_table)
    except json.JSONDecodeError as error:
        rest = text[error.pos :].strip()
        cut_off = error.msg.startswith("Unterminated") or not ("\n" in rest or rest.endswith("}"))
        raise _syntax(cut_off, error.lineno, error.colno) from None


def _table(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """`json` would let a repeated key win in silence. A space keeps it, for `Field` to refuse."""
    table = dict(pairs)
    if len(table) < len(pairs):
        ((repeated, _),) = Counter(key for key, _ in pairs).most_common(1)
        table[repeated + " "] = None
    return table


def parse_toml(text: str) -> Any:
    # Word processors and phones curl quotation marks, and put in spaces that do not break.
    plain = text.translate(str.maketrans("\u201c\u201d\xa0", '"" '))
    lines = plain.splitlines()
    try:
        return tomllib.loads("\n".join(lines))
    except tomllib.TOMLDecodeError as error:
        place = _TOML_PLACE.search(str(error))
        if str(error).startswith(("Cannot overwrite", "Cannot declare", "Duplicate")):
            raise FileError(
                flaw("file-line-twice", line=int(place[1]) if place else len(lines))
            ) from None
        line, column = map(int, place.groups()) if place else (len(lines), len(lines[-1]))
        raise _syntax(place is None, line, column) from None


def _syntax(cut_off: bool, line: int, column: int) -> FileError:
    return FileError(flaw("file-cut-off" if cut_off else "file-syntax", line=line, column=column))


def name_of(path: str | os.PathLike[str]) -> str:
    """A path as an error names it, on one line."""
    return " ".join(str(path).split())[-200:]


def _read(path: str | os.PathLike[str], most: int) -> bytes:
    try:
        with Path(path).expanduser().open("rb") as file:
            return file.read(most)
    except FileNotFoundError:
        raise FileError(flaw("file-missing")) from None
    except (OSError, ValueError, RuntimeError) as error:
        raise FileError(flaw("file-read", cause=getattr(error, "strerror", str(error)))) from None
