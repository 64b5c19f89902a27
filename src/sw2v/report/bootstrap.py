"""The figures of the definition paper's experiment."""

from collections import defaultdict
from pathlib import Path
from typing import Any

from sw2v.io.tables import Column, read_table
from sw2v.report.charts import bar_chart, line_chart
from sw2v.report.page import clip
from sw2v.report.table import Cell, Table

_FEATURES_SHOWN = 30
_PICKED_SHOWN = 10
_PUBLISHED = {"w00": {"paper, best iteration": 0.7072, "paper, with the switch": 0.7185}}


def _rows(path: Path, *names: str) -> list[list[str]]:
    return [cells for _, cells in read_table(path, [Column(name) for name in names], quiet=True)]


def bootstrap_figures(folder: Path) -> dict[str, Any]:
    """Charts with their captions, and the sentences that were picked first."""
    curves: dict[str, dict[str, tuple[list[float], list[float]]]] = defaultdict(dict)
    baselines = {}
    names = ("iteration", "dataset", "switch", "f1", "weighted_f1", "baseline_f1")
    for iteration, dataset, switch, *scores, baseline in _rows(folder / "curves.tsv", *names):
        baselines[dataset] = {"every word def (F of def)": float(baseline)}
        for measure, score in zip(("F of def", "weighted F"), scores, strict=True):
            label = measure + (", with the switch" if switch == "yes" else "")
            iterations, values = curves[dataset].setdefault(label, ([], []))
            iterations.append(int(iteration))
            values.append(float(score))
    charts = [
        (
            line_chart(lines, "iteration", "F", baselines[name] | _PUBLISHED.get(name, {})),
            f"Word-level F on {name} as bootstrapping goes on.",
        )
        for name, lines in curves.items()
    ]
    gains = _rows(folder / "information_gain.tsv", "feature", "before", "after")[:_FEATURES_SHOWN]
    series = {
        when: [float(row[column]) for row in gains]
        for column, when in enumerate(("before", "after"), 1)
    }
    chart = bar_chart([clip(row[0], 36) for row in gains], series, "information gain")
    charts.append((chart, "The most informative features, before and after bootstrapping."))
    picked = _rows(folder / "picked.tsv", "iteration", "label", "sentence")[:_PICKED_SHOWN]
    rows = [[Cell(clip(text)) for text in row] for row in picked]
    table = Table("The first sentences picked", "", ["Iteration", "Label", "Sentence"], rows)
    return {"charts": charts, "picked": table}
