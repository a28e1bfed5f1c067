"""A person's own words in a file: one text for both languages, or a table with one for each."""

from rulesengine.core.text import LANGUAGES
from rulesengine.files.fields import Field

Wording = dict[str, str]
"""By language."""


def read_wording(field: Field, most: int) -> Wording:
    """One language will do for both. Line breaks and stray spaces count as one space."""
    given = field.table((), LANGUAGES) if isinstance(field.value, dict) else {"en": field}
    texts = {lang: _line(each, most) for lang, each in given.items()}
    if not texts:
        raise field.wrong("file-words", most=most)
    return {lang: texts.get(lang) or next(iter(texts.values())) for lang in LANGUAGES}


def written(wording: Wording) -> str | Wording:
    return wording if len({*wording.values()}) > 1 else wording["en"]


def _line(field: Field, most: int) -> str:
    line = " ".join(field.value.split()) if isinstance(field.value, str) else ""
    # The joiner is not printable, but emoji and some scripts need it.
    if not (0 < len(line) <= most and line.replace("\N{ZERO WIDTH JOINER}", "").isprintable()):
        raise field.wrong("file-words", most=most)
    return line
