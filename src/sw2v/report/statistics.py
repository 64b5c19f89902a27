"""Counts that describe a run's corpus, links and model."""

from collections import Counter
from collections.abc import Mapping, Sequence

import numpy as np

from sw2v.config.sections.training import TrainingSettings
from sw2v.connect.links import Links
from sw2v.corpus.shard import Shard
from sw2v.lexicon.lexicon import Lexicon
from sw2v.model.model import Model
from sw2v.report.page import clip
from sw2v.report.table import Cell, Table

_SENSES_SHOWN = 7


def number(value: float, pattern: str = ",") -> Cell:
    return Cell(format(value, pattern), float(value))


def _facts(title: str, facts: Mapping[str, Cell], note: str = "") -> Table:
    return Table(title, note, [], [[Cell(name), cell] for name, cell in facts.items()])


def _link_totals(links: Sequence[Links]) -> Counter[str]:
    return sum((Counter(part.statistics) for part in links), Counter())


def totals(model: Model, shards: Sequence[Shard]) -> dict[str, int]:
    """The figures of the report's first sentences."""
    return {
        "tokens": sum(len(shard.ids) for shard in shards),
        "files": len({file for shard in shards for file in shard.files}),
        "words": int(np.count_nonzero(model.word_counts)),
        "senses": int(np.count_nonzero(model.sense_rows >= 0)),
        "new_senses": model.lexicon.synset_count - model.lexicon.source_synsets,
    }


def corpus_table(shards: Sequence[Shard]) -> Table:
    counts = {
        "Files": len({file for shard in shards for file in shard.files}),
        "Paragraphs": sum(len(shard.paragraph_places) for shard in shards),
        "Sentences": sum(shard.sentence_count for shard in shards),
        "Tokens": sum(len(shard.ids) for shard in shards),
        "Distinct words": len({word for shard in shards for word in shard.types}),
        "Tokens left out for their length": sum(shard.skipped_tokens for shard in shards),
    }
    return _facts("Corpus", {name: number(count) for name, count in counts.items()})


def links_table(links: Sequence[Links]) -> Table:
    totals = _link_totals(links)
    mentions = totals["linked_mentions"]
    return _facts(
        "Links to senses",
        {
            "Tokens that the lexicon knows": number(
                totals["candidate_tokens"] / totals["tokens"], ".1%"
            ),
            "Tokens linked to a sense": number(totals["linked_tokens"] / totals["tokens"], ".1%"),
            "Linked mentions": number(mentions),
            "Multiwords among them": number(totals["linked_multiwords"]),
            "Senses for each linked mention": number(totals["links"] / max(mentions, 1), ".2f"),
        },
        "A mention is linked to the senses that the text around it supports best, ties included.",
    )


def model_table(model: Model) -> Table:
    lexicon = model.lexicon
    learned = int(np.count_nonzero(model.sense_learned))
    counts = {
        "Dimensions": model.dimensions,
        "Words and multiwords": len(model.words),
        "Synsets in the lexicon": lexicon.synset_count,
        "Senses in the lexicon": lexicon.sense_count,
        "Senses learned from the text": learned,
        "Senses inferred from the lexicon": int(np.count_nonzero(model.sense_rows >= 0)) - learned,
    }
    facts = {name: number(count) for name, count in counts.items()}
    return _facts("Model", facts, f"The lexicon is {lexicon.title}.")


def training_table(training: TrainingSettings) -> Table:
    negatives = training.loss == "negative"
    facts = {
        "Architecture": "CBOW" if training.architecture == "cbow" else "skip-gram",
        "Loss": f"{training.negative} negative samples" if negatives else "hierarchical softmax",
        "Input, output": f"{training.input}, {training.output}",
        "Units": training.units,
        "Window": str(training.window),
        "Epochs": str(training.epochs),
        "First learning rate": f"{training.first_rate:g}",
        "Minimum count": str(training.min_count),
        "Subsampling": f"{training.sample:g}",
    }
    return _facts("Settings", {name: Cell(text) for name, text in facts.items()})


def commonest_senses(lexicon: Lexicon, counts: np.ndarray) -> Table:
    rows = [
        [
            Cell(lexicon.sense_spellings[sense]),
            Cell(clip(lexicon.definitions[synset], 40) or lexicon.synset_names[synset]),
            number(counts[sense]),
        ]
        for sense in np.argsort(-counts, kind="stable")[:_SENSES_SHOWN]
        for synset in [lexicon.sense_synsets[sense]]
        if counts[sense]
    ]
    return Table("Commonest senses", "", ["Word", "Meaning", "Uses"], rows)
