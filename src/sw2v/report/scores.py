"""The rows of `metrics.tsv`, as tables."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from sw2v.config.settings import Settings
from sw2v.evaluate.metrics import Metric
from sw2v.report.table import Cell, Table
from sw2v.study.published import PUBLISHED


class _Task(NamedTuple):
    title: str
    deed: str
    """The task in a few plain words, for the verdict."""
    note: str


_TASKS = {
    "similarity": _Task(
        "Word similarity",
        "rating how alike words are",
        "Correlation with people's ratings, by the closest pair of senses. A system whose name "
        "ends in .words uses its word vectors alone.",
    ),
    "wsd": _Task(
        "Word sense disambiguation", "choosing senses", "Choosing each word's sense in its text."
    ),
    "raw-wsd": _Task(
        "Tagging raw text",
        "tagging raw text",
        "The same, where the system must also find the words and their parts of speech.",
    ),
    "multiwords": _Task("Tagging phrases", "tagging phrases", "The raw text's multiwords alone."),
    "rare-senses": _Task(
        "Rare senses", "finding rare senses", "Each sense counts alike, however seldom it is used."
    ),
    "mcs": _Task(
        "Most common sense",
        "naming a word's usual sense",
        "Choosing one sense for a word, wherever it stands.",
    ),
    "wic": _Task(
        "Word in context",
        "comparing two uses of a word",
        "Telling whether a word means the same in two sentences.",
    ),
    "clustering": _Task(
        "Sense clustering", "grouping senses", "Telling which senses of a word are one meaning."
    ),
    "definitions": _Task(
        "Definition extraction", "finding definitions", "Finding the sentences that define a term."
    ),
    "field-senses": _Task(
        "The field's senses",
        "knowing your field's senses",
        "Whether a noun's most common sense is the one that the corpus means.",
    ),
    "chapters": _Task(
        "Chapter neighbours",
        "grouping your text's terms",
        "Whether a term's nearest terms come from its own chapter.",
    ),
    "glossary": _Task(
        "Against your reference glossary",
        "making a glossary",
        "An entry is right if the reference has its term, with a definition in like words.",
    ),
}
_ON_OWN_TEXT = ("field-senses", "chapters")
_BASELINES = {
    "default.words": "word vectors alone",
    "first-sense": "the lexicon's first sense",
    "random": "a random choice",
    "merge-all": "merging every pair",
    "always-same": "always the same",
    "all-def": "all are definitions",
}
_NAMES = {
    "simlex": "SimLex-999",
    "simverb": "SimVerb",
    "ws353": "WordSim-353",
    "ws-sim": "WS-Sim",
    "rg65": "RG-65",
    "semcor": "SemCor",
    "semeval17-it": "SemEval-2017 Italian",
    "wic": "WiC",
    "ontonotes-nouns": "OntoNotes nouns",
    "ontonotes-verbs": "OntoNotes verbs",
    "pearson": "Pearson",
    "spearman": "Spearman",
} | {name: name.upper() for name in ("men", "scws", "all", "w00", "deft", "f1")}
_PARTS = ("dev", "test")
_TUNING_SETS = ("semcor", "semeval2007", "ws-sim", "rg65", "simverb", "semeval17-it-dev")
_PARTLY_TUNING_SETS = ("ws353", "men", "all", "w00")
_MAIN_MEASURES = ("spearman", "f1", "accuracy")


class Highlight(NamedTuple):
    """The default system's main score on a data set, beside its strongest baseline."""

    dataset: str
    tuning: str
    """Says so if sw2v's defaults were chosen on the data set."""
    measure: str
    score: Cell
    baseline: Cell | None
    baseline_name: str

    @property
    def standing(self) -> str:
        """`better` or `worse` if the baseline lies outside the score's interval, else `level`."""
        score, baseline = self.score, self.baseline.value if self.baseline else None
        if baseline is None or score.low is None or score.high is None:
            return ""
        return "better" if baseline < score.low else "worse" if baseline > score.high else "level"


def _name(key: str) -> str:
    whole, _, part = key.rpartition("-")
    if part in _PARTS and whole in _NAMES:
        return f"{_NAMES[whole]} {part}"
    return _NAMES.get(key, key)


def _tuning(dataset: str) -> str:
    if dataset in _TUNING_SETS:
        return "used for tuning"
    return "partly used for tuning" if dataset in _PARTLY_TUNING_SETS else ""


