"""Run notebooks and store their outputs: `python -m scripts.notebooks [PATH ...]`, or all."""

import sys
from pathlib import Path

import nbformat
from nbclient import NotebookClient

from scripts.harness import ROOT
from widgets.ui.still import LIVE_VIEW


def main() -> None:
    named = [Path(argument) for argument in sys.argv[1:]]
    for path in named or sorted((ROOT / "notebooks").glob("**/*.ipynb")):
        if ".ipynb_checkpoints" in path.parts:
            continue
        notebook = nbformat.read(path, as_version=4)
        NotebookClient(notebook, record_timing=False, store_widget_state=False).execute(
            cwd=path.parent
        )
        notebook.metadata["language_info"] = {"name": "python"}
        for cell in notebook.cells:
            for data in (output.get("data", {}) for output in cell.get("outputs", [])):
                if data.pop(LIVE_VIEW, None):
                    data.pop("image/svg+xml", None)  # its HTML has the same picture
        nbformat.write(notebook, path)


if __name__ == "__main__":
    main()
