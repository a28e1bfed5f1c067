"""A saved game: its settings, its first position and what each entry changed.

It records results, so opening it runs no rule, and a rule that is mended later cannot alter it.
"""

import gc
import json
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any

from rulesengine.core import FACES, REGISTRY, Box, Entry, Message, PasoError, Settings, State
from rulesengine.core.changes import Absent
from rulesengine.core.messages import Outdated
from rulesengine.core.options import OptionValue, check_option
from rulesengine.core.settings import LARGEST_NUMBER, OwnBot, check_bots, check_names, full_options
from rulesengine.core.timeline import Timeline
from rulesengine.files.entries import read_timeline
from rulesengine.files.fields import Field, FileError, folded
from rulesengine.files.formats import Format, Source, parse_json
from rulesengine.files.values import Values


def _with_no_script(data: dict[str, Any]) -> dict[str, Any]:
    """Format 2 added a situation's first rolls and draws."""
    return {"dice": [], "draws": []} | data


SAVE = Format("save", 64_000_000, parse_json, migrations=[_with_no_script], migrated_levels=1)

_SETTINGS = ("game", "players", "bots", "seed", "followed", "options", "dice", "draws")
_KEYS = (*SAVE.header, *_SETTINGS, "components", "start", "cursor", "entries")


def _json(data: object) -> str:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))


# Writing. It comes in pieces, so that the browser can add one entry to what it keeps.


def write_head(settings: Settings, start: State) -> str:
    """A game with no script keeps format 1, since links find a kept game by a hash of its head."""
    box = settings.box
    script = (
        {"dice": settings.dice, "draws": settings.draws} if settings.outcomes else {"format": 1}
    )
    bots = [None if isinstance(bot, OwnBot) else bot for bot in settings.bots]  # code is not saved
    head = SAVE.header | {
        "game": box.name,
        "players": settings.names,
        "bots": bots,
        "seed": str(settings.seed),  # JavaScript would round a long number
        "followed": settings.followed,
        "options": settings.stored_options,
        **script,
        "components": box.parts and box.parts.data(),
        "start": Values(box).write(start),
    }
    return "{" + "".join(f"\n{_json(key)}: {_json(value)}," for key, value in head.items())


def write_entry(box: Box[Any], entry: Entry) -> str:
    values = Values(box)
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
    stored = message.stored if isinstance(message, Outdated) else message
    return [stored.key, stored.args]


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
    raise FileError("save-unfit")


def _whole(settings: Settings, timeline: Timeline[Any]) -> str:
    entries = (write_entry(settings.box, entry) for entry in timeline.entries)
    return write_save(write_head(settings, timeline.state_at(0)), timeline.cursor, entries)


# Reading


@contextmanager
def _collector_paused() -> Iterator[None]:
    """A long save makes a million objects and no cycles. Looking for some would double the time."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


@_collector_paused()
def read_save(source: Source, games: Mapping[str, Box[Any]]) -> tuple[Settings, Timeline[Any]]:
    with SAVE.reading(source) as top:
        fields = top.table(_KEYS)
        settings = _read_settings(fields, games)
        timeline = read_timeline(settings, fields["start"], fields["entries"])
        timeline.seek(fields["cursor"].number(0, len(timeline.entries)))
        return settings, timeline


def read_seating(
    box: Box[Any], fields: dict[str, Field]
) -> tuple[tuple[str, ...], dict[str, OptionValue]]:
    """The fields "players" and "options". An option that the file lacks has its usual value."""
    fields["players"].items()  # a number would do for Python, but a file names everyone
    names = fields["players"].checked(partial(check_names, box))
    options = box.usual_options | {
        name: chosen.checked(partial(check_option, box.options, name))
        for name, chosen in fields["options"].table((), box.options).items()
    }
    return names, fields["options"].checked(lambda _: full_options(box, options, len(names)))


def _read_settings(fields: dict[str, Field], games: Mapping[str, Box[Any]]) -> Settings:
    box = games[fields["game"].word(games)]
    if box.parts:
        box = box.with_parts(box.parts.edited(fields["components"], box.text))
    names, options = read_seating(box, fields)
    bots = fields["bots"].checked(partial(check_bots, box, seats=len(names)))
    seed, followed = fields["seed"].number(0, LARGEST_NUMBER), fields["followed"].flag()
    dice = [each.number(FACES[0], FACES[-1]) for each in fields["dice"].items()]
    draws = [folded(each.text()) for each in fields["draws"].items()]
    return Settings(
        box.with_house_rules(options), names, bots, seed, options, followed, (*dice, *draws)
    )
