"""Tabs that leave in every way there is, and one that stays, on a server with short timeouts."""

import time
from contextlib import suppress

import psutil
import requests
from websocket import WebSocketTimeoutException

from scripts.tabs import Tab

PATIENCE = 4  # seconds
SOON = {"cull_idle_timeout": PATIENCE, "cull_interval": 1}
QUICK_PINGS = {"tornado_settings": {"ws_ping_interval": 1000, "ws_ping_timeout": 3000}}


def wait_until(holds, meanwhile=lambda: time.sleep(0.1)):
    deadline = time.monotonic() + 90
    while not holds():
        assert time.monotonic() < deadline
        meanwhile()


def has_ended(process):
    """Its parent can tell only once the last of its threads has gone."""
    try:
        return process.status() == psutil.STATUS_ZOMBIE and process.num_threads() == 1
    except psutil.NoSuchProcess:
        return True


def only_the_open_tab_keeps_its_kernel(server, address):
    page = requests.get(address, timeout=90).text  # closed before its scripts ran
    silent = Tab(address)  # it stops answering, like a laptop that is shut
    cut_off = Tab(address)
    cut_off.socket.shutdown()
    kept = Tab(address).open_app("?screen=watch&seed=90")
    before = kept.press("next")["number"]
    assert kept.kernel_id in server.kernels()
    long_enough = time.monotonic() + PATIENCE + 2

    def answer_pings():
        with suppress(WebSocketTimeoutException):
            kept.receive()

    def culled():
        gone = page + silent.kernel_id + cut_off.kernel_id
        return time.monotonic() > long_enough and not any(map(gone.count, server.kernels()))

    kept.socket.settimeout(0.3)
    wait_until(culled, answer_pings)
    kept.socket.settimeout(60)
    assert kept.press("next")["number"] == before + 1
