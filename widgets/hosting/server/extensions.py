"""The scripts that draw widgets in the app's page."""

from importlib.metadata import version
from typing import Any

from jupyterlab_server.config import get_page_config
from voila.utils import get_voila_labextensions_path

_FOR_7 = ("anywidget", "@voila-dashboards/widgets-manager7")  # it carries all that it needs
_FOR_8 = ("anywidget", "@voila-dashboards/widgets-manager8", "@jupyter-widgets/jupyterlab-manager")


def extensions() -> list[dict[str, Any]]:
    """Voilà would choose by the version of jupyterlab_widgets, and Colab's is for ipywidgets 8."""
    wanted = _FOR_7 if version("ipywidgets").startswith("7.") else _FOR_8
    installed = get_page_config(get_voila_labextensions_path([]))["federated_extensions"]
    return [each for each in installed if each["name"] in wanted]
