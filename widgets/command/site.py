"""The command that builds the static edition."""

import os
import shlex
import subprocess
import sys
from argparse import Namespace
from pathlib import Path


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
    python, join = (
        ("py", subprocess.list2cmdline) if sys.platform == "win32" else ("python3", shlex.join)
    )
    print(" ", join([python, "-m", "http.server", "--directory", str(folder)]))
