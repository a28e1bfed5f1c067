"""The two charts. Importing matplotlib is slow, so this is imported when the first is drawn."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from io import BytesIO, StringIO
from threading import Lock

from matplotlib import rc_context
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from widgets.components.experiments.comparison import Comparison, Measure, rounds, winners
from widgets.ui import Markup

# The colours on paper, and what stands for each in a page, whose theme may be dark.
_INK, _PALE, _FIRST, _OTHER = "#1c2b33", "#d3c7ad", "#5fb8ad", "#f0b429"
_IN_A_PAGE = {_INK: "currentColor", _PALE: "var(--edge)", _FIRST: "var(--a)", _OTHER: "var(--b)"}

# In points, which are about pixels on a phone. The charts count their height in lines of text.
_WIDTH, _LINE, _FONT, _FOOT, _MARGIN = 330, 19, 12, 42, 14
_LONGEST_TITLE = 45
_MOST_BARS = 40

_drawing = Lock()  # matplotlib's settings are global, and two panels may finish at once

Chart = Callable[[Axes, Comparison], float]
"""Draws from y = 0 downwards, and gives the number of lines that it took."""


def endings(axes: Axes, comparison: Comparison) -> float:
    sides, y = comparison.sides, 0.0
    if comparison.charted != "endings":
        for number, side in enumerate(sides):
            _heading(axes, y, side.title)
            _bar(axes, y + 1, winners(side.result), number, comparison)
            y += 4  # level with the histograms
    else:
        for name, shares in comparison.endings().items():
            _heading(axes, y, name)
            for number, share in enumerate(shares):
                _bar(axes, y + 1 + number, share, number, comparison)
                _text(axes, -1.5, y + 1 + number, sides[number].letter, "right")
            y += 1.3 + len(shares)
    axes.set_xlim(0, 116)  # with room for the figure after a full bar
    axes.set_xticks(range(0, 101, 25))
    axes.spines["bottom"].set_bounds(0, 100)
    axes.set_xlabel(comparison.say(f"axis-{comparison.charted}"))
    return y


def lengths(axes: Axes, comparison: Comparison) -> float:
    """A histogram for each side, all on one scale, and under it the mean."""
    sides = comparison.sides
    longest = max(max(side.result.lengths) for side in sides)
    step, tall = longest // _MOST_BARS + 1, 3.5 if len(sides) <= 2 else 1.6
    histograms = [_histogram(side.result.lengths, step) for side in sides]
    scale, y = tall / max(max(each.values()) for each in histograms), 0.0
    for number, (side, histogram) in enumerate(zip(sides, histograms, strict=True)):
        _heading(axes, y, side.title)
        floor, mean = y + 0.6 + tall, rounds(side.result)
        heights = [-share * scale for share in histogram.values()]
        axes.axhline(floor, color=_PALE, linewidth=1, zorder=0)
        axes.bar(list(histogram), heights, step, floor, color=_colour(number), linewidth=0)
        _interval(axes, floor + 0.55, mean)
        axes.plot(mean.value, floor + 0.55, "D", color=_INK, markersize=4)
        label = comparison.say("mean", rounds=round(mean.value, 1))
        if mean.value < longest / 2:
            _text(axes, mean.high + longest / 40, floor + 0.6, label)
        else:
            _text(axes, mean.low - longest / 40, floor + 0.6, label, "right")
        y = floor + 1.8
    axes.set_xlim(0, longest + step)
    axes.xaxis.set_major_locator(MaxNLocator(6, integer=True, steps=[1, 2, 5, 10]))
    axes.set_xlabel(comparison.say("axis-rounds"))
    return y


def svg(chart: Chart, comparison: Comparison) -> Markup:
    """To go inside a page, in its colours and its font."""
    file = StringIO()
    with _drawing, rc_context({"svg.fonttype": "none"}):
        _figure([chart], comparison).savefig(file, format="svg", transparent=True)
    # Its style sheet would apply to the whole page.
    text = re.sub(r"(?s)^.*?(?=<svg)|<(metadata|style)\b.*?</\1>", "", file.getvalue())
    for colour, themed in _IN_A_PAGE.items():
        text = text.replace(colour, themed)
    return Markup(text)


def png(charts: Sequence[Chart], comparison: Comparison) -> tuple[bytes, int]:
    """Side by side on white, and the width to show it at: it is finer, to stay sharp."""
    file = BytesIO()
    with _drawing:
        _figure(charts, comparison).savefig(file, format="png", dpi=108, facecolor="white")
    return file.getvalue(), _WIDTH * len(charts)


def _figure(charts: Sequence[Chart], comparison: Comparison) -> Figure:
    figure = Figure()
    panes = [figure.add_axes((0, 0, 1, 1)) for _ in charts]
    lines = [chart(axes, comparison) for chart, axes in zip(charts, panes, strict=True)]
    width, height = _WIDTH * len(charts), _LINE * max(lines) + _FOOT
    figure.set_size_inches(width / 72, height / 72)
    for number, axes in enumerate(panes):
        left, wide = number * _WIDTH + _MARGIN, _WIDTH - 2 * _MARGIN
        tall = _LINE * lines[number] / height
        axes.set_position((left / width, 1 - tall, wide / width, tall))
        axes.set_ylim(lines[number] - 0.7, -0.7)
        axes.set_yticks([])
        axes.grid(False)
        axes.spines[["top", "left", "right"]].set_visible(False)
        axes.spines["bottom"].set_color(_INK)
        axes.tick_params(colors=_INK, labelsize=_FONT)
        axes.xaxis.label.set(color=_INK, fontsize=_FONT)
    return figure


def _histogram(lengths: dict[int, int], step: int) -> dict[float, float]:
    """The share of the games in each bar, by its middle."""
    games: Counter[float] = Counter()
    for length, count in lengths.items():
        games[(length - 1) // step * step + (step + 1) / 2] += count
    return {middle: count / games.total() for middle, count in games.items()}


def _colour(number: int) -> str:
    return _OTHER if number else _FIRST


def _bar(axes: Axes, y: float, share: Measure, number: int, comparison: Comparison) -> None:
    axes.barh(y, share.value, 0.8, color=_colour(number), linewidth=0)
    _interval(axes, y, share)
    _text(axes, share.high + 2, y, comparison.say("percent", value=round(share.value)))


def _interval(axes: Axes, y: float, measure: Measure) -> None:
    ends = (measure.low, measure.high)
    axes.plot(ends, (y, y), "|-", color=_INK, linewidth=1.2, markersize=8, clip_on=False)


def _heading(axes: Axes, y: float, text: str) -> None:
    if len(text) > _LONGEST_TITLE:  # the end says which value an option has
        text = f"{text[: _LONGEST_TITLE - 12].rstrip()}…{text[-11:]}"
    _text(axes, 0, y, text)


def _text(axes: Axes, x: float, y: float, text: str, align: str = "left") -> None:
    axes.text(x, y, text, color=_INK, size=_FONT, ha=align, va="center", parse_math=False)
