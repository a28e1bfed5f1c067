"""Links to Binder and to hubs name these paths."""

import pytest

from .facts import read_json
from .processes import ROOT, server

TOURS = ("engine", "experiments", "panic", "zombies", "zombies-expansions")
PATHS = ["app.ipynb", *(f"{lang}/{name}.ipynb" for lang in ("en", "es") for name in TOURS)]


@pytest.mark.parametrize("path", PATHS)
def test_a_notebook_is_where_links_point(path):
    cells = read_json(ROOT / "notebooks" / path)["cells"]
    assert any(cell["cell_type"] == "code" for cell in cells)


@pytest.mark.slow
@pytest.mark.parametrize("given", [["class"], []], ids=["named", "default"])
def test_the_command_copies_them_over_nothing_and_starts_a_server(given, tmp_path):
    folder = tmp_path / next(iter(given), "pasoapaso-notebooks")
    (mine := folder / "es/panic.ipynb").parent.mkdir(parents=True)
    mine.write_text("mine", encoding="utf-8")
    with server("notebooks", *given, "--lang", "es", cwd=tmp_path):
        assert [path for path in PATHS if not (folder / path).is_file()] == []
    assert mine.read_text(encoding="utf-8") == "mine"
