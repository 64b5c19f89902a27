"""The study's tables, laid out from the rows of metrics."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import product

from sw2v.config import study_variants as systems
from sw2v.config.settings import Settings
from sw2v.evaluate.metrics import Metric
from sw2v.model.model import Model
from sw2v.report.table import Cell, Table
from sw2v.study.published import PUBLISHED

Column = tuple[str, str, str]
"""A task, data set and metric."""

_NAMES = {
    "ws-sim": "WS-Sim",
    "ws353": "WS-353",
    "rg65": "RG-65",
    "simlex": "SimLex",
    "men": "MEN",
    "men-test": "MEN, no tuning part",
    "all": "ALL",
    "all-test": "ALL, no tuning part",
    "semcor": "SemCor",
    "semeval2007": "SemEval-2007",
    "semeval2013": "SemEval-2013",
    "ontonotes-nouns": "Nouns",
    "ontonotes-verbs": "Verbs",
    "pearson": "r",
    "spearman": "\N{GREEK SMALL LETTER RHO}",
    "f1": "F1",
    "gamma": "\N{GREEK SMALL LETTER GAMMA}",
}


class StudyTables:
    """A table or column whose data set this run lacks is left out."""

    def __init__(self, metrics: Iterable[Metric], settings: Settings) -> None:
        self._metrics = {metric.key: metric for metric in metrics}
        self._settings, self._study = settings, settings.study
        self._own = list(dict.fromkeys(["default", *settings.evaluation.systems]))

    def all(
        self, costs: Mapping[str, Mapping[str, float]], models: Mapping[str, Model]
    ) -> list[Table]:
        """`costs` are the linkers' of Table 2, and `models` give Table 6's neighbours."""
        tables = [
            self._configurations(),
            self._linkers(costs),
            self._pagerank(),
            *map(self._rivals, [None, *self._study.corpora]),
            self._antonyms(),
            self._clustering(),
            self._most_common_sense(),
            self._neighbours(models),
            self._sweep(),
        ]
        return [table for table in tables if table.rows]

    def _configurations(self) -> Table:
        return self._table(
            "Table 1. Input and output layers",
            "Word similarity by closest senses; paper-INPUT-OUTPUT. The published figures are for "
            "300M words of UMBC with BabelNet, for which gloss edges stand in here.",
            systems.first_table(self._study),
            self._similarity("ws-sim", "rg65"),
        )

    def _linkers(self, costs: Mapping[str, Mapping[str, float]]) -> Table:
        columns, rows = self._similarity("ws-sim", "rg65"), []
        for linker in systems.LINKERS if columns else ():
            tried = {
                layers: [self._cell(systems.trial(linker, layers), c, linker) for c in columns]
                for layers in self._study.linker_configurations
            }
            best = max(tried, key=lambda layers: sum(cell.value or 0 for cell in tried[layers]))
            cost = costs[linker]
            share, seconds = cost["linked_tokens"] / cost["tokens"], cost["seconds"]
            labels = (linker, best, f"{share:.0%}", f"{seconds:.2f}")
            rows.append([*map(Cell, labels), *tried[best]])
        return Table(
            "Table 2. Shallow connectivity against a graph disambiguator",
            f"On the corpus's first {costs[systems.SHALLOW]['tokens']:,} tokens. Personalised "
            "PageRank stands in for Babelfy, whose figures are the published ones. Each linker has "
            "its configuration with the best mean score.",
            ["Linker", "Configuration", "Text linked", "CPU seconds", *map(_heading, columns)],
            rows,
        )

    def _pagerank(self) -> Table:
        linkers = [systems.TOP_RANKED, systems.NO_BACKOFF, systems.BACKOFF]
        return self._table(
            "PageRank as a disambiguator",
            f"{linkers[0]} always takes the best-ranked sense. Where that has half of its word's "
            f"rank or less, {linkers[1]} abstains and {linkers[2]} takes the first sense.",
            [*linkers, "first-sense", "random"],
            [("wsd", dataset, "f1") for dataset in ("all", "all-test", "semeval2007", "semcor")],
        )

    def _rivals(self, corpus: str | None) -> Table:
        return self._table(
            "Table 3. Word similarity" + (f" on {corpus}" if corpus else ""),
            f"{systems.BEST} is the paper's best configuration, and {systems.WITHOUT_GLOSS_EDGES} "
            "the same without gloss edges. sensembed is word2vec on text whose linked words are "
            "replaced by their senses.",
            systems.third_table(self._settings.evaluation, self._study, corpus),
            self._similarity("simlex", "men", "men-test"),
        )

    def _antonyms(self) -> Table:
        columns = {
            ("similarity", "simlex", "spearman"): "All pairs " + _NAMES["spearman"],
            ("antonyms", "simlex", "spearman_without"): "Without antonyms " + _NAMES["spearman"],
            ("antonyms", "simlex", "error_share"): "Antonyms' share of the error",
        }
        pairs = self._metrics.get((systems.BEST, "antonyms", "simlex", "pair_share"))
        return self._table(
            "SimLex-999 with and without antonyms",
            f"The lexicon's antonyms, {pairs.value if pairs else 0:.1%} of the pairs, stand in for "
            "the paper's annotated ones. Error is the squared difference between the system's rank "
            "of a pair and the gold rank.",
            systems.third_table(self._settings.evaluation, self._study),
            list(columns),
            columns,
        )

    def _clustering(self) -> Table:
        datasets = ["ontonotes-nouns", "ontonotes-verbs", *self._settings.evaluation.sense_pairs]
        return self._table(
            "Table 4. Sense clustering",
            "Two synsets merge if their cosine is above a threshold chosen on the tuning pairs. "
            "OntoNotes stands in for the paper's Wikipedia pairs.",
            [systems.SYNSETS, *self._own, "merge-all"],
            list(product(["clustering"], datasets, ("accuracy", "f1", "gamma"))),
        )

    def _most_common_sense(self) -> Table:
        return self._table(
            "Table 5. Most common sense",
            f"Only {systems.WITHOUT_GLOSS_EDGES}, strict and random are free of WordNet's sense "
            f"order, which comes from SemCor. {systems.BEST} has it through its gloss edges.",
            [systems.BEST, systems.WITHOUT_GLOSS_EDGES, *self._own, "first-sense", "random"],
            [("mcs", name, "f1") for name in ("semeval2007", "semeval2013", "all", "semcor")],
        )

    def _neighbours(self, models: Mapping[str, Model]) -> Table:
        def nearest(model: Model, synset: str) -> str:
            if synset not in model:
                return "(no vector)"
            return ", ".join(neighbour.key for neighbour in model.most_similar(synset))

        return Table(
            "Table 6. Nearest words and senses",
            "The ten nearest, best first.",
            ["Synset", "System", "Neighbours"],
            [
                [Cell(synset), Cell(system), Cell(nearest(model, synset))]
                for synset in self._study.neighbours
                for system, model in models.items()
                if model.lexicon.find_synset(synset) >= 0
            ],
        )

    def _sweep(self) -> Table:
        delta, metrics = "\N{GREEK SMALL LETTER DELTA}", ("precision", "recall", "linked")
        linkers = {
            systems.swept(network, unit, value): (network, unit, f"{value:g}")
            for network, unit, value in product(systems.NETWORKS, systems.UNITS, self._study.deltas)
        } | {systems.EVERY_CANDIDATE: (systems.EVERY_CANDIDATE, "", "")}
        rows = [
            [*map(Cell, labels), *(self._cell(name, ("links", "semcor", m)) for m in metrics)]
            for name, labels in linkers.items()
        ]
        return Table(
            f"Shallow connectivity on SemCor, by unit and {delta}",
            "No lemma or part of speech is given. Tied links share an instance's credit, so "
            f"{systems.EVERY_CANDIDATE} scores as a random choice does. Gloss edges use SemCor's "
            "sense order.",
            ["Network", "Unit", delta, "Precision", "Recall", "Share of tokens linked"],
            [row for row in rows if row[-1].value is not None],
        )

    def _table(
        self,
        title: str,
        note: str,
        names: Sequence[str],
        columns: Sequence[Column],
        headings: Mapping[Column, str] | None = None,
    ) -> Table:
        columns = [c for c in columns if any((name, *c) in self._metrics for name in names)]
        rows = [[Cell(name), *(self._cell(name, c) for c in columns)] for name in names]
        labels = [headings[column] if headings else _heading(column) for column in columns]
        return Table(title, note, ["System", *labels], rows if columns else [])

    def _similarity(self, *wanted: str) -> list[Column]:
        """Both correlations on the wanted sets or, in a run without any of them, on all it has."""
        scored = list(dict.fromkeys(self._word_pair_sets()))
        datasets = [name for name in wanted if name in scored] or scored
        return list(product(["similarity"], datasets, ("pearson", "spearman")))

    def _word_pair_sets(self) -> Iterator[str]:
        return (key[2] for key in self._metrics if key[:2] == ("word2vec", "similarity"))

    def _cell(self, system: str, column: Column, published_as: str | None = None) -> Cell:
        if (metric := self._metrics.get((system, *column))) is None:
            return Cell("")
        published = PUBLISHED.get((published_as or system, *column))
        text = f"{metric.value:.2f}" if metric.metric == "gamma" else f"{metric.value:.3f}"
        return Cell(text, metric.value, metric.low, metric.high, metric.coverage, published)


def _heading(column: Column) -> str:
    return " ".join(_NAMES.get(part, part) for part in column[1:])
