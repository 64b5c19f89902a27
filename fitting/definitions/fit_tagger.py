"""Fit the tagger on the examples, then on the teacher's answers: fit_tagger.py WORK

Writes WORK/early.npz, which has not seen the late books, and WORK/tagger.npz.
"""

import sys
from pathlib import Path

import numpy as np
import torch
from training import UNKNOWN, Examples, Network, train

FIRST_EPOCHS, EARLY_EPOCHS, LATE_EPOCHS, RATE = 11, 3, 2, 4e-3
FIRST_SHARES = {
    "book": (0.25, 1),
    "anatomy": (0.15, 0.6),
    "microbiology": (0.15, 0.6),
    "wikipedia": (0.15, 0),
    "frames": (0.12, 0.12),
    "unlabelled": (0, 0),
}
"""Before the teacher is heard."""
SHARES = {
    "book": (0.45, 0.85),
    "anatomy": (0.35, 0.5),
    "microbiology": (0.35, 0.5),
    "wikipedia": (0.1, 0),
    "frames": (0.13, 0.13),
    "unlabelled": (0.33, 0.9),
}
OWN_LABELS = 0.35
"""The weight of a book's labels beside the teacher's. They miss what the authors left plain."""


def learn_from_teacher(examples: Examples, path: Path) -> np.ndarray:
    """Mix its answers into the examples, and return which sentences are fit to learn from."""
    teacher = np.load(path)
    lengths, chances = np.diff(examples.starts), teacher["chances"]
    own = np.select(
        [examples.sources == "frames", examples.sources == "unlabelled"], [1, 0], OWN_LABELS
    )
    own = np.repeat(own, lengths).astype(np.float16)[:, None, None] * (examples.targets != UNKNOWN)
    examples.targets = own * examples.targets + (1 - own) * chances
    for sentence, *pointer in teacher["pointers"].tolist():
        examples.has_term[sentence] = True
        if all(known[:2] != pointer[:2] for known in examples.pointers[sentence]):
            examples.pointers[sentence].append(pointer)
    is_answered = np.isin(np.arange(len(lengths)), teacher["answered"])
    return is_answered | np.isin(examples.sources, ["frames", "wikipedia"])


def main(work: Path) -> None:
    torch.manual_seed(0)
    torch.set_flush_denormal(True)
    network, examples = Network(), Examples(work / "examples.npz")
    shares = examples.shares(FIRST_SHARES) * ~examples.is_late
    train(network, examples, shares, FIRST_EPOCHS, [{"params": network.parameters(), "lr": RATE}])
    is_usable = learn_from_teacher(examples, work / "teacher.npz")
    for name, late_share, epochs, rate in (
        ("early", 0, EARLY_EPOCHS, RATE * 0.8),
        ("tagger", 1.5, LATE_EPOCHS, RATE / 3),
    ):
        shares = examples.shares(SHARES) * is_usable * np.where(examples.is_late, late_share, 1)
        train(network, examples, shares, epochs, [{"params": network.parameters(), "lr": rate}])
        weights = {
            key: value.half().numpy()
            for key, value in network.state_dict().items()
            if "relation" not in key
        }
        np.savez_compressed(work / f"{name}.npz", tag_names=examples.arrays["tag_names"], **weights)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
