"""The command line. argparse splits it; the help and the errors are ours, in both languages."""

from argparse import ArgumentError, ArgumentParser, Namespace
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from rulesengine.core import REGISTRY, Box, PasoError, shown
from rulesengine.core.errors import one_of
from rulesengine.core.options import usage
from rulesengine.core.settings import USUAL_BOT, check_language, read_number
from rulesengine.core.text import system_language
from rulesengine.files.components import box_with
from rulesengine.teaching.report.totals import USUAL_MISREADINGS
from widgets.command import class_report, files, publishing, reports, rules, servers, teaching
from widgets.command.errors import COMMAND_TEXT, CommandError


class Command(NamedTuple):
    run: Callable[[Namespace], None]
    operand: str | None
    flags: tuple[str, ...]


_FLAGS: dict[str, dict[str, Any]] = {
    "lang": {"metavar": "es|en"},
    "players": {"metavar": "N", "type": read_number},
    "seed": {"metavar": "N", "type": read_number},
    "bot": {"metavar": "NAME", "default": USUAL_BOT},
    "option": {"metavar": "KEY=VALUE", "action": "append", "default": []},
    "games": {"metavar": "N", "type": read_number, "default": 1000},
    "workers": {"metavar": "N", "type": read_number, "default": 1},
    "count": {"metavar": "N", "type": read_number, "default": 10},
    "rule": {"metavar": "ID", "action": "append", "default": []},
    "components": {"metavar": "FILE"},
    "game": {"metavar": "FILE.py"},
    "course": {"metavar": "FOLDER"},
    "notebooks": {"metavar": "[FOLDER]", "nargs": "?", "const": ""},
    "save": {"metavar": "FILE"},
    "output": {"metavar": "FILE"},
    "json": {"action": "store_true"},
    "csv": {"action": "store_true"},
    "misreadings": {"metavar": "N", "type": read_number, "default": USUAL_MISREADINGS},
    "port": {"metavar": "N", "type": read_number},
    "host": {"metavar": "ADDRESS", "default": servers.LOOPBACK},
    "visitors": {"metavar": "N", "type": read_number, "default": servers.USUAL_VISITORS},
    "no-browser": {"action": "store_true"},
    "copy-only": {"action": "store_true"},
}
_SERVING = ("port", "no-browser", "lang")
_PLAYING = ("players", "seed", "bot", "option", "components", "game", "lang", "json")
_PRINTING = ("output", "players", "option", "components", "game", "lang")

_APP = Command(servers.serve_app, None, ("host", "visitors", "game", "course", *_SERVING))
_MISSING = {
    "GAME": "error-no-game",
    "FILE": "error-no-file",
    "FILE...": "error-no-exports",
    "DIR": "error-no-folder",
    "NOTEBOOK": "error-no-notebook",
}
_COMMANDS = {
    "notebooks": Command(publishing.open_notebooks, "[DIR]", ("copy-only", *_SERVING)),
    "serve": Command(publishing.serve_notebook, "NOTEBOOK", ("host", "visitors", *_SERVING)),
    "export": Command(publishing.export_notebook, "NOTEBOOK", ("output", "lang")),
    "rules": Command(
        rules.list_rules, "GAME [QUESTION]", ("option", "components", "game", "lang", "json")
    ),
    "narrate": Command(reports.narrate, "GAME", (*_PLAYING, "save")),
    "replay": Command(reports.replay, "FILE", ("game", "lang", "json")),
    "simulate": Command(reports.report_simulation, "GAME", ("games", "workers", *_PLAYING)),
    "lessons": Command(
        teaching.list_lessons, "GAME", ("option", "components", "game", "course", "lang", "json")
    ),
    "quiz": Command(
        teaching.print_quiz,
        "GAME",
        ("count", "rule", "seed", "option", "components", "game", "output", "lang", "json"),
    ),
    "report": Command(
        class_report.print_report,
        "FILE...",
        ("misreadings", "game", "output", "lang", "json", "csv"),
    ),
    "components": Command(files.print_components, "GAME", ("output", "components", "lang")),
    "print": Command(files.print_kit, "GAME", _PRINTING),
    "site": Command(files.build_site, "DIR", ("notebooks", "lang")),
}


