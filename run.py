"""Set up .venv from the pinned versions, then open the app or run the tests.

python3 run.py [ARGUMENTS]        the arguments go to `pasoapaso`
python3 run.py test               the quick tests
python3 run.py test --slow        the rest
python3 run.py test ARGUMENTS     the arguments go to pytest
"""

import ast
import hashlib
import os
import re
import signal
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
# By file, since a notebook's cells run in order; unsorted, so that the slow browser goes first.
IN_PARALLEL = ["--numprocesses=2", "--dist=loadfile", "--no-loadscope-reorder"]
SUITES = {"": [*IN_PARALLEL, "-m", "not slow"], "--slow": [*IN_PARALLEL, "-m", "slow"]}


def install(pins: Path) -> None:
    """Install the pins and the project, unless that was done already for these very files."""
    sources = (pins, ROOT / "binder" / "requirements.txt", ROOT / "pyproject.toml")
    digest = hashlib.sha256(b"".join([os.fsencode(ROOT), *map(Path.read_bytes, sources)]))
    stamp = VENV / f"installed-{digest.hexdigest()[:16]}"
    if stamp.exists() and PYTHON.exists():
        return
    print("Instalando en .venv... / Installing into .venv...", file=sys.stderr, flush=True)
    venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    uv = [str(PYTHON), "-m", "uv", "pip", "install", "--quiet", "--python", str(PYTHON)]
    if sys.dont_write_bytecode:  # uv leaves it to the first import, which would then be every one
        uv.append("--compile-bytecode")
    wanted = ["-r", str(pins), "-e", str(ROOT)]
    try:  # uv is many times faster, but it does not run everywhere or know all of pip's settings
        subprocess.run([*pip, "--only-binary=uv", uv_pin()], check=True, capture_output=True)
        subprocess.run([*uv, *wanted], check=True, capture_output=True, env=uv_environment(PYTHON))
    except subprocess.CalledProcessError:
        subprocess.run([*pip, *wanted], check=True, stdout=sys.stderr)
    stamp.touch()


def uv_pin() -> str:
    pins = (ROOT / "tests" / "requirements.txt").read_text(encoding="utf-8").split()
    return next(pin for pin in pins if pin.startswith("uv=="))


def uv_environment(python: "str | Path") -> "dict[str, str]":
    """The variables that give uv the index, certificates and proxy that this Python's pip uses."""
    listed = subprocess.run(
        [str(python), "-m", "pip", "config", "list"], capture_output=True, text=True
    ).stdout
    env = {**os.environ, "UV_PYTHON_DOWNLOADS": "never"}
    names = {"index-url": "UV_DEFAULT_INDEX", "cert": "SSL_CERT_FILE", "proxy": "HTTPS_PROXY"}
    for section in ("global", "install", ":env:"):  # the last one wins
        for key, value in re.findall(rf"^{section}\.([\w-]+)=(.*)$", listed, re.MULTILINE):
            if key in names:
                env[names[key]] = ast.literal_eval(value)
    return env


def main(arguments: "list[str]") -> int:
    if sys.version_info < (3, 11):  # noqa: UP036  (this file is run by whatever Python is there)
        sys.exit("Hace falta Python 3.11 o posterior. / Python 3.11 or newer is needed.")
    testing = arguments[:1] == ["test"]
    try:
        install(ROOT / ("tests" if testing else "binder") / "requirements.txt")
    except KeyboardInterrupt:
        print("Detenido. / Stopped.", file=sys.stderr)
        return 130
    except (subprocess.CalledProcessError, OSError) as error:
        sys.exit(f"No se pudo instalar. / The install failed. {error}")
    chosen = SUITES.get(" ".join(arguments[1:]), arguments[1:])
    module = ["pytest", *chosen] if testing else ["pasoapaso", *arguments]
    command = [str(PYTHON), "-P", "-m", *module]
    if testing:
        os.chdir(ROOT)
    if os.name != "nt":
        os.execv(PYTHON, command)  # so that Ctrl+C and `kill` reach the app itself
    signal.signal(signal.SIGINT, lambda *_: None)  # Windows tells the app too, which then stops
    return subprocess.call(command)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
