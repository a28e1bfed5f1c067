"""`pasoapaso` as a class's server: who gets in, what they cannot do, and when kernels stop."""

import json
import os
import re
import sys
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit
from uuid import uuid4

import pytest
import requests
from playwright.sync_api import expect
from websocket import WebSocketException

from scripts.harness import PASOAPASO, ROOT, running
from scripts.tabs import Tab
from tests.browser.culling import (
    QUICK_PINGS,
    SOON,
    has_ended,
    only_the_open_tab_keeps_its_kernel,
    wait_until,
)
from tests.browser.driver import Widget
from widgets.hosting.server.guard import LARGEST_MESSAGE
from widgets.hosting.server.handlers import RETRY_SECONDS
from widgets.hosting.server.kernels import LOADING_SECONDS

WATCH = "?screen=watch&seed=90"
SPLASH_STYLE = """[...document.querySelectorAll("style")].map((it) => it.textContent)
  .find((css) => css.includes("#splash"))"""


def allow_few_files():
    import resource

    resource.setrlimit(resource.RLIMIT_NOFILE, (32, resource.getrlimit(resource.RLIMIT_NOFILE)[1]))


@pytest.fixture(scope="module")
def room():
    """It has two places, and unless it asks for more files it can open too few for them."""
    limit = None if os.name == "nt" else allow_few_files
    with running([*PASOAPASO, "--visitors=2"], preexec_fn=limit) as server:
        yield server
        assert server.output().splitlines()[1:] == []


@pytest.fixture(scope="module")
def ana(room):
    """She holds one of them throughout."""
    with Tab(room.address) as tab:
        yield tab.open_app(WATCH)


def listening(server):
    return {each.laddr.ip for each in server.process.net_connections() if each.status == "LISTEN"}


def get(server, path):
    """The path goes exactly as written."""
    connection = HTTPConnection(urlsplit(server.address).netloc, timeout=60)
    connection.request("GET", path)
    answer = connection.getresponse()
    return answer.status, answer.read().decode()


def changes_nothing(tab, *sends):
    """The next thing that the kernel does is to show the same page again."""
    before = tab.press("hello", "en")
    for send in sends:
        send()
    hello = {"action": "hello", "value": "en", "frame": 0}
    data = {"method": "custom", "content": hello}
    answers = tab.ask("comm_msg", {"comm_id": tab.widget, "data": data})
    (after,) = (
        each["content"]["data"]["state"]["_frame"] for each in answers if "data" in each["content"]
    )
    assert (after["number"], after["regions"]) == (before["number"] + 1, before["regions"])
    return answers


def test_it_listens_on_loopback_and_a_kernel_is_ready_before_its_visitor(room):
    assert listening(room) == {"127.0.0.1"}
    wait_until(room.kernels)
    ready = room.kernels()
    with Tab(room.address) as tab:
        assert tab.kernel_id in ready


def test_traffic_with_a_kernel_is_encrypted(room, ana):
    connection = Path(room.kernels()[ana.kernel_id].cmdline()[-1])
    assert json.loads(connection.read_bytes())["curve_publickey"]


def test_only_what_the_page_itself_says_reaches_the_kernel(ana, tmp_path):
    code = f"open({str(tmp_path / 'ran')!r}, 'w')"
    run = {"code": code, "silent": False, "user_expressions": {"a": code}, "cursor_pos": 3}
    widget = {"comm_id": "new", "target_name": "jupyter.widget", "data": {"state": {}}}

    def update(**state):
        return "comm_msg", {"comm_id": ana.widget, "data": {"method": "update", "state": state}}

    messages = [
        *((f"{kind}_request", run) for kind in ("execute", "inspect", "complete", "history")),
        *((f"{kind}_request", {"restart": False}, "control") for kind in ("shutdown", "debug")),
        ("execute_request", run, "control"),
        ("shutdown_request", {"restart": False}),
        ("comm_open", widget),
        ("comm_close", {"comm_id": ana.widget, "data": {}}),
        update(_esm=str(ROOT / "run.py")),
        update(_frame={}),
        update(value=1, max=10**9),
    ]
    answers = changes_nothing(ana, *(lambda each=each: ana.post(*each) for each in messages))
    assert len({each["parent_header"]["msg_id"] for each in answers}) == 1
    assert list(tmp_path.iterdir()) == []


