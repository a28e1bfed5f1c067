"""Writing to a terminal or a pipe."""

import json
import shutil
import sys
import textwrap
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from rulesengine.core import Box

_BAR = "{desc} {percentage:3.0f}% |{bar}| {n}/{total}, {remaining}"


def print_wrapped(text: str, indent: str) -> None:
    """Wrapped for a terminal. Piped, each stays on one line, for grep."""
    if not sys.stdout.isatty():
        print(indent + text)
        return
    width = min(100, shutil.get_terminal_size().columns)
    print(textwrap.fill(text, width, initial_indent=indent, subsequent_indent=" " * len(indent)))


def print_json(data: object) -> None:
    # JSON is read as UTF-8, so in any other encoding it must keep to ASCII.
    print(json.dumps(data, indent=2, ensure_ascii=sys.stdout.encoding not in ("utf-8", "UTF-8")))


def heading(box: Box[Any], lang: str, section: str) -> str:
    name, number = box.text.say(lang, f"phase-{section}"), box.phase_number(section)
    return f"{number}. {name}" if number else name


@contextmanager
def progress_bar(total: int, label: str) -> Iterator[Callable[[int], None] | None]:
    """On a terminal only. It appears with the first news, and is wiped at the end."""
    if not sys.stderr.isatty():
        yield None
        return
    from tqdm import tqdm

    bar = None

    def show(done: int) -> None:
        nonlocal bar
        if bar is None:
            bar = tqdm(desc=label, total=total, leave=False, bar_format=_BAR)
        bar.update(done - bar.n)

    try:
        yield show
    finally:
        if bar is not None:
            bar.close()
