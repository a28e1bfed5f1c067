"""The `pasoapaso` command."""

import codecs
import io
import os
import sys
from collections.abc import Sequence

from rulesengine import PasoError
from widgets.command.arguments import language_of, parse


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    _keep_accents()
    try:
        call = parse(arguments)
        call.run(call)
        sys.stdout.flush()
    except PasoError as error:
        print(f"pasoapaso: {error.text(language_of(arguments))}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # as in `pasoapaso narrate panic | head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return 0


def _keep_accents() -> None:
    """Write UTF-8 where the locale offers only ASCII, and never fail on a character."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            ascii_only = codecs.lookup(stream.encoding).name == "ascii"
            stream.reconfigure(encoding="utf-8" if ascii_only else None, errors="backslashreplace")
