"""Charts as inline SVG, which follows the page's font and its light or dark colours."""

import io
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

import matplotlib
from markupsafe import Markup
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.rcsetup import cycler
from matplotlib.ticker import MaxNLocator

_INK = "#010101"  # stands for the page's text colour
_COLOURS = "#3b7dd8 #e0792b #2a9d78 #c8508f #8a68d6 #b39114 #3aa6c2 #d24d4d #7f8a99".split()  # noqa: SIM905
_STYLE: dict[Any, Any] = {
    "svg.fonttype": "none",
    "svg.hashsalt": "sw2v",
    "text.parse_math": False,
    "font.size": 9,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.prop_cycle": cycler(color=_COLOURS),
    "axes.axisbelow": True,
    "grid.alpha": 0.15,
    "legend.frameon": False,
} | dict.fromkeys(
    ("text.color", "axes.edgecolor", "axes.labelcolor", "xtick.color", "ytick.color", "grid.color"),
    _INK,
)
_WIDTH = 4.6
_MOST_MARKED_POINTS = 30

Curve = tuple[Sequence[float], Sequence[float]]


@contextmanager
def _axes(height: float) -> Iterator[Axes]:
    with matplotlib.rc_context(_STYLE):
        yield Figure(figsize=(_WIDTH, height), layout="constrained").subplots()


def _svg(axes: Axes, legend_rows: int) -> Markup:
    figure = axes.get_figure(root=True)
    assert figure is not None
    if legend_rows:
        figure.legend(loc="outside lower center", ncols=2)
    buffer = io.StringIO()
    no_metadata = dict.fromkeys(("Creator", "Date", "Format", "Type"))
    figure.savefig(buffer, format="svg", transparent=True, metadata=no_metadata)
    svg = buffer.getvalue()
    # An inline SVG's style sheet would apply to the whole page.
    svg = re.sub(r"<style.*?</style>", "", svg[svg.index("<svg") :], flags=re.DOTALL)
    return Markup(svg.replace(_INK, "currentColor"))


def line_chart(
    curves: Mapping[str, Curve],
    x_label: str,
    y_label: str,
    levels: Mapping[str, float] | None = None,
) -> Markup:
    """Curves over whole numbers, and dashed `levels` to compare them with."""
    levels = levels or {}
    named = len(curves) + len(levels)
    legend_rows = (named + 1) // 2 if named > 1 else 0
    with _axes(2.6 + 0.2 * legend_rows) as axes:
        for label, (x, y) in curves.items():
            axes.plot(x, y, label=label, marker="." if len(x) <= _MOST_MARKED_POINTS else "")
        for dashes, (label, level) in enumerate(levels.items()):
            style = (0, (1 + 3 * dashes, 2))
            axes.axhline(level, label=label, color=_INK, linewidth=0.8, linestyle=style)
        axes.xaxis.set_major_locator(MaxNLocator(integer=True, min_n_ticks=1))
        axes.set(xlabel=x_label, ylabel=y_label)
        axes.grid(axis="y")
        return _svg(axes, legend_rows)


def bar_chart(names: Sequence[str], series: Mapping[str, Sequence[float]], label: str) -> Markup:
    """Horizontal bars, one for each series beside each name."""
    with _axes(1 + 0.11 * len(series) * len(names)) as axes:
        thickness = 0.8 / len(series)
        for number, (title, values) in enumerate(series.items()):
            rows = [row - 0.4 + (number + 0.5) * thickness for row in range(len(names))]
            axes.barh(rows, values, thickness, label=title)
        axes.set_yticks(range(len(names)), names, fontsize=8)
        axes.set(xlabel=label, ylim=(len(names) - 0.5, -0.5))
        axes.grid(axis="x")
        return _svg(axes, 1)
