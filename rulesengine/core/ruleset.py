"""Stable ids mapped to steps and queries, and the layers that replace or wrap them."""

from collections.abc import Callable
from functools import partial, wraps
from typing import TYPE_CHECKING, Any, Concatenate, NamedTuple, ParamSpec, TypeVar

from rulesengine.core.messages import Told
from rulesengine.core.state import Task

if TYPE_CHECKING:
    from rulesengine.core.play import Play

P = ParamSpec("P")
F = TypeVar("F", bound=Callable[..., Any])


class Definition(NamedTuple):
    rule: str
    run: Callable[..., Any]


class Ruleset:
    """A game's base rules, or a layer over them: a variant, an expansion, a misreading.

    A function's name is its id. Agendas hold those ids, so renaming one changes stored data.
    """

    def __init__(self) -> None:
        self.definitions: dict[str, Definition] = {}
        self.steps: dict[str, Callable[..., Any]] = {}  # as written, for their annotations
        self._replaced: set[str] = set()
        self._wrappers: list[tuple[str, Callable[..., Any]]] = []

    def step(
        self, rule: str, *, replaces: Callable[..., Task] | None = None
    ) -> Callable[[Callable[Concatenate["Play[Any]", P], Told | None]], Callable[P, Task]]:
        """Register `step(play, *args)`. Calling `step(*args)` then gives a task for the agenda."""

        def register(run: Callable[Concatenate["Play[Any]", P], Told | None]) -> Callable[P, Task]:
            name = self._define(replaces or run, Definition(rule, run))
            self.steps[name] = run
            if replaces:
                self._replaced.add(name)

            def task(*args: Any) -> Task:
                return name, args

            task.__name__ = name
            return task  # type: ignore[return-value]  # positional arguments only

        return register

    def query(self, rule: str) -> Callable[[F], F]:
        """Register a question that changes nothing. Calling it asks the ruleset in play."""

        def register(run: F) -> F:
            name = self._define(run, Definition(rule, run))

            @wraps(run)
            def ask(play: "Play[Any]", *args: Any) -> Any:
                return play.definitions[name].run(play, *args)

            return ask  # type: ignore[return-value]  # same signature as `run`

        return register

    def wrap(self, target: Callable[..., Any]) -> Callable[[F], F]:
        """Put `wrapper(inner, play, *args)` around a step or query of the layers below."""

        def register(wrapper: F) -> F:
            self._wrappers.append((target.__name__, wrapper))
            return wrapper

        return register

    def under(self, *layers: "Ruleset") -> "Ruleset":
        """A new ruleset: these rules with the layers applied, in order."""
        merged = Ruleset()
        for layer in (self, *layers):
            if clashes := (layer.definitions.keys() - layer._replaced) & set(merged.definitions):
                raise ValueError(f"two layers define {clashes}: rename one, or use `replaces`")
            merged.definitions.update(layer.definitions)
            merged.steps.update(layer.steps)
            for name, wrapper in layer._wrappers:
                rule, inner = merged.definitions[name]
                merged.definitions[name] = Definition(rule, partial(wrapper, inner))
        return merged

    def _define(self, named: Callable[..., Any], definition: Definition) -> str:
        name = named.__name__
        if name in self.definitions:
            raise ValueError(f"{name!r} is defined twice in one ruleset")
        self.definitions[name] = definition
        return name
