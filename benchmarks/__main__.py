from benchmarks import clicks, simulation
from benchmarks.figure import Figure


def main() -> int:
    figures: list[Figure] = []
    for measure in (simulation.speed, simulation.memory, clicks.latency):
        for figure in measure():
            print(figure, flush=True)
            figures.append(figure)
    return 0 if all(figure.met for figure in figures) else 1


raise SystemExit(main())
