"""The tagger in PyTorch, its examples, and the loop that fits it and its teacher."""

import time
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from sources import LATE_BOOKS
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy, pad, relu

WORDS = Path(__file__).parents[2] / "src/sw2v/definitions/tagger/weights/words.npz"
OWN_VECTORS, HIDDEN, SPAN, POINTER, WIDTHS, REACH, PADDED_TO = 1500, 128, 64, 96, 8, 12, 4
UNKNOWN, BEFORE, UNKNOWN_WORD = -1, -2, 1
BATCH_TOKENS = 1100
POINTER_WEIGHT, GRAMMAR_WEIGHT = 0.6, 0.1
"""Predicting spaCy's tags and relations teaches syntax from every word, where terms are few."""


class Batch(NamedTuple):
    sentences: np.ndarray
    tokens: Tensor
    grammar: Tensor
    targets: Tensor
    """For each of `Network.spans`, a probability or `UNKNOWN`."""
    pointers: Tensor
    """A row for each definition: its sentence, then the term's and its own first and last token."""


class Network(nn.Module):
    """`sw2v.definitions.tagger.network` runs the same with NumPy."""

    def __init__(self) -> None:
        super().__init__()
        words = np.load(WORDS)
        rarity = np.log(words["per_million"].astype("f4") + 0.1) / 4
        fixed = np.column_stack([words["vectors"] * words["scale"], rarity, words["capitalised"]])
        fixed[: UNKNOWN_WORD + 1] = 0
        self.register_buffer("fixed", torch.tensor(fixed, dtype=torch.float32), persistent=False)
        self.word, self.suffix = nn.Embedding(OWN_VECTORS + 1, 32), nn.Embedding(1024, 16)
        self.shape = nn.Embedding(64, 14)
        self.lower = nn.LSTM(128, HIDDEN, bidirectional=True, batch_first=True)
        self.upper = nn.LSTM(2 * HIDDEN, HIDDEN, bidirectional=True, batch_first=True)
        self.tag, self.relation = nn.Linear(2 * HIDDEN, 50), nn.Linear(2 * HIDDEN, 45)
        self.edges, self.width = nn.Linear(2 * HIDDEN, 2 * SPAN), nn.Embedding(WIDTHS, SPAN)
        self.span = nn.Linear(SPAN, 2)
        self.term, self.token = (
            nn.Linear(4 * HIDDEN, 2 * POINTER),
            nn.Linear(2 * HIDDEN, 2 * POINTER),
        )
        self.place, self.opening = (
            nn.Embedding(2 * REACH + 1, 2 * POINTER),
            nn.Linear(2 * HIDDEN, POINTER),
        )
        self.first, self.last, self.before = (nn.Linear(POINTER, 1) for _ in range(3))
        for table in (self.word, self.suffix, self.shape, self.width, self.place):
            nn.init.normal_(table.weight, std=0.2)
        nn.init.constant_(self.span.bias, -6)

    def dropped(self, values: Tensor, rate: float) -> Tensor:
        """The same units all along a sentence."""
        if not self.training:
            return values
        return values * ((torch.rand(len(values), 1, values.shape[2]) > rate) / (1 - rate))

    def inputs(self, batch: Batch) -> Tensor:
        words, suffixes, shapes = batch.tokens.unbind(-1)
        if self.training:  # The terms of other fields are unknown words.
            hidden = torch.rand(words.shape) < 0.02 * (words > 150) + 0.1 * (words > 3000)
            words = words.masked_fill(hidden, UNKNOWN_WORD)
        parts = self.fixed[words], self.word(words.clamp(max=OWN_VECTORS)), self.suffix(suffixes)
        return torch.cat([*parts, self.shape(shapes)], -1)

    def read(self, batch: Batch) -> Tensor:
        inputs = self.dropped(self.inputs(batch), 0.15)
        with torch.autocast("cpu", torch.bfloat16):
            lower = self.lower(inputs.bfloat16())[0]
            upper = self.upper(self.dropped(lower, 0.25).bfloat16())[0]
        return self.dropped((lower + upper).float(), 0.25)

    def spans(self, states: Tensor) -> Tensor:
        """By sentence, first token and width: the odds of being introduced and defined."""
        firsts, lasts = self.edges(states).chunk(2, -1)
        lasts = pad(lasts, (0, 0, 0, WIDTHS - 1)).unfold(1, WIDTHS, 1).transpose(2, 3)
        return self.span(relu(firsts[:, :, None] + lasts + self.width.weight))

    def point(self, states: Tensor, is_token: Tensor, pointers: Tensor) -> tuple[Tensor, Tensor]:
        """The odds of each first token and of the sentence before; then of each last token."""
        rows, first, last, start, _ = pointers.unbind(1)
        states, each, places = states[rows], torch.arange(len(rows)), torch.arange(states.shape[1])
        term = self.term(torch.cat([states[each, first], states[each, last]], 1))
        distance = (places - last[:, None]).clamp(0, REACH) + (places - first[:, None]).clamp(
            -REACH, 0
        )
        starts, ends = (self.token(states) + term[:, None] + self.place(distance + REACH)).chunk(
            2, -1
        )
        barred = (distance == 0) | ~is_token[rows]
        starts = self.first(relu(starts))[..., 0].masked_fill(barred, -1e4)
        starts = torch.cat([starts, self.before(relu(term[:, :POINTER]))], 1)
        ends = self.last(relu(ends + self.opening(states[each, start])[:, None]))[..., 0]
        barred = barred | (places < start[:, None]) | ((start < first)[:, None] & (distance > 0))
        return starts, ends.masked_fill(barred, -1e4)

    def losses(self, batch: Batch) -> Tensor:
        states, is_token = self.read(batch), batch.tokens[..., 0] > 0
        counted = pad(is_token, (0, WIDTHS - 1)).unfold(1, WIDTHS, 1)[..., None] * (
            batch.targets >= 0
        )
        terms = binary_cross_entropy_with_logits(
            self.spans(states), batch.targets.clamp(min=0), counted, reduction="sum"
        )
        starts, ends = self.point(states, is_token, batch.pointers)
        start, end = batch.pointers[:, 3:].unbind(1)
        pointer = cross_entropy(
            starts, torch.where(start == BEFORE, states.shape[1], start), reduction="sum"
        )
        pointer += cross_entropy(ends, end, ignore_index=BEFORE, reduction="sum")
        syntax = sum(
            cross_entropy(
                head(states).flatten(0, 1), gold.flatten(), ignore_index=UNKNOWN, reduction="sum"
            )
            for head, gold in zip((self.tag, self.relation), batch.grammar.unbind(-1), strict=True)
        )
        return torch.stack([terms, POINTER_WEIGHT * pointer, GRAMMAR_WEIGHT * syntax])


