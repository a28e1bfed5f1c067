"""What holds the project together: imports, pins, docs and the browser tests' setting."""

import doctest
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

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


def lint_imports(folder):
    command = [shutil.which("lint-imports", path=Path(sys.executable).parent), "--no-cache"]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True)


def test_the_order_of_imports_holds():
    done = lint_imports(ROOT)
    assert done.returncode == 0, done.stdout


def test_a_cycle_is_caught_inside_a_function_and_an_import_by_name_is_refused(tmp_path):
    for package in ("rulesengine", "widgets"):
        shutil.copytree(ROOT / package, tmp_path / package, ignore=shutil.ignore_patterns("*.pyc"))
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    sneaky = tmp_path / "rulesengine" / "core" / "sneaky.py"
    sneaky.write_text("def f():\n    import rulesengine.teaching.course\n", encoding="utf-8")
    assert "rulesengine.core.sneaky ->" in lint_imports(tmp_path).stdout
    sneaky.write_text("from importlib import import_module\n", encoding="utf-8")
    ruff = [sys.executable, "-m", "ruff", "check", "--no-cache", sneaky]
    assert "is banned" in subprocess.run(ruff, capture_output=True, text=True).stdout


def test_no_rule_imports_random():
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
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)", text):
        linked = page.parent / (target or page.name)
        assert linked.exists(), target
        assert not anchor or anchor in anchors(linked), f"{target}#{anchor}"


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.M)
    return [re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings]


def test_the_docs_list_every_ruling():
    listed = re.findall(r"^- `(\w+\.\S+)`:", (ROOT / "docs/games.md").read_text("utf-8"), re.M)
    rules = (rule for box in REGISTRY.values() for rule in box.rules.values())
    assert listed == [rule.id for rule in rules if rule.origin == "ruling"]


@pytest.mark.parametrize(("ci", "outcome"), [("", "1 skipped"), ("true", "1 error")])
@pytest.mark.slow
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
