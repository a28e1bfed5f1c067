"""A notebook as one page, which needs no Python, no script and no network."""

import os
from base64 import b64encode
from contextlib import suppress
from copy import copy
from io import BytesIO
from pathlib import Path

from bs4 import BeautifulSoup
from nbconvert import HTMLExporter
from traitlets.config import Config

from rulesengine.core.text import LANGUAGES
from widgets.hosting.notebooks.document import Document, is_hidden, local_file, prose_html
from widgets.hosting.notebooks.running import run
from widgets.hosting.notebooks.wording import NOTEBOOK_TEXT

_TEMPLATES = Path(__file__).parent.parent / "jupyter" / "voila" / "templates" / "pasoapaso"
_WITHOUT_SCRIPTS = ("text/html", "text/markdown", "image/svg+xml", "image/png", "image/jpeg")


def exported(document: Document, lang: str) -> str:
    """`lang` is for the widgets that name none, unless the notebook's metadata has its own."""
    own = document.notebook.metadata.get("lang")
    lang = own if own in LANGUAGES else lang
    flags = ["--ext=widgets.components.on_paper"]
    notebook = run(document, flags, env=os.environ | {"LC_ALL": "", "LC_MESSAGES": lang})
    notebook.cells = [cell for cell in notebook.cells if not is_hidden(cell)]
    priority = {"display_data_priority": [*_WITHOUT_SCRIPTS, "text/plain"]}
    exporter = HTMLExporter(
        config=Config({"NbConvertBase": priority}),
        template_file=str(Path(__file__).with_name("export.html.j2")),
        extra_template_paths=[str(_TEMPLATES)],
        exclude_input=True,
        exclude_output_prompt=True,
        exclude_input_prompt=True,
    )
    exporter.register_filter("prose_html", prose_html)
    resources = {"lang": lang, "metadata": {"name": document.path.stem}}
    page = BeautifulSoup(exporter.from_notebook_node(notebook, resources)[0], "html.parser")
    _unlink(page)
    _draw_formulas(page)
    _add_answers(page, lang)
    return str(page)


def _unlink(page: BeautifulSoup) -> None:
    """The files beside the notebook do not travel with the page."""
    for paragraph in page.select("p:has(> a[href])"):
        words = "".join(map(str, paragraph.find_all(string=True, recursive=False)))
        others = (tag for tag in paragraph.find_all() if not local_file(str(tag.get("href", ""))))
        if not any(map(str.isalnum, words)) and not any(others):  # it is only there to lead to them
            paragraph.decompose()
    for link in page.select("a[href]"):
        if local_file(str(link["href"])):
            link.unwrap()


def _draw_formulas(page: BeautifulSoup) -> None:
    """MathJax is a script. A formula that matplotlib cannot draw stays as it was typed."""
    for formula in page.select("span.math"):
        from matplotlib.mathtext import math_to_image  # slow to import

        typed, drawing = " ".join(formula.get_text().strip("$").split()), BytesIO()
        with suppress(ValueError):
            math_to_image(f"${typed}$", drawing, format="svg")
            source = f"data:image/svg+xml;base64,{b64encode(drawing.getvalue()).decode()}"
            formula.clear()
            formula.append(page.new_tag("img", src=source, alt=typed))


def _add_answers(page: BeautifulSoup, lang: str) -> None:
    """Paper cannot be unfolded, so there the questions are numbered and the answers go last."""
    folded = page.select(".still > details")
    if not folded or not page.main:
        return
    answers = page.new_tag("section", attrs={"class": "answers"})
    answers.append(page.new_tag("h2", string=NOTEBOOK_TEXT.say(lang, "answers")))
    answers.append(numbered := page.new_tag("ol"))
    for details in folded:
        numbered.append(item := page.new_tag("li"))
        item.extend([copy(part) for part in details.select(":scope > :not(summary)")])
    page.main.append(answers)
