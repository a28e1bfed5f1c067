"""What holds the project together: imports, pins, docs and the browser tests' setting."""

import doctest
import os
import re
import subprocess
import sys
from collections import defaultdict
from graphlib import TopologicalSorter

import pytest

from rulesengine.core.registry import REGISTRY
from scripts.harness import ROOT

PAGES = [*ROOT.glob("README*.md"), *ROOT.glob("docs/*.md")]


def imported_by(statement):
    code = f"{statement}; import sys; print(*{{name.split('.')[0] for name in sys.modules}})"
    return set(subprocess.check_output([sys.executable, "-c", code], text=True).split())


def test_imports_run_one_way():
    jupyter = {"IPython", "ipywidgets", "anywidget", "traitlets", "voila"}
    assert not imported_by("import rulesengine") & {*jupyter, "widgets"}
    assert not imported_by("import widgets.screens.app, widgets.command") & jupyter


def test_no_two_parts_of_a_package_need_each_other():
    needs = defaultdict(set)
    for path in (*ROOT.glob("rulesengine/*/**/*.py"), *ROOT.glob("widgets/**/*.py")):
        part = ".".join(path.relative_to(ROOT).with_suffix("").parts[:2])
        source = path.read_text(encoding="utf-8")
        needs[part] |= {*re.findall(r"from ((?:rulesengine|widgets)\.\w+)", source)} - {part}
    order = list(TopologicalSorter(needs).static_order())  # a cycle raises
    assert order.index("rulesengine.core") < order.index("widgets.screens")


def test_the_kernel_imports_no_game_and_no_rule_imports_random():
    for path in (ROOT / "rulesengine" / "core").rglob("*.py"):
        assert not re.search(r"rulesengine\.(?!core)", path.read_text(encoding="utf-8")), path
    for path in (path for game in REGISTRY for path in (ROOT / "rulesengine" / game).rglob("*.py")):
        assert not re.search(r"(import|from) random\b", path.read_text(encoding="utf-8")), path


def test_every_version_is_pinned():
    for folder in ("binder", "tests"):
        for line in (ROOT / folder / "requirements.txt").read_text(encoding="utf-8").splitlines():
            assert re.match(r"#|-r \.\./binder|[\w.-]+==[\w.]+( ;|$)", line), line


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_docs_examples_run_and_their_links_lead_somewhere(page):
    text = page.read_text(encoding="utf-8")
    examples = doctest.DocTestParser().get_doctest(
        text.replace("```", "\n"), {}, page.name, None, 0
    )
    flags = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
    assert doctest.DocTestRunner(optionflags=flags).run(examples).failed == 0
    for target in re.findall(r"\]\((?!http)([^)#]+)", text):
        assert (page.parent / target).exists(), target


def test_the_docs_list_every_ruling():
    listed = re.findall(r"^\| `(\w+\.\S+)`", (ROOT / "docs/rulings.md").read_text("utf-8"), re.M)
    rules = (rule for box in REGISTRY.values() for rule in box.rules.values())
    assert listed == [rule.id for rule in rules if rule.origin == "ruling"]


@pytest.mark.parametrize(("ci", "outcome"), [("", "1 skipped"), ("true", "1 error")])
def test_without_chromium_browser_tests_skip_except_in_ci(ci, outcome):
    test = "tests/browser/test_voila.py::test_auto_play_moves_by_itself"
    env = os.environ | {"PASOAPASO_CHROMIUM": "no-such-browser", "CI": ci}
    done = subprocess.run(
        [sys.executable, "-m", "pytest", "-q", test],
        cwd=ROOT,
        env=env,
        capture_output=True,
        text=True,
    )
    assert outcome in done.stdout
    assert "apt-get install chromium" in done.stdout
