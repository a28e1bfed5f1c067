"""From a file as people save it to its fields: encodings, syntax, limits and the version."""

import json
import os
import re
import tomllib
from codecs import BOM_UTF8, BOM_UTF16_BE, BOM_UTF16_LE
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from math import inf
from pathlib import Path
from typing import Any, NamedTuple

from rulesengine.core.errors import check_type
from rulesengine.files.fields import Field, FileError

Source = str | os.PathLike[str] | bytes
"""A file's path, or its content."""

Migration = Callable[[dict[str, Any]], dict[str, Any]]
"""Takes a file's top table, with all keys in lower case, and gives that of the next format."""

DEEPEST = 20  # levels of brackets; our own files have at most 10

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "utf_32_le", "utf_32_be"]
_ENCODINGS += ["cp1252", "latin_1"]
_KINDS = re.compile(rb"pasoapaso[-_]([a-z]+)", re.IGNORECASE)
_STRINGS_AND_COMMENTS = re.compile(r'"(?:[^"\\\n]++|\\.)*+"?|#.*')
_NOT_STRUCTURE = bytes(set(range(256)) - set(b'[]{}"#\n'))
_ESCAPES, _ONE_KIND_OF_BRACKET = re.compile(rb"\\."), bytes.maketrans(b"{}", b"[]")
_LONG_DOTTED_KEY = re.compile(rf"^(?:[^.=,\n]*+\.){{{DEEPEST}}}", re.MULTILINE)
_TOML_PLACE = re.compile(r"at line (\d+), column (\d+)")


class Format(NamedTuple):
    """A kind of file. Its first migration turns format 1 into 2, the next 2 into 3, and so on."""

    name: str
    largest: int  # bytes
    parse: Callable[[str], Any]
    migrations: Sequence[Migration] = ()
    migrated_levels: int = DEEPEST  # how deep they read; folding every key of a long save is slow
    needs_header: bool = True  # not for one that people write from nothing

    @property
    def version(self) -> int:
        return len(self.migrations) + 1

    @property
    def header(self) -> dict[str, Any]:
        return {"kind": f"pasoapaso-{self.name}", "format": self.version}

    @contextmanager
    def reading(self, source: Source) -> Iterator[Field]:
        """The file's top table, in the latest format. Errors raised inside get the file's name."""
        check_type(source, str | os.PathLike | bytes, "Path")
        try:
            content = source if isinstance(source, bytes) else read_bytes(source, self.largest + 1)
            self.check_size(len(content))
            yield self._migrated(self._parsed(content))
        except FileError as error:
            error.file = "" if isinstance(source, bytes) else name_of(source)
            raise

    def check_size(self, size: int) -> None:
        if size > self.largest:
            raise FileError("file-size", megabytes=self.largest / 10**6)

    def text_of(self, content: bytes) -> str:
        from charset_normalizer import from_bytes  # the app's start should not wait for it

        # JSON is judged by its header alone: a player's name may look like a decoding error.
        steps, size = (1, 48) if self.parse is parse_json else (5, 512)
        found = from_bytes(content, steps, size, inf, _ENCODINGS, preemptive_behaviour=False)
        return str(found.best()).removeprefix(BOM_UTF8.decode("latin_1"))

    def _parsed(self, content: bytes) -> Field:
        narrow = content.replace(b"\0", b"")  # its ASCII reads alike in every encoding
        if narrow.rstrip() in (b"", BOM_UTF8, BOM_UTF16_LE, BOM_UTF16_BE):
            raise FileError("file-empty")
        kinds = (match[1].decode().lower() for match in _KINDS.finditer(narrow))
        found = next(kinds, "other" if self.needs_header else self.name)
        if found != self.name and self.name not in kinds:
            raise FileError("file-kind", wanted=self.name, found=found)
        text = self.text_of(content)
        is_garbled = "\0" in text or (_KINDS.search(narrow) and not _KINDS.search(text.encode()))
        if is_garbled:  # UTF-16 or 32, cut within a letter
            raise _syntax(True, narrow.count(b"\n") + 1, 1)
        if _too_deep(text):
            raise FileError("file-depth", most=DEEPEST)
        try:
            return Field(self.parse(text))
        except (ValueError, RecursionError):  # such as a number with thousands of digits
            raise FileError("file-unreadable") from None

    def _migrated(self, top: Field) -> Field:
        fields = dict(top.pairs())
        if "kind" in fields:
            fields["kind"].word([self.header["kind"]])
        unmarked = self.version if self.needs_header else 1
        version = fields["format"].number(1, 10**6) if "format" in fields else unmarked
        if version > self.version:
            raise fields["format"].wrong("file-newer", version=version, known=self.version)
        for number, migrate in enumerate(self.migrations[version - 1 :], version + 1):
            try:
                top = Field(migrate(_in_lower_case(top, self.migrated_levels)) | {"format": number})
            except (LookupError, TypeError, ValueError, AttributeError):
                raise FileError("file-old-damaged", version=version) from None
        return top