class Examples:
    """What make_examples.py wrote."""

    def __init__(self, path: Path) -> None:
        self.arrays = dict(np.load(path))
        self.sources, self.starts = self.arrays["sources"], self.arrays["starts"]
        labels = self.arrays["labels"]
        sentences, firsts, lasts = labels[:, :3].T
        self.targets = np.zeros((self.starts[-1], WIDTHS, 2), np.float16)
        self.targets[self.starts[sentences] + firsts, lasts - firsts] = labels[:, 3:5]
        self.pointers = defaultdict(list)
        for sentence, first, last, *_, start, end in labels[labels[:, 5] != UNKNOWN].tolist():
            self.pointers[sentence].append([first, last, start, end])
        self.has_term = np.isin(np.arange(len(self.sources)), sentences[labels[:, 3] == 1])
        self.is_late = np.isin(self.sources, LATE_BOOKS)

    def shares(self, by_source: dict[str, tuple[float, float]]) -> np.ndarray:
        """How often an epoch draws each sentence, from a source's rates without and with a term."""
        rows = zip(self.sources.tolist(), self.has_term.tolist(), strict=True)
        return np.array([by_source.get(source, by_source["book"])[term] for source, term in rows])

    def draw(self, shares: np.ndarray, random: np.random.Generator) -> list[np.ndarray]:
        """Batches of sentences of one padded length."""
        times = (shares + random.random(len(shares))).astype(int)
        drawn = random.permutation(np.repeat(np.arange(len(shares)), times))
        lengths = -(-np.diff(self.starts)[drawn] // PADDED_TO) * PADDED_TO
        batches = []
        for length in np.unique(lengths):
            alike = drawn[lengths == length]
            batches += np.array_split(alike, 1 + len(alike) * length // BATCH_TOKENS)
        return [batches[at] for at in random.permutation(len(batches))]

    def batch(self, sentences: np.ndarray) -> Batch:
        lengths = self.starts[sentences + 1] - self.starts[sentences]
        places = np.arange(-(-lengths.max() // PADDED_TO) * PADDED_TO)

        def padded(values: np.ndarray, padding: int) -> Tensor:
            values = values.take(self.starts[sentences, None] + places, 0, mode="clip")
            values[places >= lengths[:, None]] = padding
            return torch.tensor(values)

        pointers = [[row, *one] for row, at in enumerate(sentences) for one in self.pointers[at]]
        return Batch(
            sentences,
            padded(self.arrays["tokens"], 0).long(),
            padded(self.arrays["grammar"], UNKNOWN).long(),
            padded(self.targets, UNKNOWN).float(),
            torch.tensor(pointers, dtype=torch.long).reshape(-1, 5),
        )


def train(
    network: Network, examples: Examples, shares: np.ndarray, epochs: int, groups: list[dict]
) -> None:
    """`groups` has the parameters, each group with its highest learning rate."""
    random, rates = np.random.default_rng(epochs), [group["lr"] for group in groups]
    optimiser = torch.optim.AdamW(groups, betas=(0.9, 0.98), weight_decay=0.05, fused=True)
    network.train()
    for epoch in range(epochs):
        batches, total = examples.draw(shares, random), torch.zeros(3)
        for step, sentences in enumerate(batches):
            done = (epoch + step / len(batches)) / epochs
            for group, rate in zip(optimiser.param_groups, rates, strict=True):
                group["lr"] = rate * min(1, 0.02 + 25 * done, 1.5 * (1 - done))
            losses = network.losses(examples.batch(sentences))
            optimiser.zero_grad()
            (losses.sum() / 40).backward()
            nn.utils.clip_grad_norm_(network.parameters(), 2.0, foreach=True)
            optimiser.step()
            total += losses.detach()
        means = (total / sum(map(len, batches))).numpy()
        print(f"Epoch {epoch + 1}, {time.process_time():.0f} s: losses {means}", flush=True)
    network.eval()
