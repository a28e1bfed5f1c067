"""Whether what a save holds could have come from its game: steps and messages."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from inspect import signature
from typing import Any

from rulesengine.core import Entry, Message, Settings, State, Task
from rulesengine.core.house_rules import figures_of
from rulesengine.core.messages import Outdated
from rulesengine.core.ruleset import Ruleset
from rulesengine.core.text import LANGUAGES, WORDS
from rulesengine.files.fields import Field, KeyPath
from rulesengine.files.values import Values, items, plain, text


class Vetting:
    """It remembers what it has passed, since a game repeats itself."""

    def __init__(self, settings: Settings, rules: Ruleset) -> None:
        box = self._box = settings.box
        self._names, self._rules = settings.names, rules
        self._values = Values(box)
        # Any other figure would pass for an argument that a message lacks, if it had that name.
        words = {name: each for name, each in box.figures.items() if name == WORDS}
        self._text = box.text.quoting(figures_of(box.house_rules) | words)
        self._read_task = self._values.reader(Task)
        self._details = {name: self._values.reader(kind) for name, kind in box.details.items()}
        self._said: dict[object, set[object]] = defaultdict(set)
        self._wanted = cache(lambda parts: self._text.arguments(*parts) - self._text.figures.keys())

    def task(self, value: Any, at: KeyPath) -> Task:
        """Only a registered step, with the arguments that it is annotated to take."""
        saved_as, args = self._read_task(value, at)
        name = self._rules.renamed.get(saved_as, saved_as)
        if name not in self._rules.steps:
            raise Field(name, _agenda_at(at)).wrong("save-step")
        least, annotations, seats = _parameters(self._rules.steps[name])
        given = Field(value[1], (_agenda_at(at), name)).items(least, len(annotations))
        for n, argument in enumerate(given):
            if n in seats:
                argument.number(0, len(self._names) - 1)
            typed = self._values.reader(annotations[n])(*argument)
            if typed != args[n] and self._values.write(typed) != argument.value:
                raise argument.wrong("save-argument")
        return name, args

    def details(self, entry: Entry, after: State, at: KeyPath) -> None:
        if type(entry.message) is Outdated:
            entry = replace(entry, message=entry.message.stored)
        for name, holds in self._box.sound_details(entry, after).items():
            if not holds:
                raise Field(entry.message.key, (at, name)).wrong("save-message.details")

    def message(self, value: Any, at: KeyPath, rule: str) -> Message:
        """It has to be one of the game's own. If it lacks an argument, it is `Outdated`."""
        (_, key), (_, args) = items(value, at, 2, 2)
        if type(args) is not dict or not args.keys() <= self._details.keys():
            args = {name: each.value for name, each in Field(args, (at, 1)).pairs()}
            self._details = dict.fromkeys(args, plain) | self._details
        readers, here = self._details, (at, 1)
        details = {name: readers[name](each, (here, name)) for name, each in args.items()}
        message = Message(key := text(key, (at, 0)).strip().lower(), **details)
        parts = (key,) if "reason" in at else (key, f"{key}.why")
        said, wanted = self._said[parts], self._wanted(parts)
        if not wanted <= details.keys():  # the variants that it chooses may not need the others
            if self._can_say(message, parts, at):
                return message
            return Outdated(message, {n: self._box.rule_text(n, rule, "title") for n in LANGUAGES})
        news = {(name, details[name]) for name in wanted} - said
        if news or not said:
            words = {(name, word) for name, each in news for word in self._words(each)} - said
            names, uses = {name for name, _ in words}, self._text.arguments
            if not self._can_say(message, [p for p in parts if not said or names & uses(p)], at):
                raise Field(key, at).wrong("save-message.details")
            said.update(words, news, parts)
        return message

    def _can_say(self, message: Message, parts: Sequence[str], at: KeyPath) -> bool:
        words, wanted = self._text, [(lang, part) for lang in LANGUAGES for part in parts]
        if not all(words.can_say(*each) for each in wanted):
            raise Field(message.key, at).wrong("save-message")
        try:
            for lang, part in wanted:
                words.say(lang, part, **message.args)
        except (LookupError, TypeError, ValueError):
            return False
        return True

    def _words(self, value: Any) -> set[object]:
        """A word may name a piece, so each counts. Players' names all read alike, as numbers do."""
        if type(value) is not tuple:
            return {value if type(value) is str and value not in self._names else type(value)}
        return {(word,) for word in set().union(*map(self._words, value))} or {()}


@lru_cache(maxsize=256)
def _parameters(step: Callable[..., Any]) -> tuple[int, list[Any], list[int]]:
    """How many arguments it needs, the annotations of all, and which of them are seats."""
    _, *wanted = signature(step, eval_str=True).parameters.values()
    annotations = [Any if each.annotation is each.empty else each.annotation for each in wanted]
    seats = [n for n, each in enumerate(wanted) if each.name == "seat"]
    return sum(each.default is each.empty for each in wanted), annotations, seats


def _agenda_at(at: Any) -> KeyPath:
    """The place that errors give for a task: the agenda of its entry, or of the start."""
    return (at, "agenda") if at[0] in ((), ((), "entries")) else _agenda_at(at[0])
