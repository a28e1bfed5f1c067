"""A teacher's notebook on its way out: what is read, what is refused, and what is exported."""

import json
import re
import signal
import socket
import subprocess

import nbformat
import psutil
import pytest
from bs4 import BeautifulSoup
from nbformat.sign import NotebookNotary
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from scripts.harness import PASOAPASO
from tests.browser.culling import has_ended, wait_until
from widgets.command import main
from widgets.hosting.notebooks import running
from widgets.hosting.notebooks.book import copy_book, is_ours, trust_book
from widgets.hosting.notebooks.document import Document
from widgets.hosting.notebooks.shelf import linked_from
from widgets.hosting.server.guard import Guard
from widgets.hosting.site.lite.contents import contents

START = "from ipywidgets import *\nfrom rulesengine import Game\nfrom widgets import *"
PIXEL = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'


def prose(text, *tags):
    return new_markdown_cell(text, metadata={"tags": list(tags)})


def code(text, *tags):
    return new_code_cell(text, metadata={"tags": list(tags)})


def write(path, *cells, **metadata):
    path.parent.mkdir(parents=True, exist_ok=True)
    nbformat.write(new_notebook(cells=list(cells), metadata=metadata), path)
    return path


@pytest.fixture
def refusal(capsys):
    def refusal(*arguments):
        assert main([*map(str, arguments)]) == 2
        (line,) = capsys.readouterr().err.splitlines()
        return line

    return refusal


@pytest.mark.parametrize("command", ["serve", "export"])
@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "no such file"),
        (b"", "not a Jupyter notebook"),
        (b"print(1)", "not a Jupyter notebook"),
        (b"\x89PNG\0\0\xff", "not a Jupyter notebook"),
        (b'{"kind": "pasoapaso-save"}', "not a Jupyter notebook"),
        (b"[1]", "not a Jupyter notebook"),
        (b"[" * 100_000, "not a Jupyter notebook"),
        (b'{"cells": [{"cell_type": "co', "cut off"),
        (json.dumps(new_notebook() | {"cells": [code("") | {"source": 7}]}).encode(), "damaged"),
        (
            nbformat.writes(
                new_notebook(
                    metadata={"kernelspec": {"name": "ir", "display_name": "R", "language": "R"}}
                )
            ).encode(),
            "only Python",
        ),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_what_is_no_notebook_gets_one_line(command, content, cause, refusal, tmp_path):
    path = tmp_path / "class.ipynb"
    if content is not None:
        path.write_bytes(content)
    line = refusal(command, path)
    assert str(path) in line
    assert cause in line


def test_so_do_a_folder_no_name_a_busy_port_and_writing_over_a_notebook(refusal, tmp_path):
    path = write(tmp_path / "class.ipynb", prose("Hi"))
    assert "could not be read" in refusal("serve", tmp_path)
    assert "pasoapaso export CUADERNO" in refusal("export", "--lang=es")
    assert "must not be a notebook or" in refusal("export", path, "-o", path)
    with socket.create_server(("127.0.0.1", 0)) as other:
        assert "is in use" in refusal("serve", path, "--port", other.getsockname()[1])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_notebook_reads_alike_however_an_editor_saved_it(encoding, tmp_path):
    path = write(tmp_path / "Año.IPYNB", prose("# ¿Qué pasó?"))
    path.write_bytes(path.read_text("utf-8").replace("\n", "\r\n").encode(encoding))
    assert Document(path).notebook.metadata.title == "¿Qué pasó?"


def test_only_what_the_prose_links_to_is_served(tmp_path):
    links = (
        '[a](part%20two.ipynb#end) <a href="../common.ipynb">b</a> [c](marks.csv) [d](gone.ipynb)'
    )
    elsewhere = "[e](https://example.org/x.ipynb) [f](/x.ipynb) [g](#top) `[h](answers.ipynb)`"
    hidden = prose("[answers](answers.ipynb)", "notebook-only")
    first = write(tmp_path / "week/first.ipynb", prose(links), prose(elsewhere), hidden)
    write(tmp_path / "week/part two.ipynb", prose("[back](first.ipynb)"))
    for name in ("common.ipynb", "week/answers.ipynb"):
        write(tmp_path / name)
    (tmp_path / "week/marks.csv").touch()
    warnings = []
    shelf = linked_from(first, warnings.append)
    assert (shelf.root, shelf.home) == (tmp_path, "week/first.ipynb")
    assert set(shelf.documents) == {"week/first.ipynb", "week/part two.ipynb", "common.ipynb"}
    assert [re.search("'(.*)'", each.text("en"))[1] for each in warnings] == [
        "marks.csv",
        "gone.ipynb",
    ]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("source", "said"),
    [
        (
            "gme.next()",
            "Cell 3, which begins 'gme.next()', fails with NameError: name 'gme' is not",
        ),
        ("import os\nos._exit(1)", "stopped all of a sudden in cell 3"),
        ("while True: pass", "still running after 3 seconds"),
    ],
)
def test_a_linked_notebook_that_fails_is_reported_and_nothing_is_served(
    source, said, refusal, tmp_path, monkeypatch
):
    monkeypatch.setattr(running, "LONGEST_CELL", 3 if "while" in source else 60)
    write(tmp_path / "two.ipynb", prose("Two"), code("1 / 0", "raises-exception"), code(source))
    line = refusal("serve", write(tmp_path / "one.ipynb", prose("[on](two.ipynb)")))
    assert "two.ipynb" in line
    assert said in line


