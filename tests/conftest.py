import gc
import logging
import os
import secrets
import shutil
from random import Random

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("seeded")

pytest.register_assert_rewrite("tests.engine.checker")
pytest_plugins = ["pytester"]

NO_NPM = "npm was not found. Install it (on Debian: apt-get install npm)."


def pytest_configure():
    # The tests start dozens of kernels and servers, and each would compile the same code again.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    # They also make millions of small objects, which by default are searched for cycles every 700.
    gc.set_threshold(50_000, 10, 10)


def pytest_collection_finish():
    gc.freeze()  # what has been imported is here to stay


def pytest_addoption(parser):
    parser.addoption(
        "--rewrite-playthroughs",
        action="store_true",
        help="store the games as they are told now, to be reviewed as a diff",
    )


@pytest.fixture(scope="session")
def npm():
    if (path := shutil.which("npm")) is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(NO_NPM)
    return path


@pytest.fixture(autouse=True)
def english_machine(monkeypatch):
    monkeypatch.delenv("LC_ALL", raising=False)
    monkeypatch.setenv("LC_MESSAGES", "C")


@pytest.fixture(autouse=True)
def same_seeds(monkeypatch, request):
    """What is given no seed gets the same one in every run. PASOAPASO_LUCK picks other ones."""
    luck = Random(os.environ.get("PASOAPASO_LUCK", "") + request.node.nodeid)
    monkeypatch.setattr(secrets, "randbelow", luck.randrange)


@pytest.fixture(autouse=True)
def faults():
    """A screen turns an exception into a notice. Any that a test does not clear fails that test."""
    records = []
    handler = logging.Handler(logging.ERROR)
    handler.emit = records.append
    logging.getLogger("pasoapaso").addHandler(handler)
    yield records
    logging.getLogger("pasoapaso").removeHandler(handler)
    if records:
        raise records[0].exc_info[1]