def _cell(metric: Metric | None) -> Cell:
    if metric is None:
        return Cell("")
    published = PUBLISHED.get(metric.key)
    text = f"{metric.value:.3f}"
    return Cell(text, metric.value, metric.low, metric.high, metric.coverage, published)


def _is_part(dataset: str, scored: Sequence[str]) -> bool:
    whole, _, part = dataset.rpartition("-")
    if dataset.startswith(("senseval", "semeval20")):
        return "all" in scored
    return part in _PARTS and whole in scored


def highlights(metrics: Sequence[Metric]) -> dict[str, list[Highlight]]:
    """By the task's title, each whole data set's."""
    by_key = {metric.key: metric for metric in metrics}
    found = defaultdict(list)
    for task, (title, _, _) in _TASKS.items():
        datasets = list(dict.fromkeys(key[2] for key in by_key if key[:2] == ("default", task)))
        for dataset in datasets:
            measures = [
                name for name in _MAIN_MEASURES if ("default", task, dataset, name) in by_key
            ]
            if not measures or _is_part(dataset, datasets):
                continue
            key = task, dataset, measures[0]
            baselines = [by_key[system, *key] for system in _BASELINES if (system, *key) in by_key]
            best = max(baselines, key=lambda metric: metric.value, default=None)
            against = (_cell(best), _BASELINES[best.system]) if best else (None, "")
            score = _cell(by_key["default", *key])
            names = _name(dataset), _tuning(dataset), _name(measures[0])
            found[title].append(Highlight(*names, score, *against))
    return found


def verdict(found: Mapping[str, Sequence[Highlight]]) -> dict[str, list[str]]:
    """The tasks at which the model is `better` than its baselines, `level`, `mixed` or `worse`."""
    deeds: dict[str, list[str]] = {"better": [], "level": [], "mixed": [], "worse": []}
    for task in _TASKS.values():
        if standings := {row.standing for row in found.get(task.title, ())} - {""}:
            clear = standings - {"level"} or standings
            deeds["mixed" if len(clear) > 1 else clear.pop()].append(task.deed)
    return {standing: tasks for standing, tasks in deeds.items() if tasks}


def are_general(metrics: Sequence[Metric]) -> bool:
    """Whether the verdict rests on general benchmarks alone."""
    return not any(metric.task in _ON_OWN_TEXT for metric in metrics)


def task_tables(metrics: Sequence[Metric], settings: Settings) -> list[Table]:
    """A table for each task, with systems across. The study's systems are left to its tables."""
    evaluation = settings.evaluation
    own = ["default", *evaluation.systems]
    order = [*own, *evaluation.vectors, *(f"{system}.words" for system in own), *_BASELINES]
    tables = []
    for task, (title, _, note) in _TASKS.items():
        found = {
            (metric.system, metric.dataset, metric.metric): metric
            for metric in metrics
            if metric.task == task and (metric.system in order or task == "definitions")
        }
        scored = dict.fromkeys(system for system, _, _ in found)
        systems = sorted(scored, key=lambda one: order.index(one) if one in order else len(own))
        measures = list(dict.fromkeys(key[1:] for key in found))
        datasets = [dataset for dataset, _ in measures]
        measures.sort(key=lambda measure: datasets.index(measure[0]))
        rows = [
            [
                Cell("" if row else _name(dataset) + "*" * bool(_tuning(dataset))),
                Cell(_name(measure)),
                *(_cell(found.get((system, dataset, measure))) for system in systems),
            ]
            for dataset, group in groupby(measures, key=lambda measure: measure[0])
            for row, (_, measure) in enumerate(group)
        ]
        if rows:
            tables.append(Table(title, note, ["Data set", "Measure", *systems], rows))
    return tables


def leaders(table: Table, across: bool) -> set[tuple[int, int]]:
    """Where each column, or each row, has its highest score. Only scores have intervals."""
    lines = defaultdict(list)
    for row, cells in enumerate(table.rows):
        for column, cell in enumerate(cells):
            if cell.value is not None and cell.low is not None:
                lines[row if across else column].append((round(cell.value, 3), (row, column)))
    return {
        place
        for line in lines.values()
        for value, place in line
        if min(line)[0] < value == max(line)[0]
    }