def _spellings(flag: str) -> list[str]:
    return ["-o", "--output"] if flag == "output" else [f"--{flag}"]


def _parser(flags: Sequence[str]) -> ArgumentParser:
    parser = ArgumentParser(add_help=False, allow_abbrev=False, exit_on_error=False)
    for flag in flags:
        parser.add_argument(*_spellings(flag), **_FLAGS[flag])
    return parser


def language_of(arguments: Sequence[str]) -> str:
    """The language to answer in, even when the rest of the call is wrong."""
    with suppress(ArgumentError, PasoError):
        return check_language(_parser(["lang"]).parse_known_args(arguments)[0].lang)
    return system_language()


def parse(arguments: Sequence[str]) -> Namespace:
    if {"-h", "--help"} & set(arguments):
        return Namespace(run=_print_help, lang=language_of(arguments))
    try:
        call, rest = _parser(list(_FLAGS)).parse_known_args(arguments)
    except ArgumentError as error:
        flag = str(error.argument_name).rpartition("--")[2]
        raise CommandError("error-flag-value", usage=_usage(flag)) from None
    words = [word for word in rest if not word.startswith("-")]
    name, operands = next(iter(words), None), words[1:]
    command = _APP if name is None else _COMMANDS.get(name.strip().lower())
    flags = [word.partition("=")[0] for word in arguments if word.startswith("--") or word in rest]
    flags += ["-o"] * (call.output is not None)
    valid = [each for flag in (command.flags if command else _FLAGS) for each in _spellings(flag)]
    for flag in flags:
        if flag.startswith("-") and flag not in valid:
            raise CommandError("error-flag", value=shown(flag), valid=", ".join(valid))
    if command is None:
        raise CommandError("error-command", value=shown(name), valid=", ".join(_COMMANDS))
    wanted = (command.operand or "").split()
    call.games_offered = _games(call)
    if call.game is not None and "GAME" in wanted:  # its name may be left out
        own = next(iter(call.games_offered))
        is_named = operands and operands[0].strip().lower() in call.games_offered
        operands = operands if is_named else [own, *operands]
    if len(operands) > 1 and not {"[QUESTION]", "FILE..."} & {*wanted}:
        raise CommandError("error-extra", value=shown(operands[1]))
    if not operands and (missing := next((_MISSING[e] for e in wanted if e in _MISSING), None)):
        raise CommandError(missing, valid=", ".join(REGISTRY), command=name)
    call.lang_given = call.lang is not None
    call.lang = check_language(call.lang) if call.lang_given else system_language()
    call.say = partial(COMMAND_TEXT.say, call.lang)
    call.run, call.operand = command.run, next(iter(operands), None)
    call.operands = operands
    call.question = " ".join(operands[1:]) if operands[1:] else None  # it needs no quotes
    if "GAME" in wanted:
        box = call.games_offered[one_of(call.operand, call.games_offered, "error-game")]
        call.box = box_with(box, call.components)
    return call


def _games(call: Namespace) -> Mapping[str, Box[Any]]:
    """Ours, after any that `--game` names, and with any lessons of `--course`."""
    if call.game is None and call.course is None:
        return REGISTRY
    from widgets.screens.own_games import games_given  # only these flags need it

    return games_given([*([] if call.game is None else [Path(call.game)]), *REGISTRY], call.course)


def _usage(flag: str) -> str:
    return f"{_spellings(flag)[0]} {_FLAGS[flag].get('metavar', '')}".strip()


def _print_help(call: Namespace) -> None:
    say = partial(COMMAND_TEXT.say, call.lang)
    print(say("help"), end="\n\n")
    for name, command in {"": _APP, **_COMMANDS}.items():
        flags = (f"[{_spellings(flag)[0]}]" for flag in command.flags)
        print("  pasoapaso", *filter(None, (name, command.operand)), *flags)
        print("     ", say("help." + (name or "app")))
    print()
    for flag in _FLAGS:
        print(f"  {_usage(flag):<22}{say(f'help-flags.{flag}')}")
    print(f"\n{say('help-games')}")
    for box in REGISTRY.values():
        print(f"  {box.name}: {box.text.say(call.lang, 'title')}\n      --bot {'|'.join(box.bots)}")
        for name, option in box.options.items():
            print(f"      {name}={usage(option)}")