@pytest.mark.slow
def test_an_export_has_pictures_words_and_folded_answers_and_needs_nothing_else(tmp_path):
    (tmp_path / "my logo.svg").write_text(PIXEL, encoding="utf-8")
    (tmp_path / "helper.py").write_text("MARKER = 5", encoding="utf-8")
    path = write(
        tmp_path / "class.ipynb",
        prose("# Mi <clase>\n\n[Índice](index.ipynb) · [Otro](b.ipynb)\n\n![logo](my%20logo.svg)"),
        prose(r"Sale $\frac{1}{6}$. Mira [esto](b.ipynb)."),
        prose("Secret one", "notebook-only"),
        code(f"{START}\nimport helper, warnings\nwarnings.warn('Secret two')"),
        code('game = Game.situation("panic", "meter", marker=helper.MARKER)', "show-code"),
        code('Question(game, es="¿Dónde?", about="marker")'),
        code("VBox([IntSlider(7, description='<Pasos>'), HBox([Board(game.next())])])"),
        code('Quiz("zombies", "fight", count=3, seed=1)'),
    )
    assert main(["export", str(path), "-o", str(tmp_path / "class.html"), "--lang=es"]) == 0
    html = (tmp_path / "class.html").read_text(encoding="utf-8")
    page = BeautifulSoup(html, "html.parser")
    assert not page.select("script, link:not([href^=data]), a:not(.anchor-link)")
    assert {image["src"][:11] for image in page.select("img")} == {"data:image/"}
    assert [image["alt"] for image in page.select(".jp-RenderedMarkdown img")] == [
        "logo",
        r"\frac{1}{6}",
    ]
    assert page.html["lang"] == "es"
    for words in ("Mira esto.", "helper.MARKER", "<Pasos>: 7", "Pasa el tiempo", "Pregunta 3 de 3"):
        assert words in page.get_text()
    assert not re.search(f"Secret|Índice|import helper|{re.escape(str(tmp_path))}", html)
    folded, printed = page.select("details:not([open])"), page.select(".answers li")
    assert len(folded) == len(printed) == 4
    assert "a 6 casillas de la placa" in folded[0].p.text == printed[0].p.text


def test_our_copies_are_trusted_until_someone_edits_them(tmp_path, monkeypatch):
    monkeypatch.setenv("JUPYTER_DATA_DIR", str(tmp_path / "jupyter"))
    copy_book(tmp_path)
    trust_book()
    path = tmp_path / "es" / "panic.ipynb"
    with NotebookNotary() as notary:
        assert (is_ours(path), notary.check_signature(nbformat.read(path, 4))) == (True, True)
        path.write_bytes(path.read_bytes().replace(b"villano", b"vecino"))
        assert (is_ours(path), notary.check_signature(nbformat.read(path, 4))) == (False, False)


@pytest.mark.parametrize(
    ("data", "allowed"),
    [
        ({"state": {"value": "Eva"}}, True),
        ({"state": {"index": [0, 2]}}, True),
        ({"state": {"value": [{}]}, "buffer_paths": [["value", 0, "content"]]}, True),
        ({"state": {"value": 1, "max": 9}}, False),
        ({"state": {"children": []}}, False),
        ({"state": {}, "buffer_paths": [["_esm"]]}, False),
        ({"state": {}, "buffer_paths": 7}, False),
    ],
)
def test_a_visitor_may_change_a_controls_value_and_nothing_else(data, allowed):
    content = {"comm_id": "1", "data": {"method": "update", **data}}
    header = {"msg_id": "1", "msg_type": "comm_msg"}
    message = {"channel": "shell", "header": header, "parent_header": {}, "metadata": {}}
    assert Guard().allows(json.dumps(message | {"content": content}), False) is allowed


def test_a_site_takes_a_teachers_files_but_not_hidden_ones_or_what_tools_left(tmp_path):
    write(tmp_path / "class.ipynb", code("1"))
    left = (
        ".env",
        ".git/config",
        "__pycache__/a.pyc",
        "env/pyvenv.cfg",
        "site/.pasoapaso-site.json",
    )
    for name in ("data/año 1.csv", "env/a.py", "site/index.html", *left):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).touch()
    (tmp_path / "link").symlink_to(__file__)
    assert set(contents(tmp_path)) == {"class.ipynb", "data/año 1.csv"}


def test_a_folder_that_cannot_be_published_gets_one_line_and_nothing_is_built(refusal, tmp_path):
    site, mine = tmp_path / "site", tmp_path / "mine"
    assert "is not a folder" in refusal("site", site, "--notebooks", mine)
    mine.mkdir()
    assert "no notebook" in refusal("site", site, "--notebooks", mine)
    (mine / "a.ipynb").write_text("oops", encoding="utf-8")
    assert "a.ipynb: This is not a Jupyter notebook" in refusal("site", site, "--notebooks", mine)
    with (mine / "film.mp4").open("wb") as film:
        film.truncate(101 * 10**6)
    assert "100 MB" in refusal("site", site, "--notebooks", mine)
    assert not site.exists()


@pytest.mark.slow
def test_ctrl_c_during_the_check_is_one_line_and_stops_the_kernel(tmp_path):
    path = write(tmp_path / "a.ipynb", code("import time\nopen('begun', 'w')\ntime.sleep(200)"))
    command = psutil.Popen([*PASOAPASO, "export", path], stderr=subprocess.PIPE, text=True)
    wait_until((tmp_path / "begun").exists)
    kernels = command.children()
    command.send_signal(signal.SIGINT)
    assert (command.communicate()[1], command.returncode) == ("Stopped.\n", 130)
    wait_until(lambda: all(map(has_ended, kernels)))