def test_a_malformed_or_huge_message_is_refused_and_the_game_stays(ana):
    def custom(content):
        data = {"method": "custom", "content": content}
        return lambda: ana.post("comm_msg", {"comm_id": ana.widget, "data": data})

    def raw(message):
        return lambda: ana.socket.send(message, 2 if isinstance(message, bytes) else 1)

    step = {"action": "next", "value": "", "frame": 0}
    six = (6).to_bytes(8, "little")
    changes_nothing(
        ana,
        *map(raw, ["", "{", "[" * 100_000, b"", b"\xff" * 64, six, six + b"\xff" * 64]),
        *map(custom, [None, [], {}, step | {"frame": "1"}, step | {"value": 7}]),
        custom({"action": "file-part", "offset": [], "file": "not base 64"}),
        custom(step | {"padding": "x" * LARGEST_MESSAGE}),
        lambda: ana.post("comm_msg", {"comm_id": ana.widget}),
        lambda: ana.post("comm_msg", [], header=None),
    )

    def far_too_large():
        with pytest.raises((OSError, WebSocketException)):  # noqa: PT012
            custom(step | {"padding": "x" * 11_000_000})()
            ana.receive()
        ana.connect()  # as the page does by itself

    changes_nothing(ana, far_too_large)


def test_no_file_is_served_and_no_kernel_is_listed(room, ana):
    assert get(room, "/voila/static/voila.js")[0] == 200
    up = "../" * 12 + ROOT.relative_to(ROOT.anchor).as_posix() + "/run.py"
    paths = ["/examples/tic_tac_toe.py", "/es/", "/voila/files/app.ipynb", f"/voila/files/{up}"]
    paths += ["/voila/render/en/panic.ipynb", "/voila/tree", "/voila/api/contents", "/api/contents"]
    paths += ["/api/kernels", "/api/sessions", "/api/terminals", f"/api/kernels/{uuid4()}", "/lab"]
    for assets in ("static", "labextensions", "api/themes", "templates/pasoapaso/static"):
        paths += [f"/voila/{assets}/{up}", f"/voila/{assets}/{up.replace('/', '%2F')}"]
    for path in paths:
        status, text = get(room, path)
        assert status in (403, 404), path
        assert ana.kernel_id not in text
        assert not re.search("https?://(?!www.w3.org)", text), path
    assert "Esta página no existe" in get(room, "/lab")[1]


def test_a_ready_kernel_that_has_died_is_given_to_nobody(room, ana):
    def others():
        return [each for id_, each in room.kernels().items() if id_ != ana.kernel_id]

    wait_until(others)
    (spare,) = others()
    wait_until(lambda: spare.cpu_percent(1) == 0)  # it has run the notebook
    spare.kill()
    wait_until(lambda: has_ended(spare))
    with Tab(room.address) as tab:
        assert tab.open_app().frame["whole"]


def test_two_visitors_have_their_own_games_and_a_third_waits_for_a_place(
    room, ana, visit, troubles
):
    with Tab(room.address + "?template=classic") as luis:
        luis.open_app("?game=zombies&screen=watch&lang=es")
        assert luis.kernel_id != ana.kernel_id
        step = {"method": "custom", "content": {"action": "next", "value": "", "frame": 0}}
        hers = {"comm_id": ana.widget, "data": step}
        changes_nothing(ana, lambda: luis.press("next"), lambda: luis.ask("comm_msg", hers))

        page = visit(room.address + WATCH + "&lang=es", width=360)
        assert "503" in troubles.pop()
        expect(page.locator("h2")).to_have_text(
            ["Ahora mismo no hay espacio", "We are full right now"]
        )
        assert len(room.kernels()) <= 3
    wait_until(lambda: luis.kernel_id not in room.kernels())

    held = []
    page.route("**/api/kernels/*", lambda route: held.append(route), times=1)
    page.get_by_role("link").click()
    wait_until(lambda: held, lambda: page.wait_for_timeout(100))
    expect(page.locator("#splash")).to_contain_text(re.compile(r"la mesa…\s+Setting the table"))
    expect(page.locator("#splash")).to_be_visible()
    held[0].continue_()
    widget = Widget(page).press("next")
    assert page.locator("#splash").count() == 0
    assert (page.title(), page.get_attribute("html", "lang")) == ("Paso a paso", "es")
    assert widget.press("lang-en").page.get_attribute("html", "lang") == "en"
    assert page.get_attribute("[rel=icon]", "href").startswith("data:image/svg+xml")
    assert not re.search("scalable|maximum", page.get_attribute("[name=viewport]", "content"))

    kernel = json.loads(page.text_content("#jupyter-config-data"))["kernelId"]
    assert kernel in room.kernels()
    page.close(run_before_unload=True)
    wait_until(lambda: kernel not in room.kernels())


def test_the_loading_screen_comes_before_the_kernel_and_leaving_it_frees_the_place(room, ana):
    with requests.get(room.address + "?theme=dark", stream=True, timeout=90) as unheated:
        first = next(unheated.iter_content(None)).decode()
    assert "Setting the table" in first
    assert '"kernelId"' not in first
    Tab(room.address).close()


def test_a_tab_that_has_gone_gives_way_and_a_rush_takes_only_the_free_places(room, ana):
    gone = Tab(room.address)
    gone.socket.close()
    with ThreadPoolExecutor(4) as pupils:
        answers = list(pupils.map(lambda _: requests.get(room.address, timeout=90), range(4)))
    assert sorted(each.status_code for each in answers) == [200, 503, 503, 503]
    wait_until(lambda: gone.kernel_id not in room.kernels())
    changes_nothing(ana)


