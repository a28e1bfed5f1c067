"""`pasoapaso site`: what it builds, what it says when it cannot, and what it leaves alone."""

import errno
import json
import os
import re
import tarfile
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from zipfile import ZipFile

import pytest

from scripts.harness import ROOT
from widgets.command import main
from widgets.hosting.site import bytecode, pyodide
from widgets.hosting.site.folder import RECORD, write_folder
from widgets.hosting.site.sources import LIBRARIES, python_files
from widgets.hosting.site.wording import SiteError
from widgets.ui import assets

OLD = {"app/view-1.js": b"old\n", "app/same-1.js": b"same\n", "index.html": b"old\npage"}
NEW = {"app/view-2.js": b"new\n", "app/same-1.js": b"same\n", "index.html": b"new\npage"}


@pytest.fixture
def build(npm, tmp_path_factory, monkeypatch):
    """Builds a site. All tests share one cache, even in other processes, so only one waits."""
    run = tmp_path_factory.getbasetemp()
    cache = (run.parent if "PYTEST_XDIST_WORKER" in os.environ else run) / "site-cache"
    monkeypatch.setenv("PASOAPASO_CACHE", str(cache))

    def build(folder, *flags):
        assert main(["site", str(folder), *map(str, flags)]) == 0
        return folder

    return build


class PlainHost(SimpleHTTPRequestHandler):
    """It knows no newer type of file, such as .wasm or .mjs."""

    def guess_type(self, path):
        types = {".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml"}
        return types.get(Path(path).suffix, "application/octet-stream")

    def log_request(self, code, size=None):
        self.server.log.append((self.path, code))

    def log_message(self, *details):
        pass


class UsualHost(PlainHost):
    guess_type = SimpleHTTPRequestHandler.guess_type


