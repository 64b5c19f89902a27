"""`report.html`: what a run made, how good it is, and how it came about."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from itertools import batched
from pathlib import Path

from markupsafe import Markup

from sw2v.config.settings import Settings
from sw2v.config.systems import left_out
from sw2v.connect.links import Links
from sw2v.evaluate.metrics import Metric
from sw2v.model.model import Model
from sw2v.report import about, provenance, scores, statistics
from sw2v.report.ambiguous import ambiguous_words, sense_map
from sw2v.report.bootstrap import bootstrap_figures
from sw2v.report.charts import line_chart
from sw2v.report.glossary import Glossaries
from sw2v.report.page import write_page
from sw2v.report.products import products
from sw2v.report.table import Table
from sw2v.usage.tagged_corpus import TaggedCorpus

_MAPS = 4
_CURVES_IN_A_CHART = 9
_ENTRIES_SHOWN = 8


@dataclass(frozen=True)
class Run:
    """All that a run has. Only the corpus, with its model and links, is certain to be there."""

    corpus: TaggedCorpus
    links: Sequence[Links]
    settings: Settings
    other_models: Mapping[str, Model] = field(default_factory=dict)
    metrics: Sequence[Metric] = ()
    study: Sequence[Table] = ()
    glossaries: Glossaries = field(default_factory=Glossaries)
    terms: Path | None = None
    gaps: Path | None = None
    bootstrap: Path | None = None
    """The folder with the bootstrapping experiment's tables."""
    corpus_files: Sequence[str] = ()


def write_report(target: str | os.PathLike[str], run: Run) -> None:
    corpus, settings, entries = run.corpus, run.settings, run.glossaries.ranked
    model, folder = corpus.model, corpus.folder
    highlights, notes = scores.highlights(run.metrics), model.info.get("notes", [])
    write_page(
        target,
        "report.html",
        name=settings.name,
        date=f"{datetime.now(UTC):%Y-%m-%d %H:%M} UTC",
        totals=statistics.totals(model, corpus.shards) | {"entries": len(entries)},
        notes=notes,
        background=model.info.get("background", []),
        highlights=highlights,
        verdict=scores.verdict(highlights),
        are_general=scores.are_general(run.metrics),
        terms=[row["term"] for row in about.first_rows(run.terms, ["term"], about.SHOWN)],
        telling=about.telling_senses(model.lexicon, corpus.counts),
        gaps=[gap for gap in about.read_gaps(run.gaps) if gap["isLikely"]][: about.SHOWN],
        files=products(folder),
        left_out=[*left_out(settings), *_absent(run)],
        warnings=provenance.warnings(folder / "logs", notes),
        maps=[sense_map(model, word) for word in ambiguous_words(model, _MAPS)],
        statistics=[
            statistics.corpus_table(corpus.shards),
            statistics.links_table(run.links),
            statistics.model_table(model),
            statistics.commonest_senses(model.lexicon, corpus.counts),
        ],
        training=statistics.training_table(settings.training),
        losses=_loss_charts(model, run.other_models),
        scores=scores.task_tables(run.metrics, settings),
        study=run.study,
        leaders=scores.leaders,
        glossary=entries[:_ENTRIES_SHOWN],
        bootstrap=bootstrap_figures(run.bootstrap) if run.bootstrap else None,
        timings=provenance.timings_table(folder / "timings"),
        changes=provenance.as_yaml(settings, changes_only=True),
        config=provenance.as_yaml(settings, changes_only=False),
        versions=provenance.versions(),
        checksums=provenance.checksums_table(settings, run.corpus_files),
    )


def _absent(run: Run) -> list[str]:
    model = run.corpus.model
    experiments = ["“study”"] * (not run.study)
    experiments += ["“bootstrap”"] * (run.bootstrap is None and run.settings.is_english)
    notes = {
        "There are no scores: no benchmark was configured that applies to this model.": (
            not run.metrics
        ),
        "Completion is off, so only the senses that training reached have vectors.": (
            not model.info["completed"]
        ),
        "The lexicon has no definitions, so completion from glosses is left out.": (
            model.info["completed"] and not len(model.lexicon.definitions.data)
        ),
        "No glossary is extracted with new_senses off until the target “glossary” has run.": (
            run.glossaries.extracted is None and run.settings.is_english
        ),
        f"The papers' experiments wait for the target {' or '.join(experiments)}.": experiments,
    }
    return [note for note, applies in notes.items() if applies]


def _loss_charts(model: Model, others: Mapping[str, Model]) -> list[tuple[Markup, str]]:
    def chart(models: Sequence[tuple[str, Model]]) -> Markup:
        losses = {name: one.info["losses"] for name, one in models}
        curves = {name: (range(1, len(loss) + 1), loss) for name, loss in losses.items()}
        return line_chart(curves, "epoch", "mean loss")

    charts = [(chart([("default", model)]), "The default model's mean loss for a prediction.")]
    for batch in batched(others.items(), _CURVES_IN_A_CHART):
        names = batch[0][0] if len(batch) == 1 else "Other systems"
        charts.append((chart(batch), f"{names}: compare shapes, as they predict different things."))
    return charts