def test_on_a_network_only_an_open_tab_keeps_its_kernel_and_tracebacks_stay_here(tmp_path):
    settings = {"Voila": QUICK_PINGS, "VisitorKernels": SOON}
    (tmp_path / "voila.json").write_text(json.dumps(settings), encoding="utf-8")
    planted = "from rulesengine import Game\nGame.back = lambda game: 1 / 0"
    (tmp_path / "sitecustomize.py").write_text(planted, encoding="utf-8")
    env = os.environ | {"PYTHONPATH": str(tmp_path)}
    with running([*PASOAPASO, "--host=0.0.0.0"], cwd=tmp_path, env=env) as server:
        assert listening(server) == {"0.0.0.0"}
        assert re.search("40 visitors.*\n  http://|not seem to be on a network", server.output())
        only_the_open_tab_keeps_its_kernel(server, server.address)
        with Tab(server.address) as tab:
            assert tab.open_app(WATCH).press("back")["fault"]
            comm = {"comm_id": "old", "target_name": "jupyter.widget.control", "data": {}}
            answers = tab.ask("comm_open", comm)  # it names no version, so ipywidgets raises
        assert {each["header"]["msg_type"] for each in answers} == {"status", "comm_close"}
        assert "ZeroDivisionError" in server.output()
        kernels = server.kernels().values()
    wait_until(lambda: not any(each.is_running() for each in kernels))


def test_a_tab_that_is_reloaded_as_it_loads_holds_one_place(visit):
    with running([*PASOAPASO, "--visitors=3"]) as server:
        page = visit("about:blank", strict=False)
        page.route("**/voila.js*", lambda route: None)  # on a slow network it has yet to come
        page.goto(server.address, wait_until="commit")
        for _ in range(3):
            page.wait_for_selector("#paso-written", state="attached")
            assert page.reload(wait_until="commit").status == 200
        with Tab(server.address), Tab(server.address):
            assert requests.get(server.address, timeout=90).status_code == 503
        page.unroute_all(behavior="ignoreErrors")


def test_a_page_that_never_connects_gives_way_and_is_told_so(visit):
    planted = "from widgets.hosting.server import kernels\nkernels.LOADING_SECONDS = 2"
    command = [sys.executable, "-c", f"{planted}\nimport pasoapaso\npasoapaso.main()"]
    with running([*command, "--visitors=1"]) as server:
        page = visit("about:blank", strict=False)
        page.route("**/voila.js*", lambda route: route.abort())
        page.goto(server.address)
        assert requests.get(server.address, timeout=90).status_code == 503
        wait_until(lambda: requests.get(server.address, timeout=90).status_code == 200)
        expect(page.get_by_text("Python stopped on the server")).to_be_visible()
    assert LOADING_SECONDS + RETRY_SECONDS <= 30


@pytest.mark.parametrize("when", ["ipykernel.kernelapp", "widgets.components.base"])
def test_a_kernel_that_dies_as_it_starts_is_an_error_with_a_retry(visit, tmp_path, when):
    planted = f"""import os, sys
def die(event, details):
    if event == "import" and details[0] == {when!r} and "-f" in sys.orig_argv:
        if os.path.exists({str(tmp_path / "broken")!r}):
            os._exit(1)
sys.addaudithook(die)"""
    (tmp_path / "sitecustomize.py").write_text(planted, encoding="utf-8")
    (tmp_path / "broken").touch()
    with running(PASOAPASO, env=os.environ | {"PYTHONPATH": str(tmp_path)}) as server:
        page = visit(server.address, strict=False)
        expect(page.get_by_text("Python se detuvo")).to_be_visible()
        expect(page.get_by_text("Setting the table")).to_be_hidden()
        assert "A kernel did not start" in server.output()
        (tmp_path / "broken").unlink()
        page.get_by_role("link", name="Try again").click()
        expect(Widget(page)(".hero")).to_be_visible()


def test_an_old_browser_is_told_so(app_address, visit):
    page = visit("about:blank", strict=False)
    page.add_init_script("CSS.supports = () => false")
    page.goto(app_address)
    expect(page.get_by_text("This browser cannot run the app")).to_be_visible()
    assert "&" not in page.evaluate(SPLASH_STYLE)


def test_a_lost_reply_ends_in_a_timeout_however_many_pings_come(tmp_path):
    (tmp_path / "voila.json").write_text(json.dumps({"Voila": QUICK_PINGS}), encoding="utf-8")
    with running(PASOAPASO, cwd=tmp_path) as server, Tab(server.address) as tab:
        tab.patience = 3
        with pytest.raises(TimeoutError):
            tab.ask("execute_request", {"code": "1"})  # the guard drops it
