"""An owner's own components, as a TOML file to edit."""

import textwrap
from typing import Any

from rulesengine.core import REGISTRY, Box, PasoError
from rulesengine.core.registry import find_box
from rulesengine.files.fields import FILE_TEXT, Field
from rulesengine.files.formats import Format, Source, parse_toml

COMPONENTS = Format("components", largest=1_000_000, parse=parse_toml)

_HEADER = ("kind", "format", "game")
_COMMENT_WIDTH = 108  # an example has to stay on one line


def box_with(game: object, components: Source | None) -> Box[Any]:
    box = find_box(game)
    return box if components is None else read_components(components, box)


def read_components(source: Source, box: Box[Any] | None = None) -> Box[Any]:
    """The game with a file's components. Without a box, the file says which game."""
    with COMPONENTS.reading(source) as top:
        if game := dict(top.pairs()).get("game"):
            games = [name for name, each in REGISTRY.items() if each.parts]
            name = game.word(games)
            if box and name != box.name:
                found = REGISTRY[name].text.say("en", "title.name")
                wanted = box.text.say("en", "title.name")
                raise game.wrong("file-other-game", found=found, wanted=wanted)
            box = box or REGISTRY[name]
        fields = top.table([*_HEADER, *(_data(box) if box else ())])
        assert box
        body = {key: field.value for key, field in fields.items() if key not in _HEADER}
        return box.with_parts(box.parts.edited(Field(body), box.text))


def _data(box: Box[Any]) -> dict[str, Any]:
    if box.parts is None:
        raise PasoError("error-no-components", game=box.name)
    data: dict[str, Any] = box.parts.data()
    return data


def components_toml(box: Box[Any], lang: str) -> str:
    """The comments are the game's messages `parts`, `parts-<table>` and `parts-<table>.<key>`."""
    import tomlkit  # only this needs it, and the app's start should not wait for it

    def explain(container: Any, key: str) -> None:
        if box.text.has(lang, key):
            for paragraph in box.text.say(lang, key).split(" | "):
                for line in textwrap.wrap(paragraph, _COMMENT_WIDTH):
                    container.add(tomlkit.comment(line))

    def fill(container: Any, name: str, values: dict[str, Any], depth: int) -> None:
        for key, value in values.items():
            if isinstance(value, dict) and depth < box.parts.depth:
                table = tomlkit.table()
                explain(table, f"parts-{key}")
                fill(table, key, value, depth + 1)
                container.add(key, table)
                continue
            explain(container, f"parts-{name}.{key}")
            item: Any = tomlkit.inline_table() if isinstance(value, dict) else tomlkit.item(value)
            if isinstance(value, dict):
                item.update(value)
            container.add(key, item)
            if box.text.has(lang, f"name-{key}"):
                container[key].comment(box.text.say(lang, f"name-{key}"))

    document = tomlkit.document()
    document.add(tomlkit.comment(box.text.say(lang, "title")))
    for line in textwrap.wrap(FILE_TEXT.say(lang, "parts-how", game=box.name), _COMMENT_WIDTH):
        document.add(tomlkit.comment(line))
    explain(document, "parts")
    fill(document, "", {**COMPONENTS.header, "game": box.name, **_data(box)}, 0)
    return tomlkit.dumps(document)
