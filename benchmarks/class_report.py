"""The time to report on 300 exports, each with 150 answers on each game."""

import subprocess
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import median
from time import perf_counter

from benchmarks.figure import Figure
from scripts.harness import PASOAPASO
from scripts.pupils import write_class
from widgets import ClassReport

_FILES, _ANSWERS, _RUNS, _BUDGET_MS = 300, 150, 5, 2000


def whole_report() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as folder:
        write_class(Path(folder), _FILES, _ANSWERS)
        command = [*PASOAPASO, "report", folder]
        ways: dict[str, Callable[[], object]] = {
            "the command from its start": lambda: subprocess.check_output(command),
            "the widget and its stored output": lambda: ClassReport(folder)._repr_mimebundle_(),
        }
        for name, run in ways.items():
            times = []
            for _ in range(_RUNS):
                started = perf_counter()
                run()
                times.append(1000 * (perf_counter() - started))
            name = f"a report on {_FILES} files, {name}"
            yield Figure(name, "ms", median(times), _BUDGET_MS, at_most=1)
