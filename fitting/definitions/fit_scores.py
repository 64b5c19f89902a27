"""Fit the logistic models of `scores.json`: fit_scores.py WORK

`merit` learns which entries the late books' authors have in their glossaries, from a tagger that
has not read those books. `soundness` and `entry` learn from the model-labelled entries of
labels.tsv, as far as the present tagger still proposes them.
"""

import csv
import json
import sys
from collections.abc import Sequence
from hashlib import sha256
from pathlib import Path
from unittest.mock import patch

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit
from sources import LATE_BOOKS, book_glossary, book_paragraphs, data

from sw2v.config.sections.text import TextSettings
from sw2v.corpus.build import build_shards, shard_of
from sw2v.corpus.marks import Mark
from sw2v.corpus.read import Paragraph
from sw2v.corpus.shard import Shard
from sw2v.definitions.candidates import Candidate, Findings
from sw2v.definitions.extractor import Extractor
from sw2v.definitions.find import find_definitions
from sw2v.definitions.linear import log_odds, weights_of
from sw2v.definitions.tagger.network import SpanNetwork
from sw2v.definitions.tagger.words import WEIGHTS
from sw2v.evaluate.glossary import judge
from sw2v.glossary.build import Merger
from sw2v.glossary.entries import Entry

LABELS = Path(__file__).with_name("labels.tsv")
CORPORA = ("postgresql", "finance", "finance-bold", "statistics", "wikipedia")
SHARED = (
    "constant", "introduced", "defined", "length", "opens with an article", "stands before",
    "opens with a participle or modal", "is the sentence before", "tells of particulars",
    "names and numbers", "no noun", "common word", "has a restriction", "judges",
    "opens the sentence", "follows the", "has a passing word",
)  # fmt: skip
ALONE = (*SHARED, "sure start", "great length", "opens with a verb", "proper noun", "common phrase")
CORPUS = (
    "single mention", "specificity", "whole phrase", "spread", "several words", "first mention",
    "earlier mentions", "mentions just before", "mentions just after", "introduced elsewhere",
    "agreement",
)  # fmt: skip
SOUNDNESS = (
    *SHARED,
    "is a whole clause",
    "identifier",
    "stressed",
    "in the heading",
    "in a list",
)
ENTRY = ("constant", "standing", "identifier", "stressed", "in a list", "common word")
PENALTY = 1.5


def shards_of(corpus: str) -> list[Shard]:
    settings = TextSettings(long_tokens="skip")
    files = {
        "postgresql": "manuals/postgresql.tar.xz",
        "wikipedia": "wikipedia/wikipedia-04.txt.xz",
    }
    if corpus in files:
        return list(build_shards([data(files[corpus])], settings))
    book, _, is_bold = corpus.partition("-")
    paragraphs = [
        Paragraph(
            one["text"],
            book,
            line,
            0,
            tuple((*span, Mark.BOLD) for span in one["terms"] if is_bold),
        )
        for line, one in enumerate(book_paragraphs(book), 1)
    ]
    return [shard_of(paragraphs, settings)]


def read(corpus: str) -> tuple[Findings, list[Shard]]:
    shards = shards_of(corpus)
    return find_definitions(shards, Extractor.shipped(), 30_000, 1), shards


def read_early(book: str, work: Path) -> tuple[Findings, list[Shard]]:
    with patch(
        "sw2v.definitions.tagger.tagging.network", return_value=SpanNetwork(work / "early.npz")
    ):
        return read(book)


def merger_of(findings: Findings, shards: list[Shard]) -> Merger:
    """With the weights as they now stand."""
    candidates = [
        one._replace(odds=log_odds("soundness", one.traits)) for one in findings.candidates
    ]
    return Merger(findings._replace(candidates=candidates), shards)


def digest(candidate: Candidate) -> str:
    """What a label is kept under, so that no one's text is copied."""
    return sha256(f"{candidate.sentence.text}\t{candidate.definition}".encode()).hexdigest()[:10]


def fit(model: str, names: Sequence[str], rows: Sequence[dict], labels: Sequence[bool]) -> None:
    inputs = np.array([[row.get(name, 0) for name in names] for row in rows], float)
    wanted, penalties = np.array(labels, float), PENALTY * (np.array(names) != "constant")

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        odds = inputs @ weights
        total = np.sum(np.logaddexp(0, odds) - wanted * odds) + penalties @ weights**2 / 2
        return total, (expit(odds) - wanted) @ inputs + penalties * weights

    best = minimize(loss, np.zeros(len(names)), jac=True)
    saved = json.loads((WEIGHTS / "scores.json").read_text())
    saved[model] = dict(zip(names, best.x.round(3).tolist(), strict=True))
    (WEIGHTS / "scores.json").write_text(json.dumps(saved, indent=1) + "\n")
    weights_of.cache_clear()
    print(f"{model}: {sum(labels)} of {len(rows):,} right, loss {best.fun / len(rows):.4f}")


def fit_merit(books: dict[str, tuple[Findings, list[Shard]]]) -> None:
    rows, labels = [], []
    for book, found in books.items():
        merger = merger_of(*found)
        weighed = [one for key in merger.groups for one in merger.weigh(key)]
        entries = [Entry(one.candidate.term, one.candidate.definition) for one in weighed]
        rows += [one.traits for one in weighed]
        labels += [
            agrees for _, agrees in judge(entries, [Entry(*row) for row in book_glossary(book)])
        ]
    fit("merit", (*ALONE, *CORPUS), rows, labels)
    fit("merit alone", ALONE, rows, labels)


def read_labels() -> dict[tuple[str, str, str], bool]:
    with LABELS.open(encoding="utf-8", newline="") as table:
        rows = csv.DictReader(table, delimiter="\t")
        return {
            (row["corpus"], row["term"], row["digest"]): row["model_label"] == "sound"
            for row in rows
        }


def fit_labelled(
    model: str, names: Sequence[str], corpora: dict[str, tuple[Findings, list[Shard]]]
) -> None:
    known, rows, labels = read_labels(), [], []
    for corpus, found in corpora.items():
        merger = merger_of(*found)
        for key, group in merger.groups.items():
            if any((corpus, one.term, digest(one)) in known for one in group):
                for one in merger.weigh(key):
                    if (
                        label := known.get((corpus, one.candidate.term, digest(one.candidate)))
                    ) is not None:
                        rows.append(one.traits)
                        labels.append(label)
    fit(model, names, rows, labels)


def main(work: Path) -> None:
    corpora = {corpus: read(corpus) for corpus in CORPORA}
    fit_labelled("soundness", SOUNDNESS, corpora)
    fit_merit({book: read_early(book, work) for book in LATE_BOOKS})
    fit_labelled("entry", ENTRY, corpora)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
