"""Fit the teacher, and write its answers to WORK/teacher.npz: fit_teacher.py WORK

The teacher is the tagger with a pretrained encoder below it. It is some fifteen times as slow, and
is not shipped.
"""

import sys
from functools import cache
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence
from training import BEFORE, WIDTHS, Batch, Examples, Network, train
from transformers import AutoModel, AutoTokenizer

ENCODER = "sentence-transformers/all-MiniLM-L6-v2"
"""Apache 2.0."""
EPOCHS, RATE, ENCODER_RATE, MOST_PIECES = 3, 3e-3, 1.5e-4, 4
SHARES = {
    "book": (0.17, 1),
    "anatomy": (0.1, 0.6),
    "microbiology": (0.1, 0.6),
    "wikipedia": (0.1, 0),
    "frames": (0.09, 0.09),
    "unlabelled": (0, 0),
}
ANSWERED = {"book": (0.4, 1), "anatomy": (0.3, 1), "microbiology": (0.3, 1), "unlabelled": (0.6, 0)}
ANSWERED |= {"wikipedia": (0, 0), "frames": (0, 0)}
"""The shares of sentences that the teacher answers for."""
LIKELY = 0.2
"""The chance from which a span's definition is passed on too."""


class Teacher(Network):
    def __init__(self, examples: Examples) -> None:
        super().__init__()
        self._texts = examples.arrays["texts"].tobytes().decode().split("\n")
        self._tokeniser = tokeniser = AutoTokenizer.from_pretrained(ENCODER)
        self._pieces = cache(
            lambda word: (
                tokeniser.encode(word, add_special_tokens=False)[:MOST_PIECES]
                or [tokeniser.unk_token_id]
            )
        )
        self.encoder = AutoModel.from_pretrained(
            ENCODER,
            add_pooling_layer=False,
            hidden_dropout_prob=0.0,
            attention_probs_dropout_prob=0.0,
            attn_implementation="eager",
        )
        self.encoder.embeddings.requires_grad_(False)
        self.encoded = nn.Linear(self.encoder.config.hidden_size, 128)

    def inputs(self, batch: Batch) -> Tensor:
        """With the encoder's state of each word's first piece."""
        rows, firsts = [], torch.zeros(batch.tokens.shape[:2], dtype=torch.long)
        for row, sentence in enumerate(batch.sentences):
            words = list(map(self._pieces, self._texts[sentence].split("\t")))
            firsts[row, : len(words)] = torch.tensor(np.cumsum([1, *map(len, words[:-1])]))
            pieces = [piece for word in words for piece in word]
            rows.append(
                torch.tensor([self._tokeniser.cls_token_id, *pieces, self._tokeniser.sep_token_id])
            )
        pieces = pad_sequence(rows, batch_first=True)
        with torch.autocast("cpu", torch.bfloat16):
            states = self.encoder(pieces, attention_mask=pieces > 0).last_hidden_state
        return super().inputs(batch) + self.encoded(
            states[torch.arange(len(rows))[:, None], firsts].float()
        )


@torch.no_grad()
def answer(teacher: Teacher, examples: Examples) -> dict[str, np.ndarray]:
    chances, pointers = np.zeros_like(examples.targets), []
    batches = examples.draw(examples.shares(ANSWERED), np.random.default_rng(0))
    for sentences in batches:
        batch = examples.batch(sentences)
        states, is_token = teacher.read(batch), batch.tokens[..., 0] > 0
        own = teacher.spans(states).sigmoid()
        own *= nn.functional.pad(is_token, (0, WIDTHS - 1)).unfold(1, WIDTHS, 1)[..., None]
        rows, places = is_token.nonzero().numpy().T
        chances[examples.starts[sentences[rows]] + places] = own[is_token].numpy()
        rows, firsts, widths = (own[..., 1] > LIKELY).nonzero().unbind(1)
        found = torch.stack([rows, firsts, firsts + widths, 0 * rows, 0 * rows], 1)
        starts = teacher.point(states, is_token, found)[0].argmax(1)
        found[:, 3] = torch.where(starts == states.shape[1], BEFORE, starts)
        ends = teacher.point(states, is_token, found)[1].argmax(1)
        found[:, 4] = torch.where(starts == states.shape[1], BEFORE, ends)
        pointers += [[sentences[row], *rest] for row, *rest in found.tolist()]
    return {"answered": np.concatenate(batches), "chances": chances, "pointers": np.array(pointers)}


def main(work: Path) -> None:
    torch.manual_seed(0)
    torch.set_flush_denormal(True)
    examples = Examples(work / "examples.npz")
    teacher = Teacher(examples)
    groups = [{"params": [], "lr": RATE}, {"params": [], "lr": ENCODER_RATE}]
    for name, parameter in teacher.named_parameters():
        groups[name.startswith("encoder.")]["params"].append(parameter)
    train(teacher, examples, examples.shares(SHARES), EPOCHS, groups)
    teacher.encoder.bfloat16()
    np.savez(work / "teacher.npz", **answer(teacher, examples))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
