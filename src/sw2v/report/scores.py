"""The rows of `metrics.tsv`, as tables."""

from collections.abc import Sequence

from sw2v.evaluate.metrics import Metric
from sw2v.study.published import PUBLISHED
from sw2v.study.table import Cell, Table

_TASKS = {
    "similarity": (
        "Word similarity",
        "Correlation with people's ratings, by the closest pair of senses. A system whose name "
        "ends in .words uses its word vectors alone.",
    ),
    "wsd": ("Word sense disambiguation", "Choosing each word's sense in its text."),
    "mcs": ("Most common sense", "Choosing one sense for a word, wherever it stands."),
    "wic": ("Word in context", "Telling whether a word means the same in two sentences."),
    "clustering": ("Sense clustering", "Telling which senses of a word are one meaning."),
    "definitions": ("Definition extraction", "Finding the sentences that define a term."),
}
_BASELINES = {"default.words", "first-sense", "random", "merge-all", "always-same", "all-def"}
_MAIN_METRICS = ("spearman", "f1", "accuracy")
_MOST_COLUMNS = 7


def _cell(metric: Metric | None) -> Cell:
    if metric is None:
        return Cell("")
    published = PUBLISHED.get(metric.key)
    text = f"{metric.value:.3f}"
    return Cell(text, metric.value, metric.low, metric.high, metric.coverage, published)


def _describe(task: str) -> tuple[str, str]:
    return _TASKS.get(task, (task, ""))


def headline(metrics: Sequence[Metric]) -> Table | None:
    """The default system's main score on each whole data set, beside its strongest baseline."""
    own = [metric for metric in metrics if metric.system == "default"]
    scored = {metric.key[1:] for metric in own}
    rows = []
    for task, dataset in dict.fromkeys(metric.key[1:3] for metric in own):
        name = next((name for name in _MAIN_METRICS if (task, dataset, name) in scored), None)
        whole, _, part = dataset.rpartition("-")
        if name is None or (part in ("dev", "test") and (task, whole, name) in scored):
            continue
        rivals = {one.system: one for one in metrics if one.key[1:] == (task, dataset, name)}
        baselines = [metric for system, metric in rivals.items() if system in _BASELINES]
        best = max(baselines, key=lambda metric: metric.value, default=None)
        labels = [Cell(_describe(task)[0]), Cell(dataset), Cell(name)]
        rows.append(
            [*labels, _cell(rivals["default"]), _cell(best), Cell(best.system if best else "")]
        )
    columns = ["Task", "Data set", "Measure", "This model", "Best baseline", ""]
    return Table("Scores at a glance", "", columns, rows) if rows else None


def task_tables(metrics: Sequence[Metric]) -> list[Table]:
    """Every score, in a table for each task: systems across or, if they are many, down."""
    tables = []
    for task in dict.fromkeys(metric.task for metric in metrics):
        found = {(m.system, m.dataset, m.metric): m for m in metrics if m.task == task}
        systems = list(dict.fromkeys(system for system, _, _ in found))
        systems.sort(key=lambda system: (system != "default", system in _BASELINES))
        measures = list(dict.fromkeys(key[1:] for key in found))
        grid = [[_cell(found.get((system, *one))) for system in systems] for one in measures]
        if len(systems) <= _MOST_COLUMNS:
            columns = ["Data set", "Measure", *systems]
            rows = [[*map(Cell, one), *cells] for one, cells in zip(measures, grid, strict=True)]
        else:
            columns = ["System", *map(" ".join, measures)]
            rows = [[Cell(system), *cells] for system, *cells in zip(systems, *grid, strict=True)]
        tables.append(Table(*_describe(task), columns, rows))
    return tables
