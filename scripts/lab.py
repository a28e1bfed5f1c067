"""JupyterLab and Notebook 7, set up so that a script can drive them."""

import json
from pathlib import Path

from playwright.sync_api import Page

TOKEN = "test-token"
KERNEL_IS_IDLE = (
    "window.jupyterapp?.shell.currentWidget?.sessionContext?.kernelDisplayStatus === 'idle'"
)
_SETTINGS = {
    "apputils-extension/notification": {"fetchNews": "false", "checkForUpdates": False},
}


def variables(home: Path) -> dict[str, str]:
    """Write the settings there, and give the environment that points to them."""
    for plugin, values in _SETTINGS.items():
        path = home / "lab" / "user-settings" / "@jupyterlab" / f"{plugin}.jupyterlab-settings"
        path.parent.mkdir(parents=True)
        path.write_text(json.dumps(values), encoding="utf-8")
    exposed = {"expose_app_in_browser": True}
    config = {"LabApp": exposed | {"news_url": None}, "JupyterNotebookApp": exposed}
    for app in ("lab", "notebook"):
        (home / f"jupyter_{app}_config.json").write_text(json.dumps(config), encoding="utf-8")
    return {"JUPYTER_CONFIG_DIR": str(home), "JUPYTER_TOKEN": TOKEN}


def wait_for_the_kernel(page: Page) -> None:
    page.wait_for_function(KERNEL_IS_IDLE)


def command(page: Page, name: str, **args: object) -> None:
    page.evaluate(
        "async ([name, args]) => { await jupyterapp.commands.execute(name, args); }", [name, args]
    )


def run_cell(page: Page, index: int) -> None:
    page.evaluate("(n) => { jupyterapp.shell.currentWidget.content.activeCellIndex = n; }", index)
    command(page, "notebook:run-cell")


def errors(page: Page) -> list[str]:
    """Those that the cells of the notebook on show have raised."""
    outputs = "jupyterapp.shell.currentWidget.model.toJSON().cells.flatMap((c) => c.outputs ?? [])"
    return [each["evalue"] for each in page.evaluate(outputs) if each["output_type"] == "error"]
