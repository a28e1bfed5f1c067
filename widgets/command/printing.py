"""Writing to a terminal or a pipe."""

import json
import shutil
import sys
import textwrap
from typing import Any

from rulesengine.core.box import Box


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
