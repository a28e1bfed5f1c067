import sys

from benchmarks import clicks, exercises, hosting, jumps, lookup, notebooks, odds, saves, simulation
from benchmarks.class_report import whole_report
from benchmarks.figure import Figure

_MEASURES = {
    "panic-speed": simulation.panic_speed,
    "panic-memory": simulation.memory,
    "workers": simulation.two_workers,
    "panic-clicks": clicks.panic_latency,
    "zombies-speed": simulation.zombies_speed,
    "zombies-take-offs": simulation.take_offs,
    "zombies-jumps": jumps.slowest_jump,
    "zombies-clicks": clicks.zombies_latency,
    "expansions-escapes": simulation.escapes,
    "expansions-clicks": clicks.expansions_latency,
    "saves": saves.opening,
    "widget-size": notebooks.state_size,
    "notebooks": notebooks.in_jupyterlab,
    "first-draw": hosting.first_draw,
    "kernel-memory": hosting.kernel_memory,
    "classroom": hosting.classroom,
    "exercises": exercises.new_exercise,
    "class-report": whole_report,
    "odds": odds.at_decisions,
    "lookup": lookup.speed,
    "lookup-accuracy": lookup.accuracy,
}


def main(names: list[str]) -> int:
    if unknown := [name for name in names if name not in _MEASURES]:
        raise SystemExit(f"No measure is called {unknown[0]}. Choose from: {', '.join(_MEASURES)}.")
    figures: list[Figure] = []
    for name in names or _MEASURES:
        for figure in _MEASURES[name]():
            print(figure, flush=True)
            figures.append(figure)
    return 0 if all(figure.met for figure in figures) else 1


raise SystemExit(main(sys.argv[1:]))
