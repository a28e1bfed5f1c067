"""New Python environments, made in seconds by uv, and a repository to install from."""

import json
import os
import subprocess
import sys

import pytest

from run import uv_environment
from scripts.harness import ROOT

PINS = ROOT / "binder" / "requirements.txt"


def call(*command, **options):
    done = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=600, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def uv(*arguments):
    return call(sys.executable, "-m", "uv", *arguments, env=uv_environment(sys.executable))


def pythons():
    """The finished releases of CPython on this machine: a path for each (3, minor)."""
    found = json.loads(uv("python", "list", "--only-installed", "--output-format=json"))
    return {
        (each["version_parts"]["major"], each["version_parts"]["minor"]): each["path"]
        for each in reversed(found)
        if each["implementation"] == "cpython" and each["version"].replace(".", "").isdigit()
    }


class Environment:
    def __init__(self, folder, version, *flags):
        python = pythons().get(version)
        if python is None:
            pytest.skip("Python {}.{} is not on PATH".format(*version))
        uv("venv", "--python", python, *flags, folder)
        self.folder = folder
        self.programs = folder / ("Scripts" if os.name == "nt" else "bin")

    def install(self, *arguments):
        uv("pip", "install", "--python", self.folder, *arguments)

    def variables(self, home):
        """As if it were active, for a user with no Jupyter settings."""
        path = os.pathsep.join([str(self.programs), os.environ["PATH"]])
        kept = {k: v for k, v in os.environ.items() if not k.startswith(("JUPYTER", "PYTHONPATH"))}
        folders = {f"JUPYTER_{kind}_DIR": str(home / kind.lower()) for kind in ("CONFIG", "DATA")}
        return kept | folders | {"PATH": path, "JUPYTER_TOKEN": "secret"}


def commit_a_copy(folder):
    """The checkout as it is now, committed or not, as a repository of its own."""
    git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.org", "-C", folder]
    call(*git, "init")
    call(*git, f"--work-tree={ROOT}", "add", "--all")
    call(*git, "commit", "--no-gpg-sign", "--no-verify", "--message=A copy")
    call(*git, "reset", "--hard")
    return folder
