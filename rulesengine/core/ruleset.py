"""Stable ids mapped to steps and queries, and the layers that replace or wrap them."""

from collections.abc import Callable, Collection
from functools import partial, wraps
from typing import TYPE_CHECKING, Any, Concatenate, ParamSpec

from typing_extensions import TypeVar

from rulesengine.core.messages import Told
from rulesengine.core.state import Task

if TYPE_CHECKING:
    from rulesengine.core.play import Play

P = ParamSpec("P")
F = TypeVar("F", bound=Callable[..., Any])
T = TypeVar("T", default=Told | None)

Inner = Callable[..., T]
"""The step that a wrapper is given first. A query says what it gives: `Inner[int]`."""


Definition = tuple[str, Callable[..., Any]]
"""A rule's id, and the function that runs it. A plain tuple is the quickest to take apart."""


class Ruleset:
    """A game's base rules, or a layer over them: a variant, an expansion, a misreading.

    Agendas and saves hold steps by their ids. An id is the function's name, unless one is given.
    """

    def __init__(self) -> None:
        self.definitions: dict[str, Definition] = {}
        self.steps: dict[str, Callable[..., Any]] = {}  # as written, for their annotations
        self.renamed: dict[str, str] = {}  # a step's id, by each of its former ones
        self._replaced: set[str] = set()
        self._wrappers: list[tuple[str, Callable[..., Any]]] = []

    def step(
        self,
        rule: str,
        *,
        replaces: Callable[..., Task] | None = None,
        id: str | None = None,
        formerly: Collection[str] = (),
    ) -> Callable[[Callable[Concatenate["Play[Any]", P], Told | None]], Callable[P, Task]]:
        """Register `step(play, *args)`. Calling `step(*args)` then gives a task for the agenda.

        `formerly` lists the ids under which older saves hold this step.
        """

        def register(run: Callable[Concatenate["Play[Any]", P], Told | None]) -> Callable[P, Task]:
            name = self._define(id or (replaces or run).__name__, (rule, run))
            self.renamed |= dict.fromkeys([formerly] if type(formerly) is str else formerly, name)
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
            name = self._define(run.__name__, (rule, run))

            @wraps(run)
            def ask(*args: Any) -> Any:  # the first is the play
                _, in_play = args[0].definitions[name]
                return in_play(*args)

            return ask  # type: ignore[return-value]  # same signature as `run`

        return register

    def wrap(self, target: Callable[..., Any]) -> Callable[[F], F]:
        """Put `wrapper(inner, play, *args)` around a step or query of the layers below."""

        def register(wrapper: F) -> F:
            self._wrappers.append((target.__name__, wrapper))
            return wrapper

        return register

    def add_to(self, query: Callable[..., list[Any]], item: Any) -> None:
        """Make a query of the layers below give one more item, at the end of its list."""

        @self.wrap(query)
        def with_the_item(inner: Inner[list[Any]], *args: Any) -> list[Any]:
            return [*inner(*args), item]

    def under(self, *layers: "Ruleset") -> "Ruleset":
        """A new ruleset: these rules with the layers applied, in order."""
        merged = Ruleset()
        for layer in (self, *layers):
            if clashes := (layer.definitions.keys() - layer._replaced) & set(merged.definitions):
                raise ValueError(f"two layers define {clashes}: rename one, or use `replaces`")
            merged.definitions.update(layer.definitions)
            merged.steps.update(layer.steps)
            merged.renamed.update(layer.renamed)
            for name, wrapper in layer._wrappers:
                rule, inner = merged.definitions[name]
                merged.definitions[name] = (rule, partial(wrapper, inner))
        return merged

    def _define(self, name: str, definition: Definition) -> str:
        if name in self.definitions:
            raise ValueError(f"{name!r} is defined twice in one ruleset")
        self.definitions[name] = definition
        return name
