"""Shared code neither names a game nor imports one before it is asked for."""

import ast
import re
import subprocess
import sys

from rulesengine.core.registry import REGISTRY
from scripts.harness import ROOT

A_GAME = re.compile("p[aá]nic|zombi|ladder", re.IGNORECASE)
OWN_FOLDERS = [ROOT / home / game for home in ("rulesengine", "widgets/games") for game in REGISTRY]


def games_imported_by(statements):
    code = f"{statements}; import sys; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", code], text=True, cwd=ROOT).split()
    return {game for game in REGISTRY for module in modules if game in module.split(".")}


def test_a_game_is_imported_only_when_it_is_asked_for():
    assert games_imported_by("import rulesengine, widgets") == set()
    drawn = "import rulesengine, widgets; assert rulesengine.Game('panic').end()._repr_svg_()"
    assert games_imported_by(drawn) == {"panic"}


def code_in(path):
    """In Python, a comment or a docstring may give a game as an example."""
    text = path.read_text(encoding="utf-8")
    if path.suffix != ".py" or not A_GAME.search(text):
        return text
    tree = ast.parse(text)
    for node in ast.walk(tree):
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
            node.value.value = ""
    return ast.unparse(tree)


def test_only_its_registration_names_a_game():
    naming = [
        (name, line.partition("(")[0])
        for package in ("rulesengine", "widgets")
        for path in (ROOT / package).rglob("*")
        if path.suffix in (".py", ".js", ".mjs", ".css", ".ftl", ".toml", ".html", ".j2")
        and not any(map(path.is_relative_to, OWN_FOLDERS))
        for name in [path.relative_to(ROOT).as_posix()]
        for line in code_in(path).splitlines()
        if A_GAME.search(line)
    ]
    assert naming == [("rulesengine/__init__.py", "_REGISTRY.register")] * len(REGISTRY)