def _in_lower_case(field: Field, levels: int) -> Any:
    if levels and isinstance(field.value, dict):
        return {key: _in_lower_case(each, levels - 1) for key, each in field.pairs()}
    if levels and isinstance(field.value, list):
        return [_in_lower_case(each, levels - 1) for each in field.items(most=len(field.value))]
    return field.value


def _too_deep(text: str) -> bool:
    """Whether too many brackets are nested or left open, outside strings and comments."""
    marks = _ESCAPES.sub(b"", text.encode()).translate(_ONE_KIND_OF_BRACKET, _NOT_STRUCTURE)
    brackets = _STRINGS_AND_COMMENTS.sub("", marks.replace(b'""', b"").decode()).replace("\n", "")
    for _ in range(DEEPEST):
        brackets = brackets.replace("[]", "")
    return "[]" in brackets or brackets.count("[") > DEEPEST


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
    # Word processors and phones put in spaces that do not break, and curl quotation marks.
    text = "\n".join(text.replace("\xa0", " ").splitlines())
    plain = text.translate(str.maketrans("\u201c\u201d", '""'))
    if _LONG_DOTTED_KEY.search(_STRINGS_AND_COMMENTS.sub("", plain)):
        raise FileError("file-depth", most=DEEPEST)
    with suppress(tomllib.TOMLDecodeError):  # inside a person's own words, the curls are meant
        return tomllib.loads(text)
    lines = plain.splitlines()
    try:
        return tomllib.loads("\n".join(lines))
    except tomllib.TOMLDecodeError as error:
        place = _TOML_PLACE.search(str(error))
        if str(error).startswith(("Cannot overwrite", "Cannot declare", "Duplicate")):
            line = int(place[1]) if place else len(lines)
            raise FileError("file-line-twice", line=line) from None
        line, column = map(int, place.groups()) if place else (len(lines), len(lines[-1]))
        raise _syntax(place is None, line, column) from None


def _syntax(cut_off: bool, line: int, column: int) -> FileError:
    return FileError("file-cut-off" if cut_off else "file-syntax", line=line, column=column)


def path_of(typed: str | os.PathLike[str]) -> Path:
    return Path(os.path.expanduser(typed))  # noqa: PTH111 (Path's fails on "~name")


def name_of(path: str | os.PathLike[str]) -> str:
    """A path as an error names it, on one line."""
    return " ".join(str(path).split())[-200:]


def read_bytes(path: str | os.PathLike[str], most: int) -> bytes:
    try:
        with path_of(path).open("rb") as file:
            return file.read(most)
    except FileNotFoundError:
        raise FileError("file-missing") from None
    except (OSError, ValueError) as error:
        raise FileError("file-read", cause=getattr(error, "strerror", str(error))) from None
