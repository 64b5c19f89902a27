"""A word's senses by group, as a picture."""

import os
from pathlib import Path
from textwrap import shorten

from sw2v.errors import ConfigError
from sw2v.io.atomic import atomic_path
from sw2v.usage.concordance import Row

SENSES_SHOWN = 5
_FORMATS = ("png", "svg", "pdf")
_MOST_LABELS = 25


def main_senses(rows: list[Row]) -> dict[str, list[Row]]:
    """Of `compare`'s rows for one word, those of each of its commonest senses."""
    senses: dict[str, list[Row]] = {}
    for row in rows:
        if row["synset"] in senses or len(senses) < SENSES_SHOWN:
            senses.setdefault(row["synset"], []).append(row)
    return senses


def plot_shares(rows: list[Row], path: str | os.PathLike[str], is_ordered: bool) -> None:
    """Lines over dates and numbers, and stacked bars over other groups."""
    import numpy as np
    from matplotlib import rc_context
    from matplotlib.figure import Figure
    from matplotlib.ticker import MaxNLocator, PercentFormatter

    if (kind := Path(path).suffix[1:].lower()) not in _FORMATS:
        raise ConfigError(f"Cannot draw {path}. End its name in .png, .svg or .pdf.")
    if not rows:
        raise ConfigError("There is nothing to draw: no group uses the word.")
    with rc_context({"text.parse_math": False}), atomic_path(path) as draft:
        figure = Figure((8, 5.5), layout="constrained")
        axes, below = figure.subplots(), 0
        for synset, own in main_senses(rows).items():
            groups = [row["group"] if is_ordered else str(row["group"]) for row in own]
            shares, label = (
                np.array([row["share"] for row in own]),
                f"{synset}: {shorten(own[0]['gloss'], 70)}",
            )
            if is_ordered:
                axes.plot(groups, shares, marker="o", label=label)
            else:
                axes.bar(groups, shares, bottom=below, label=label)
                below = below + shares
        if isinstance(groups[0], str):
            axes.xaxis.set_major_locator(MaxNLocator(_MOST_LABELS, integer=True))
            axes.tick_params("x", rotation=60)
        elif isinstance(groups[0], int):
            axes.xaxis.set_major_locator(MaxNLocator(integer=True, steps=[1, 2, 5, 10]))
        axes.set(title=rows[0]["word"], ylabel="share of its mentions", ylim=(0, 1.02))
        axes.yaxis.set_major_formatter(PercentFormatter(1))
        figure.legend(loc="outside lower left", frameon=False)
        figure.savefig(draft, format=kind, dpi=150)
