"""The `pasoapaso` command."""

import codecs
import io
import os
import sys
from collections.abc import Sequence

from rulesengine.core import PasoError
from rulesengine.core.text import LEGIBLY
from widgets.command.arguments import language_of, parse
from widgets.command.errors import COMMAND_TEXT, CommandError


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    sys.stdout = sys.stdout or io.StringIO()  # it is None when closed
    _keep_accents()
    try:
        call = parse(arguments)
        call.run(call)
        sys.stdout.flush()
    except KeyboardInterrupt:
        print(COMMAND_TEXT.say(language_of(arguments), "interrupted"), file=sys.stderr)
        return 130
    except PasoError as error:
        return _fail(error, arguments)
    except OSError as error:
        # Python would try again, and complain again, as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        if not isinstance(error, BrokenPipeError):  # `pasoapaso narrate panic | head` is no error
            return _fail(CommandError("error-system", cause=str(error)), arguments)
    return 0


def _fail(error: PasoError, arguments: Sequence[str]) -> int:
    print(f"pasoapaso: {error.text(language_of(arguments))}", file=sys.stderr)
    return 2


def _keep_accents() -> None:
    """Write UTF-8 where the locale offers only ASCII, and never fail on a character."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            ascii_only = codecs.lookup(stream.encoding).name == "ascii"
            stream.reconfigure(encoding="utf-8" if ascii_only else None, errors=LEGIBLY)
