"""Every file of a site, by its path."""

import hashlib
import json
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path, PurePosixPath
from posixpath import dirname

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from rulesengine.core.text import LANGUAGES
from widgets.hosting.notebooks.book import START_PAGE
from widgets.hosting.site.bytecode import python_archives
from widgets.hosting.site.lite.build import lite_files
from widgets.hosting.site.lite.contents import is_notebook
from widgets.hosting.site.notices import licences
from widgets.hosting.site.pyodide import integrity, pyodide_files
from widgets.hosting.site.wording import SITE_TEXT
from widgets.ui import Markup, Words, assets, el, icon, joined

LOCAL_ADDRESS = "http://localhost:8000/"  # where `python -m http.server` listens
LITE = "notebooks"  # its folder in the site

_SHARED_WITH_LITE = ("pyodide.asm.wasm", "python_stdlib.zip", "app.zip")
_PAGE = Path(__file__).with_name("page")
_NAME = "Paso a paso"
_WORDS = Words(SITE_TEXT, LANGUAGES)
_GROUND = "#f7f2e7"


def site_files(
    announce: Callable[[str], None],
    notebooks: Mapping[str, bytes] | None = None,
    book: bool = False,
) -> dict[str, bytes]:
    """In the order to publish them: a file comes after those that it names.

    `notebooks` are the files for JupyterLite, and `book` says that they are ours.
    All that the page loads has a digest in its name, so files of two builds are never mixed.
    """
    pyodide = pyodide_files(announce)
    contents = {
        # As .js, since some hosts do not know that .mjs is JavaScript.
        "pyodide.js": pyodide["pyodide.mjs"],
        "pyodide.asm.js": pyodide["pyodide.asm.mjs"],
        "pyodide.asm.wasm": pyodide["pyodide.asm.wasm"],
        **python_archives(pyodide, announce),
        "view.js": assets.script().encode(),
        **{name: _read(name).encode() for name in ("worker.js", "icon.svg")},
        "icon.png": (_PAGE / "icon.png").read_bytes(),
    }
    paths = {name: _path_of(name, content) for name, content in contents.items()}
    files = {paths[name]: content for name, content in contents.items()}
    lite = {} if notebooks is None else _lite(notebooks, book, paths, pyodide | contents, announce)
    plan = {
        "files": {name: {"path": paths[name], "size": len(contents[name])} for name in contents},
        "lock": {"info": json.loads(pyodide["pyodide-lock.json"])["info"], "packages": {}},
    }
    checked = {path: integrity(content) for path, content in files.items()}
    files["licences.txt"] = licences().encode("utf-8-sig")  # no host says how a .txt is encoded
    files["manifest.webmanifest"] = _manifest(paths).encode()
    keeper = _read("service-worker.js")
    link = f"{LITE}/?lang={{lang}}" if book else ""
    page = partial(_page, "index", ("offline.js", "start.js"), plan=plan, paths=paths, book=link)
    build = _digest(b"".join([*files.values(), keeper.encode(), page(build="")]))
    files["index.html"] = page(build=build)
    kept = {"id": build, "files": checked | {"manifest.webmanifest": ""}}
    files["service-worker.js"] = f"const BUILD = {json.dumps(kept, indent=2)};\n\n{keeper}".encode()
    return lite | files


def _lite(
    notebooks: Mapping[str, bytes],
    book: bool,
    paths: Mapping[str, str],
    static: Mapping[str, bytes],
    announce: Callable[[str], None],
) -> dict[str, bytes]:
    """With a page of ours in front of it, which shows how much has been loaded."""
    own = lite_files(notebooks, paths, static, announce)
    runtime = dirname(paths["pyodide.asm.wasm"])
    modules = {f"{runtime}/{name}": static[name] for name in ("pyodide.mjs", "pyodide.asm.mjs")}
    python = modules | {paths[name]: static[name] for name in _SHARED_WITH_LITE}
    sizes = {f"../{path}": len(content) for path, content in python.items()}
    sizes |= {path: len(content) for path, content in own.items() if path.startswith("python/")}
    names = sorted(filter(is_notebook, notebooks), key=lambda name: name.lower() != "index.ipynb")
    has_first = len(names) == 1 or names[0].lower() == "index.ipynb"
    plan = {"sizes": sizes, "first": START_PAGE if book else names[0] if has_first else ""}
    own["index.html"] = _page("notebooks", ["notebooks.js"], plan=plan, build="", book="")
    return modules | {f"{LITE}/{path}": content for path, content in own.items()}


def _read(name: str) -> str:
    return (_PAGE / name).read_text(encoding="utf-8")


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:12]


def _path_of(name: str, content: bytes) -> str:
    path = PurePosixPath(name)
    if path.suffix == ".wasm":  # JupyterLite's Pyodide looks for it by this very name
        return f"app/pyodide-{_digest(content)}/{name}"
    return f"app/{path.stem}-{_digest(content)}{path.suffix}"


def _page(template: str, scripts: Sequence[str], **values: object) -> bytes:
    def both(key: str, **args: str) -> Markup:
        say = SITE_TEXT.say
        return joined(el("span", say(lang, key, **args), " ", lang=lang) for lang in LANGUAGES)

    templates = Environment(
        loader=FileSystemLoader(_PAGE), autoescape=True, undefined=StrictUndefined
    )
    page = templates.get_template(f"{template}.html.j2").render(
        **values,
        name=_NAME,
        both=both,
        plain=_WORDS.plain,
        logo=icon("steps"),
        ground=_GROUND,
        address=LOCAL_ADDRESS,
        style=Markup(assets.style_sheet() + _read("page.css")),
        scripts=[Markup(_read(name)) for name in scripts],
    )
    return page.encode()


def _manifest(paths: Mapping[str, str]) -> str:
    picture = {"src": paths["icon.png"], "sizes": "512x512", "type": "image/png"}
    manifest = {
        "name": _NAME,
        "short_name": _NAME,
        "description": _WORDS.plain("tagline"),
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": _GROUND,
        "theme_color": _GROUND,
        "icons": [
            {"src": paths["icon.svg"], "sizes": "any", "type": "image/svg+xml"},
            picture,
            picture | {"purpose": "maskable"},
        ],
    }
    return json.dumps(manifest, indent=2)