@contextmanager
def hosting(folder, port=0, kind=PlainHost):
    handler = partial(kind, directory=folder)
    with ThreadingHTTPServer(("127.0.0.1", port), handler) as host:
        host.log, host.address = [], f"http://127.0.0.1:{host.server_port}/"
        threading.Thread(target=host.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield host
        finally:
            host.shutdown()


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def part(folder, pattern):
    (path,) = folder.glob(f"app/**/{pattern}")
    return path


@pytest.fixture
def refusal(capsys):
    def refusal(folder, lang="en"):
        assert main(["site", str(folder), "--lang", lang]) == 2
        (line,) = capsys.readouterr().err.splitlines()
        return line

    return refusal


@pytest.mark.slow
def test_a_site_is_small_and_has_the_apps_own_code_and_the_licences(build, tmp_path, capsys):
    site = build(tmp_path / "mi sitio" / "año & día")
    size = sum(map(len, contents(site).values()))
    assert size < 20_000_000
    assert f"{site} ({size / 1e6:.1f} MB)" in capsys.readouterr().out
    assert part(site, "view-*.js").read_bytes() == assets.script().encode()
    page = (site / "index.html").read_text(encoding="utf-8")
    assert assets.style_sheet() in page
    assert not re.findall(r'(?:src|href)="(?!data:)(?:/|\w+:)', page)
    app = ZipFile(part(site, "app-*.zip"))
    for path in (ROOT / "rulesengine").rglob("*.*"):
        name = path.relative_to(ROOT).as_posix()
        if path.suffix == ".py":
            assert name + "c" in app.namelist()
        elif path.suffix not in (".pyc", ".typed"):
            assert app.read(name) == path.read_bytes()
    locales = {Path(name).stem for name in app.namelist() if "locale-data" in name}
    assert locales == {"root", "en", "es"}
    assert "dataclasses.pyc" in ZipFile(part(site, "python_stdlib-*.zip")).namelist()
    licences = (site / "licences.txt").read_text(encoding="utf-8")
    for name in ("Pyodide", "Python,", "Emscripten,", *LIBRARIES):
        assert f"=\n{name} " in licences
    for text in ("UNICODE", "Mozilla Public License", "Apache License", "Pallets"):
        assert text in licences
    for picture in json.loads((site / "manifest.webmanifest").read_bytes())["icons"]:
        assert (site / picture["src"]).is_file()


def test_later_builds_need_no_npm_and_follow_the_source(build, tmp_path, monkeypatch, capsys):
    first = contents(build(tmp_path))
    monkeypatch.setenv("PATH", "")
    assert contents(build(tmp_path)) == first
    assert "Node.js" not in capsys.readouterr().out

    monkeypatch.setattr(bytecode, "python_files", lambda: python_files() | {"more.py": b"x = 1"})
    second = contents(build(tmp_path))
    assert "will take longer to start" in capsys.readouterr().out
    assert ZipFile(part(tmp_path, "app-*.zip")).read("more.py") == b"x = 1"
    assert second["service-worker.js"] != first["service-worker.js"]


@pytest.mark.parametrize(("lang", "advice"), [("en", "Install Node"), ("es", "Instala Node")])
def test_with_no_npm_and_a_damaged_cache_it_says_what_to_install(
    refusal, tmp_path, monkeypatch, lang, advice
):
    monkeypatch.setenv("PATH", "")
    monkeypatch.setenv("PASOAPASO_CACHE", str(tmp_path))
    (tmp_path / f"pyodide-{pyodide.VERSION}.tgz").write_bytes(b"half a download")
    assert advice in refusal(tmp_path / "site", lang)
    assert not (tmp_path / "site").exists()


def test_the_users_registry_is_asked_and_not_trusted(npm, refusal, tmp_path, monkeypatch):
    write_folder(tmp_path / "site", OLD)
    before = contents(tmp_path / "site")
    with hosting(tmp_path) as registry:
        for name in [name for name in os.environ if name.lower().startswith("npm_config_")]:
            monkeypatch.delenv(name)
        monkeypatch.setenv("npm_config_registry", registry.address)
        monkeypatch.setenv("npm_config_noproxy", "127.0.0.1")
        monkeypatch.setenv("npm_config_update_notifier", "false")
        monkeypatch.setenv("npm_config_cache", str(tmp_path / "npm"))
        monkeypatch.setenv("PASOAPASO_CACHE", str(tmp_path / "cache"))
        assert re.search(r"could not download Pyodide .*not found", refusal(tmp_path / "site"))
        assert ("/pyodide", 404) in registry.log

        package = {"name": "pyodide", "version": pyodide.VERSION}
        (tmp_path / "package").mkdir()
        (tmp_path / "package" / "package.json").write_text(json.dumps(package), encoding="utf-8")
        with tarfile.open(tmp_path / "other.tgz", "w:gz") as archive:
            archive.add(tmp_path / "package", "package")
        package["dist"] = {"tarball": registry.address + "other.tgz"}
        listing = {"name": "pyodide", "versions": {pyodide.VERSION: package}}
        (tmp_path / "pyodide").write_text(json.dumps(listing), encoding="utf-8")
        assert "no es el verdadero Pyodide" in refusal(tmp_path / "site", "es")
    assert contents(tmp_path / "site") == before
    assert not (tmp_path / "cache").exists()


def test_a_name_that_is_no_folder_is_refused(refusal, tmp_path):
    (tmp_path / "notes").write_bytes(b"mine")
    assert "is a file, not a folder" in refusal(tmp_path / "notes")
    assert "name is empty" in refusal("")
    with pytest.raises(SiteError, match="could not be written"):
        write_folder(tmp_path / "notes" / "site", NEW)


def test_a_rebuild_removes_only_its_own_stale_files(tmp_path):
    site = tmp_path / "site"
    write_folder(site, OLD | {"app/edited-1.js": b"ours", "../beside": b"mine"})
    theirs = {"CNAME": b"mine", "app/mine.js": b"mine", "app/edited-1.js": b"mine now"}
    for name, content in theirs.items():
        (site / name).write_bytes(content)
    (site / "index.html").write_bytes(b"old\r\npage")  # as Git leaves it on Windows
    write_folder(site, NEW)
    assert contents(site) == NEW | theirs | {RECORD: (site / RECORD).read_bytes()}
    assert (tmp_path / "beside").exists()


@pytest.mark.parametrize(
    ("earlier", "name"), [({}, "index.html"), (OLD, "index.html"), ({}, "app"), (OLD, RECORD)]
)
def test_someone_elses_file_in_the_way_stops_the_build(tmp_path, earlier, name):
    write_folder(tmp_path, earlier)
    (tmp_path / name).write_bytes(b"mine")
    before = contents(tmp_path)
    with pytest.raises(SiteError, match=f"{name} is not ours"):
        write_folder(tmp_path, NEW)
    assert contents(tmp_path) == before


@pytest.mark.parametrize("failing", ["write_bytes", "replace"])
def test_a_build_cut_short_loses_nothing_and_can_be_run_again(tmp_path, monkeypatch, failing):
    write_folder(tmp_path, OLD)
    real, calls = getattr(Path, failing), []

    def fail_the_third_time(*arguments):
        calls.append(arguments)
        if len(calls) == 3:
            raise OSError(errno.ENOSPC, "No space left")
        return real(*arguments)

    monkeypatch.setattr(Path, failing, fail_the_third_time)
    with pytest.raises(SiteError, match="No space left"):
        write_folder(tmp_path, NEW)
    assert contents(tmp_path).items() >= OLD.items()
    write_folder(tmp_path, OLD)
    assert contents(tmp_path).keys() == {*OLD, RECORD}
