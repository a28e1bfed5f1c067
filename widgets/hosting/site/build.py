"""Every file of a site, by its path."""

import hashlib
import json
from collections.abc import Callable, Mapping
from pathlib import Path, PurePosixPath

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from rulesengine.core.text import LANGUAGES
from widgets.hosting.site.bytecode import python_archives
from widgets.hosting.site.notices import licences
from widgets.hosting.site.pyodide import integrity, pyodide_files
from widgets.hosting.site.wording import SITE_TEXT
from widgets.ui import Markup, Words, assets, el, icon, joined

LOCAL_ADDRESS = "http://localhost:8000/"  # where `python -m http.server` listens

_PAGE = Path(__file__).with_name("page")
_NAME = "Paso a paso"
_WORDS = Words(SITE_TEXT, LANGUAGES)
_GROUND = "#f7f2e7"


def site_files(announce: Callable[[str], None]) -> dict[str, bytes]:
    """In the order to publish them: a file comes after those that it names.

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
    plan = {
        "files": {name: {"path": paths[name], "size": len(contents[name])} for name in contents},
        "lock": {"info": json.loads(pyodide["pyodide-lock.json"])["info"], "packages": {}},
    }
    checked = {path: integrity(content) for path, content in files.items()}
    files["licences.txt"] = licences().encode("utf-8-sig")  # no host says how a .txt is encoded
    files["manifest.webmanifest"] = _manifest(paths).encode()
    keeper = _read("service-worker.js")
    build = _digest(b"".join([*files.values(), keeper.encode(), _page(plan, paths, "").encode()]))
    files["index.html"] = _page(plan, paths, build).encode()
    kept = {"id": build, "files": checked | {"manifest.webmanifest": ""}}
    files["service-worker.js"] = f"const BUILD = {json.dumps(kept, indent=2)};\n\n{keeper}".encode()
    return files


def _read(name: str) -> str:
    return (_PAGE / name).read_text(encoding="utf-8")


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:12]


def _path_of(name: str, content: bytes) -> str:
    path = PurePosixPath(name)
    return f"app/{path.stem}-{_digest(content)}{path.suffix}"


def _page(plan: object, paths: Mapping[str, str], build: str) -> str:
    def both(key: str, **args: str) -> Markup:
        say = SITE_TEXT.say
        return joined(el("span", say(lang, key, **args), " ", lang=lang) for lang in LANGUAGES)

    templates = Environment(
        loader=FileSystemLoader(_PAGE), autoescape=True, undefined=StrictUndefined
    )
    return templates.get_template("index.html.j2").render(
        name=_NAME,
        build=build,
        plan=plan,
        paths=paths,
        both=both,
        plain=_WORDS.plain,
        logo=icon("steps"),
        ground=_GROUND,
        address=LOCAL_ADDRESS,
        style=Markup(assets.style_sheet() + _read("page.css")),
        scripts=[Markup(_read(name)) for name in ("offline.js", "start.js")],
    )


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
