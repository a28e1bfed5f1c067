"""A saved game: its settings, its first position and what each entry changed.

It records results, so opening it runs no rule, and a rule that is mended later cannot alter it.
"""

import json
from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import partial
from typing import Any

from rulesengine.core.box import Box
from rulesengine.core.changes import Absent, differences
from rulesengine.core.errors import PasoError
from rulesengine.core.messages import Message
from rulesengine.core.options import OptionValue, check_option
from rulesengine.core.registry import REGISTRY
from rulesengine.core.settings import LARGEST_NUMBER, OwnBot, Settings, check_bots, check_names
from rulesengine.core.state import State
from rulesengine.core.timeline import Entry, Timeline
from rulesengine.files.fields import Field, flaw
from rulesengine.files.formats import Format, Source, parse_json
from rulesengine.files.values import Values
from rulesengine.files.vetting import Vetting

SAVE = Format("save", largest=64_000_000, parse=parse_json)
MOST_ENTRIES = 200_000

_SETTINGS = ("game", "players", "bots", "seed", "followed", "options", "components")
_KEYS = (*SAVE.header, *_SETTINGS, "start", "cursor", "entries")
_OPTIONAL = ("also", "seat", "answers", "reason", "seen_by", "cover", "changes", "gone")


def _values(box: Box[Any]) -> Values:
    return Values(box.parts.named() if box.parts else {})


def _json(data: object) -> str:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))


# Writing. It comes in pieces, so that the browser can add one entry to what it keeps.


def write_head(settings: Settings, start: State) -> str:
    box = settings.box
    head = SAVE.header | {
        "game": box.name,
        "players": settings.names,
        "bots": [None if isinstance(bot, OwnBot) else bot for bot in settings.bots],  # it is code
        "seed": str(settings.seed),  # JavaScript would round a long number
        "followed": settings.followed,
        "options": dict(settings.options),
        "components": box.parts and box.parts.data(),
        "start": _values(box).write(start),
    }
    return "{" + "".join(f"\n{_json(key)}: {_json(value)}," for key, value in head.items())


def write_entry(box: Box[Any], entry: Entry) -> str:
    values = _values(box)
    changes = dict(each for change in entry.changes for each in values.write_change(*change))
    optional = {
        "also": entry.also,
        "seat": entry.seat,
        "answers": entry.answers,
        "reason": entry.reason and _write_message(entry.reason),
        "seen_by": entry.seen_by,
        "cover": entry.cover and _write_message(entry.cover),
        "changes": {path: new for path, new in changes.items() if new is not Absent.KEY},
        "gone": [path for path, new in changes.items() if new is Absent.KEY],
    }
    present = {key: value for key, value in optional.items() if value or value == 0}
    return _json({"rule": entry.rule, "message": _write_message(entry.message), **present})


def _write_message(message: Message) -> list[object]:
    return [message.key, message.args]


def write_save(head: str, cursor: int, entries: Iterable[str]) -> str:
    """static/store.js puts a kept game together in the same way."""
    lines = ",\n".join(entries)
    return f'{head}\n"cursor": {cursor},\n"entries": [\n{lines}\n]}}\n'


def write_game(settings: Settings, timeline: Timeline[Any]) -> str:
    """A game of someone's own is read back, since its position may hold what JSON would alter."""
    box = settings.box
    if box.name in REGISTRY:
        return _whole(settings, timeline)
    # These come of a value that JSON lacks, or of an annotation that does not say what is inside.
    with suppress(PasoError, TypeError, IndexError, NameError):
        text = _whole(settings, timeline)
        _, back = read_save(text.encode(), {box.name: box})
        if (back.entries, back.state) == (timeline.entries, timeline.state):
            return text
    raise flaw("save-unfit")


def _whole(settings: Settings, timeline: Timeline[Any]) -> str:
    entries = (write_entry(settings.box, entry) for entry in timeline.entries)
    return write_save(write_head(settings, timeline.state_at(0)), timeline.cursor, entries)


# Reading


def read_save(source: Source, games: Mapping[str, Box[Any]]) -> tuple[Settings, Timeline[Any]]:
    with SAVE.reading(source) as top:
        fields = top.table(_KEYS)
        settings = _read_settings(fields, games)
        reader = _Reader(settings)
        timeline = Timeline(reader.start(fields["start"]))
        for field in fields["entries"].items(most=MOST_ENTRIES):
            timeline.record(*reader.entry(field, timeline.state))
        timeline.seek(fields["cursor"].number(0, len(timeline.entries)))
        return settings, timeline


def read_seating(
    box: Box[Any], fields: dict[str, Field]
) -> tuple[tuple[str, ...], dict[str, OptionValue]]:
    """The fields "players" and "options"."""
    chosen = fields["options"].table(box.options)
    fields["players"].items()  # a number would do for Python, but a file names everyone
    names = fields["players"].checked(partial(check_names, box))
    return names, {
        name: chosen[name].checked(partial(check_option, box.options, name)) for name in box.options
    }


def _read_settings(fields: dict[str, Field], games: Mapping[str, Box[Any]]) -> Settings:
    box = games[fields["game"].word(games)]
    if box.parts:
        box = box.with_parts(box.parts.edited(fields["components"], box.text))
    names, options = read_seating(box, fields)
    bots = fields["bots"].checked(partial(check_bots, box, seats=len(names)))
    seed, followed = fields["seed"].number(0, LARGEST_NUMBER), fields["followed"].flag()
    return Settings(box, names, bots, seed, options, followed)


class _Reader:
    def __init__(self, settings: Settings) -> None:
        self._box, self._names = settings.box, settings.names
        self._values = _values(settings.box)
        self._vetting = Vetting(settings, self._values)

    def start(self, field: Field) -> Any:
        given = {"names": self._names} | ({"parts": self._box.parts} if self._box.parts else {})
        state = self._values.read(field, type(self._box.start(self._names)), **given)
        self._vetting.position(state, field)
        return state

    def entry(self, field: Field, before: State) -> tuple[Entry, State]:
        parts = field.table(("rule", "message"), _OPTIONAL)

        def items(key: str) -> list[Field]:
            return parts[key].items() if key in parts else []

        def message(key: str, *attributes: str) -> Message | None:
            return self._message(parts[key], *attributes) if key in parts else None

        after = before
        changes = [*parts["changes"].pairs()] if "changes" in parts else []
        changes += [(each.text().lower(), Field(Absent.KEY, each.path)) for each in items("gone")]
        for path, new in changes:
            after = self._values.changed(after, type(after), path.split("."), new)
        self._vetting.position(after, field, before)
        entry = Entry(
            rule=parts["rule"].word(self._box.rules),
            also=tuple(rule.word(self._box.rules) for rule in items("also")),
            round=after.round,
            phase=after.phase,
            active=after.active,
            seat=self._seat(parts["seat"]) if "seat" in parts else None,
            message=self._message(parts["message"], ".why"),
            answers=tuple(self._values.read(answer, Any) for answer in items("answers")),
            reason=message("reason"),
            changes=tuple(differences(before, after)),
            seen_by=tuple(map(self._seat, items("seen_by"))),
            cover=message("cover", ".why"),
        )
        self._vetting.details(entry, after, parts["message"])
        return entry, after

    def _seat(self, field: Field) -> int:
        return field.number(0, len(self._names) - 1)

    def _message(self, field: Field, *attributes: str) -> Message:
        key, args = field.items(2, 2)
        hints = self._box.details
        details = {
            name: self._values.read(each, hints.get(name, Any)) for name, each in args.pairs()
        }
        message = Message(key.text().strip().lower(), **details)
        self._vetting.message(message, attributes, field)
        return message
