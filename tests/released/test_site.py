"""The static edition, built over part of a released build."""

import shutil
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest

from rulesengine import Game

from .facts import SAMPLES, summary
from .pages import Screen, action
from .processes import output


@pytest.mark.slow
@pytest.mark.usefixtures("with_npm")
def test_it_is_built_into_an_earlier_folder_and_takes_links(new_page, tmp_path):
    site, cache = tmp_path / "host/paso", tmp_path / "cache"
    shutil.copytree(SAMPLES / "format-1/site", site)
    (site / "CNAME").write_text("mine", encoding="utf-8")
    output("site", site, "--lang", "es", env={"PASOAPASO_CACHE": str(cache)})
    assert (site / "CNAME").read_text(encoding="utf-8") == "mine"
    assert (site / "licences.txt").is_file()
    assert any(cache.iterdir())
    files = partial(SimpleHTTPRequestHandler, directory=site.parent)
    with ThreadingHTTPServer(("127.0.0.1", 0), files) as host:
        Thread(target=host.serve_forever, daemon=True).start()
        try:
            link = "?game=panic&screen=watch&lang=es&seed=1"
            (page := new_page()).goto(f"http://127.0.0.1:{host.server_port}/paso/{link}")
            screen = Screen(page).press(action("end"))
            assert screen.lang == "es"
            assert summary(screen.game()) == summary(Game("panic", seed=1).end())
        finally:
            host.shutdown()
