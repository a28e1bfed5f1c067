"""Results that read well when printed and as a cell's last line."""

from collections.abc import Iterable, Sequence
from html import escape

from rulesengine.core.text import CORE_TEXT, in_each, legible

_LONGEST_SHOWN, _SHOWN_AT_EACH_END = 60, 10
_LEFT = ' style="text-align:left"'
_COLUMNS = ("entry", "round", "phase", "player", "rule", "sentence")

Row = dict[str, int | str | None]


class Worded:
    """Its `repr` is its words, in its `lang`."""

    lang: str | None

    def words(self, lang: str) -> str:
        raise NotImplementedError

    def __repr__(self) -> str:
        return legible(in_each(self.lang, self.words))


def html_table(rows: Iterable[Sequence[object]], headings: Sequence[str] = ()) -> str:
    """Whatever the cells hold stays text. The class keeps MathJax from reading a name's "$"."""

    def line(tag: str, cells: Sequence[object]) -> str:
        texts = (escape("" if cell is None else str(cell)).replace("\n", "<br>") for cell in cells)
        return f"<tr>{''.join(f'<{tag}{_LEFT}>{text}</{tag}>' for text in texts)}</tr>"

    head = f"<thead>{line('th', headings)}</thead>" if headings else ""
    body = "".join(line("td", row) for row in rows)
    return f'<table class="tex2jax_ignore mathjax_ignore">{head}<tbody>{body}</tbody></table>'


class Rows(Worded, list[Row]):
    """A list of dicts. Of a long one, only the two ends are shown."""

    def __init__(self, rows: Iterable[Row] = (), lang: str | None = None) -> None:
        super().__init__(rows)
        self.lang = lang

    def _shown(self) -> list[Row]:
        if len(self) <= _LONGEST_SHOWN:
            return self
        gap: Row = {**dict.fromkeys(_COLUMNS), "entry": "..."}
        return [*self[:_SHOWN_AT_EACH_END], gap, *self[-_SHOWN_AT_EACH_END:]]

    def words(self, lang: str) -> str:
        lines = (
            f"{row['entry']:>4} {row['sentence']} [{row['rule']}]" if row["rule"] else " ..."
            for row in self._shown()
        )
        return "\n".join(lines) or CORE_TEXT.say(lang, "no-rows")

    def _repr_html_(self) -> str | None:
        cells = [[row[column] for column in _COLUMNS] for row in self._shown()]
        return html_table(cells, _COLUMNS) if cells else None
