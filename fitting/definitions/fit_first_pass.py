"""Fit `first_pass.npz` to the teacher's answers: fit_first_pass.py WORK"""

import sys
from pathlib import Path

import numpy as np
from scipy import sparse
from sklearn.linear_model import LogisticRegression

from sw2v.config.sections.text import TextSettings
from sw2v.corpus.build import shard_of
from sw2v.corpus.read import Paragraph
from sw2v.definitions.first_pass import BUCKETS, HOPELESS, token_buckets
from sw2v.definitions.tagger.words import WEIGHTS

PROMISING = 0.15
"""The chance of a defined term from which a sentence should be read."""


def main(work: Path) -> None:
    examples, teacher = np.load(work / "examples.npz"), np.load(work / "teacher.npz")
    texts, sources = examples["texts"].tobytes().decode().split("\n"), examples["sources"]
    chances = np.add.reduceat(
        teacher["chances"][..., 1].sum(1, np.float32), examples["starts"][:-1]
    )
    # A few frames give it the wording of mathematics and manuals.
    frames = np.flatnonzero(sources == "frames")[::5]
    chances[np.intersect1d(frames, examples["labels"][:, 0])] = 1
    chosen = np.concatenate([teacher["answered"], np.flatnonzero(sources == "wikipedia"), frames])
    paragraphs = (Paragraph(texts[at].replace("\t", " "), "", at, 0) for at in chosen.tolist())
    shard = shard_of(paragraphs, TextSettings(long_tokens="skip"))
    labels = chances[shard.paragraph_places[:, 2]] > PROMISING
    buckets = token_buckets(shard).astype(np.int32)
    counts = sparse.csr_matrix(
        (np.ones(len(buckets)), buckets, shard.paragraph_starts), (len(labels), BUCKETS)
    )
    held_out = np.arange(len(labels)) // 100 % 10 == 0
    model = LogisticRegression(alpha=5.0, max_iter=200).fit(counts[~held_out], labels[~held_out])
    odds = model.decision_function(counts[held_out])
    kept = odds > HOPELESS
    print(f"Read: {kept.mean():.0%}, and {kept[labels[held_out]].mean():.1%} of the promising")
    scale = np.float32(np.abs(model.coef_).max() / 127)
    weights = np.round(model.coef_[0] / scale).astype(np.int8)
    np.savez_compressed(
        WEIGHTS / "first_pass.npz",
        weights=weights,
        scale=scale,
        intercept=np.float32(model.intercept_[0]),
    )


if __name__ == "__main__":
    main(Path(sys.argv[1]))
