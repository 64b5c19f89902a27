"""The explorer's comparisons between groups of texts."""

from typing import Any

import numpy as np

from sw2v.report.page import clip, columns
from sw2v.report.quotes import Quotes
from sw2v.usage.compare import count_by_group, shifts
from sw2v.usage.groups import comparable_fields, group_by

MAX_FIELDS = 4
MAX_CELLS = 200_000
_SHIFTS_SHOWN = 30


def comparisons(quotes: Quotes, senses: np.ndarray) -> list[dict[str, Any]]:
    """What `compare.js` reads, for the ascending `senses` that the page holds."""
    fields = comparable_fields(quotes.corpus)[:MAX_FIELDS]
    return [_comparison(quotes, senses, field) for field in fields]


def _comparison(quotes: Quotes, senses: np.ndarray, field: str) -> dict[str, Any]:
    corpus = quotes.corpus
    groups = group_by(corpus, field)
    cells = count_by_group(corpus, groups)
    # A word keeps all of its cells or none, and the commonest words have room first.
    lemmas = corpus.lexicon.sense_lemmas[cells.senses]
    commonest = np.argsort(-np.bincount(lemmas, cells.counts), kind="stable")
    fitting = commonest[np.bincount(lemmas)[commonest].cumsum() <= MAX_CELLS]
    kept = np.isin(lemmas, fitting) & np.isin(cells.senses, senses)
    can_differ = len(np.unique(cells.groups)) > 1
    rows = shifts(corpus, groups, None, _SHIFTS_SHOWN, cells) if can_differ else []
    return {
        "field": groups.field,
        "labels": [clip(label, 200) for label in groups.labels],
        "isOrdered": groups.is_ordered,
        "ofSentences": quotes.of_paragraphs(groups.codes).tolist(),
        "cells": columns(
            sense=np.searchsorted(senses, cells.senses[kept]),
            group=cells.groups[kept],
            count=cells.counts[kept],
        ),
        "shifts": [
            {name: clip(cell) if isinstance(cell, str) else cell for name, cell in row.items()}
            for row in rows
        ],
    }
