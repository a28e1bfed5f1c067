"""The commands that make files: `components`, `print` and `site`."""

import shlex
import subprocess
import sys
from argparse import Namespace

from rulesengine.core import Settings
from rulesengine.files.components import components_toml
from rulesengine.files.formats import path_of
from rulesengine.files.writing import write_atomically
from widgets.command.errors import CommandError
from widgets.command.reports import options


def print_components(call: Namespace) -> None:
    deliver(components_toml(call.box, call.lang), call)


def print_kit(call: Namespace) -> None:
    from widgets.screens.printouts import kit  # only this command needs it

    if call.output is None and sys.stdout.isatty():
        raise CommandError("error-no-output", command=f"print {call.box.name}", name=call.box.name)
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
    from widgets.hosting.site.build import LITE, LOCAL_ADDRESS, site_files
    from widgets.hosting.site.folder import check_is_folder, write_folder
    from widgets.hosting.site.lite.contents import contents
    from widgets.hosting.site.wording import SITE_TEXT, SiteError

    def announce(key: str) -> None:
        print(SITE_TEXT.say(call.lang, key), flush=True)

    if not call.operand.strip():
        raise SiteError("error-no-name")
    folder, own = path_of(call.operand), path_of(call.notebooks) if call.notebooks else None
    check_is_folder(folder)
    notebooks = None if call.notebooks is None else contents(own)
    files = site_files(announce, notebooks, book=call.notebooks == "")
    write_folder(folder, files)
    megabytes = round(sum(map(len, files.values())) / 1e6, 1)
    print(SITE_TEXT.say(call.lang, "built", folder=str(folder), megabytes=megabytes))
    if own and notebooks:
        print(SITE_TEXT.say(call.lang, "built.public", folder=str(own), count=len(notebooks)))
    address = f"{LOCAL_ADDRESS}{LITE}/" if notebooks else LOCAL_ADDRESS
    print(SITE_TEXT.say(call.lang, "built.try", address=address))
    serve = ["-m", "http.server", "--directory", str(folder)]
    if sys.platform == "win32":
        print(" ", subprocess.list2cmdline(["py", *serve]))
    else:
        print(" ", shlex.join(["python3", *serve]))
