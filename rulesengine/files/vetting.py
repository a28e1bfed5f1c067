"""Whether what a save holds could have come from its game: positions, steps and messages."""

from inspect import Parameter, signature
from typing import Any

from rulesengine.core.messages import Message
from rulesengine.core.referee import Referee
from rulesengine.core.settings import Settings
from rulesengine.core.state import State, Task
from rulesengine.core.text import LANGUAGES
from rulesengine.core.timeline import Entry
from rulesengine.files.fields import Field
from rulesengine.files.values import Values


class Vetting:
    """It remembers what it has passed, since a game repeats itself."""

    def __init__(self, settings: Settings, values: Values) -> None:
        self._settings, self._values = settings, values
        self._referee, self._steps = Referee(settings), settings.ruleset().steps
        self._passed: set[object] = set()

    def position(self, state: State, field: Field, before: State | None = None) -> None:
        for task in state.agenda:
            if task not in self._passed:
                self._task(task, Field(task[0], (*field.path, "agenda")))
                self._passed.add(task)
        if part := self._referee.flaw_in(state):
            raise field.wrong("save-position", part=part)
        if before and state.round < before.round:
            raise field.wrong("save-position", part="round")

    def _task(self, task: Task, field: Field) -> None:
        """Only a registered step, with the arguments that it is annotated to take."""
        name, args = task
        if name not in self._steps:
            raise field.wrong("save-step")
        wanted = list(signature(self._steps[name], eval_str=True).parameters.values())[1:]
        least = sum(parameter.default is Parameter.empty for parameter in wanted)
        given = Field(self._values.write(args), (*field.path, name)).items(least, len(wanted))
        for argument, parameter in zip(given, wanted, strict=False):
            hint = Any if parameter.annotation is Parameter.empty else parameter.annotation
            if parameter.name == "seat":
                argument.number(0, len(self._settings.names) - 1)
            if self._values.write(self._values.read(argument, hint)) != argument.value:
                raise argument.wrong("save-argument")

    def message(self, message: Message, attributes: tuple[str, ...], field: Field) -> None:
        """It has to be one of the game's own, and to make a sentence in both languages."""
        text, key, args = self._settings.box.text, message.key, message.args
        shape = (key, attributes, *((name, self._shape(value)) for name, value in args.items()))
        if shape in self._passed:
            return
        for lang in LANGUAGES:
            for part in (key, *(key + attribute for attribute in attributes)):
                if not text.can_say(lang, part):
                    raise Field(key, field.path).wrong("save-message")
                try:
                    text.say(lang, part, **args)
                except (LookupError, TypeError, ValueError):
                    raise Field(key, field.path).wrong("save-message.details") from None
        self._passed.add(shape)

    def details(self, entry: Entry, after: State, field: Field) -> None:
        for name, holds in self._settings.box.sound_details(entry, after).items():
            if not holds:
                raise Field(entry.message.key, (*field.path, name)).wrong("save-message.details")

    def _shape(self, value: Any) -> object:
        """A word may name a piece, so each counts. Players' names all read alike, as numbers do."""
        if isinstance(value, tuple):
            return frozenset(map(self._shape, value))
        return type(value) if type(value) is not str or value in self._settings.names else value
