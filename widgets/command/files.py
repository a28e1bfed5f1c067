"""The commands that make a file: `components` and `print`."""

import sys
from argparse import Namespace

from rulesengine.core import Settings
from rulesengine.files.components import components_toml
from rulesengine.files.writing import write_atomically
from widgets.command.errors import COMMAND_TEXT, CommandError
from widgets.command.reports import options


def print_components(call: Namespace) -> None:
    _deliver(components_toml(call.box, call.lang), call)


def print_kit(call: Namespace) -> None:
    from widgets.screens.printouts import kit  # only this command needs it

    if call.output is None and sys.stdout.isatty():
        raise CommandError("error-no-output", game=call.box.name)
    settings = Settings.check(call.box, call.players, None, None, options(call))
    names = None if call.players is None else settings.names
    _deliver(kit(call.box, call.lang, settings.options, names), call)


def _deliver(text: str, call: Namespace) -> None:
    if call.output is not None:
        write_atomically(call.output, text)
        print(COMMAND_TEXT.say(call.lang, "written", file=call.output), file=sys.stderr)
        return
    if not sys.stdout.isatty() and hasattr(sys.stdout, "reconfigure"):
        sys.stdout.reconfigure(encoding="utf-8")  # it is on its way to a file that says so
    sys.stdout.write(text)
