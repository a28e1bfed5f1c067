"""What a game is, without its wording: the facts that these tests compare."""

import hashlib
import json
import tomllib
from pathlib import Path

SAMPLES = Path(__file__).with_name("samples")


def read_json(path):
    return json.loads(path.read_text(encoding="utf-8"))


def samples(index):
    """Each sample that an index lists, in any folder, with what the release found in it."""
    found = {
        path.with_name(name): expected
        for path in sorted(SAMPLES.glob(f"*/{index}"))
        for name, expected in read_json(path).items()
    }
    assert found, index
    return found


def label(path):
    return f"{path.parent.name}/{path.name}"


def plain(value):
    """With lists for tuples, as JSON has it."""
    return json.loads(json.dumps(value))


def digest(value):
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:16]


def position(state):
    common = {"names": state.names, "round": state.round, "phase": state.phase}
    if hasattr(state, "marker"):
        players = [
            [sorted(each.hand), sorted(each.saws.items()), sorted(each.motors_off), each.rolls]
            for each in state.players
        ]
        return plain(
            common | {"players": players, "marker": state.marker, "allowance": state.allowance}
        )
    players = [
        [each.square, float(each.lives), each.bullets, sorted(each.hand), sorted(each.items)]
        for each in state.players
    ]
    town = {
        "players": players,
        "tiles": len(state.city.tiles),
        "zombies": sorted(state.zombies.items()),
        "counters": sorted(state.counters),
        "decks": len(state.decks),
    }
    return plain(common | town)


def happenings(game):
    return plain([[e.rule, e.round, e.phase, e.seat, e.answers] for e in game.entries])


def summary(game):
    """Every entry, and where the game stands."""
    return {
        "names": list(game.state.names),
        "cursor": game.cursor,
        "entries": len(game.entries),
        "round": game.state.round,
        "over": game.over,
        "endings": game.endings,
        "happenings": digest(happenings(game)),
        "position": digest(position(game.state)),
    }


def history(game):
    """A digest of the position after every entry."""
    cursor = game.cursor
    positions = [position(game.go(at).state) for at in range(len(game.entries) + 1)]
    game.go(cursor)
    return digest(positions)


def numbers(components):
    """Every value in the text of a components file, by its path."""

    def walk(path, value):
        if isinstance(value, dict):
            for key, each in value.items():
                yield from walk((*path, key), each)
        elif path != ("format",):
            yield path, sorted(value) if path[0] == "motors" else value  # they are in no order

    return dict(walk((), tomllib.loads(components)))


def play_on(game, entries):
    """Add some entries. People, and real dice, give the least answer that is allowed."""
    goal = len(game.entries) + entries
    while game.go(goal).cursor < goal and not game.over:
        answers = []
        while ask := game.ask_after(*answers):
            answers.append(min(ask.options, key=json.dumps))
        game.answer(*answers)
    return game


ENCODINGS = {
    "utf-8-bom": lambda text: text.encode("utf-8-sig"),
    "utf-16-le": lambda text: text.encode("utf-16-le"),
    "utf-16-be": lambda text: text.encode("utf-16-be"),
    "utf-16-le-bom": lambda text: ("\ufeff" + text).encode("utf-16-le"),
    "utf-16-be-bom": lambda text: ("\ufeff" + text).encode("utf-16-be"),
    "utf-32-le": lambda text: text.encode("utf-32-le"),
    "utf-32-be": lambda text: text.encode("utf-32-be"),
    "utf-32-le-bom": lambda text: ("\ufeff" + text).encode("utf-32-le"),
    "utf-32-be-bom": lambda text: ("\ufeff" + text).encode("utf-32-be"),
    "cp1252": lambda text: text.encode("cp1252", "replace"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
}
