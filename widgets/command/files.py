"""The commands that make files: `components`, `print` and `site`."""

import os
import shlex
import subprocess
import sys
from argparse import Namespace
from pathlib import Path

from rulesengine.core import Settings
from rulesengine.files.components import components_toml
from rulesengine.files.writing import write_atomically
from widgets.command.errors import CommandError
from widgets.command.reports import options


def print_components(call: Namespace) -> None:
    deliver(components_toml(call.box, call.lang), call)


def print_kit(call: Namespace) -> None:
    from widgets.screens.printouts import kit  # only this command needs it

    if call.output is None and sys.stdout.isatty():
        raise CommandError("error-no-output", game=call.box.name)
    settings = Settings.check(call.box, call.players, None, None, options(call))
    names = None if call.players is None else settings.names
    deliver(kit(call.box, call.lang, settings.options, names), call)


def deliver(text: str, call: Namespace) -> None:
    if call.output is not None:
        write_atomically(call.output, text)
        print(call.say("written", file=call.output), file=sys.stderr)
        return
    if not sys.stdout.isatty() and hasattr(sys.stdout, "reconfigure"):
        sys.stdout.reconfigure(encoding="utf-8")  # it is on its way to a file that says so
    sys.stdout.write(text)


def build_site(call: Namespace) -> None:
    from widgets.hosting.site.build import LOCAL_ADDRESS, site_files  # only this command needs them
    from widgets.hosting.site.folder import check_is_folder, write_folder
    from widgets.hosting.site.wording import SITE_TEXT, SiteError

    def announce(key: str) -> None:
        print(SITE_TEXT.say(call.lang, key), flush=True)

    if not call.operand.strip():
        raise SiteError("error-no-name")
    folder = Path(os.path.expanduser(call.operand))  # noqa: PTH111 (Path's fails on "~name")
    check_is_folder(folder)
    files = site_files(announce)
    write_folder(folder, files)
    megabytes = round(sum(map(len, files.values())) / 1e6, 1)
    print(SITE_TEXT.say(call.lang, "built", folder=str(folder), megabytes=megabytes))
    print(SITE_TEXT.say(call.lang, "built.try", address=LOCAL_ADDRESS))
    serve = ["-m", "http.server", "--directory", str(folder)]
    if sys.platform == "win32":
        print(" ", subprocess.list2cmdline(["py", *serve]))
    else:
        print(" ", shlex.join(["python3", *serve]))
