"""What every variant does before the deal."""

from collections.abc import Callable

from rulesengine.core import Ruleset, Task
from rulesengine.panic.rules.setup import agreed_options
from rulesengine.panic.table import Panic


def before_the_deal(layer: Ruleset, task: Task) -> None:
    @layer.wrap(agreed_options)
    def add(inner: Callable[[Panic], list[Task]], play: Panic) -> list[Task]:
        return [*inner(play), task]
