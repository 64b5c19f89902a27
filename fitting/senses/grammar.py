"""Fit the network of `sw2v/model/grammar.py` to SemCor, and write `complete/fitted/grammar.npz`.

    snakemake --cores 2 model --config new_senses=false
    python fitting/senses/grammar.py results/starter

The run supplies only WordNet and how common each inflection is.
"""

import argparse
from collections import Counter
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array
from scipy.special import softmax
from semcor import HELD_OUT, folds, labels, load_run

from sw2v.arrays import owners
from sw2v.complete.grammar import WEIGHTS, GrammarWeights, build_grammar, trait_names
from sw2v.complete.graph import Graph
from sw2v.complete.priors import Entries, Priors
from sw2v.complete.recipe import Recipe
from sw2v.lexicon.matcher import Matcher
from sw2v.model import grammar_kernels as kernels
from sw2v.model.grammar import NOT_MEANT, spelling_traits
from sw2v.model.parsing import Parsing, forget_english
from sw2v.model.targets import Targets
from sw2v.model.word_index import WordIndex
from sw2v.text.tokeniser import tokenise

HIDDEN, EPOCHS, BATCH, RATE, DECAY = 32, 6, 1024, 0.006, 0.6
DROPOUT = 0.2
FOREIGN, UNCOUNTED = 0.08, 0.1
"""The shares of multiwords shown as another language's, and as of a lexicon without tag counts."""
LEAST_WORD, LEAST_MULTIWORD, LEAST_IDLE = 60, 3, 8
ABSENT = -30.0


class Samples(NamedTuple):
    """A row for each match of a form. Priors are added to the outputs, and labels may be -1."""

    traits: np.ndarray
    is_multiword: np.ndarray
    part_priors: np.ndarray
    parts: np.ndarray
    class_priors: np.ndarray
    classes: np.ndarray


class Fold:
    def __init__(self, documents, lexicon, degrees, trained):
        self.lexicon = lexicon
        self.entries = Entries.of(lexicon, WordIndex.of(trained.words).rows(lexicon.forms))
        counts = trained.sense_counts, trained.word_counts
        self.priors = Priors(self.entries, degrees, *counts, True, Recipe())
        self.tokens = tokens = tokenise([document.text for document in documents])
        found = Matcher(lexicon, tokens.types).find(tokens.ids, tokens.joined, True)
        self.targets = Targets.of(lexicon, found, tokens.text_starts)
        self.parts, self.synsets = labels(lexicon, documents, tokens, self.targets)

    def names(self):
        """How often each trait that may be worth a weight occurs."""
        words = Counter(self.tokens.words())
        names = Counter()
        for word, count in words.items():
            names.update(dict.fromkeys(spelling_traits(word), count))
        for column, of_form in trait_names(self.entries, self.priors):
            names.update(column[position] for position in of_form[self.targets.forms].tolist())
        return names

    def idle_uses(self):
        """For each single word, its uses as a function word and in all."""
        targets, is_word = self.targets, self.targets.ends - self.targets.starts == 1
        uses = (is_word & (self.parts == NOT_MEANT), is_word & (self.parts >= 0))
        return np.array([np.bincount(targets.forms, use, len(self.lexicon.forms)) for use in uses])

    def samples(self, weights):
        lexicon, targets = self.lexicon, self.targets
        grammar = build_grammar(self.entries, self.priors, weights)
        parsing = Parsing(lexicon, grammar, self.tokens, owners(self.tokens.sentence_starts))
        is_multiword = targets.ends - targets.starts > 1
        may_fail = is_multiword | grammar.form_may_be_idle[targets.forms]
        part_priors = np.column_stack(
            [grammar.form_parts[targets.forms], np.where(may_fail, 0, ABSENT)]
        ).clip(ABSENT)
        is_possible = part_priors[np.arange(len(targets)), self.parts] > ABSENT
        kept = (self.parts >= 0) & is_possible

        # The classes of the right lexeme compete, each with the priors of its senses.
        synsets, lexemes = (
            lexicon.sense_synsets[targets.senses],
            self.entries.lexemes[targets.entries],
        )
        is_right = synsets == self.synsets[targets.owners]
        right = np.full(len(targets), -1)
        right[targets.owners[is_right]] = lexemes[is_right]
        rivals = lexemes == right[targets.owners]
        chances = np.zeros((len(targets), len(weights.classes)), np.float32)
        np.add.at(
            chances,
            (targets.owners[rivals], lexicon.synset_classes[synsets[rivals]]),
            np.exp(self.priors.within_lexemes(0))[targets.entries[rivals]],
        )
        has_choice = np.count_nonzero(chances, axis=1) > 1
        columns = (
            parsing.traits(targets.starts, targets.ends, targets.forms),
            is_multiword,
            part_priors.astype(np.float32),
            self.parts,
            np.log(chances.clip(np.exp(ABSENT))),
            np.where(has_choice, lexicon.synset_classes[self.synsets], -1),
        )
        kept &= has_choice | (np.count_nonzero(part_priors > ABSENT, axis=1) > 1)
        return Samples(*(column[kept] for column in columns))


def untrained(read, random):
    """The weights before fitting, for the traits that are common enough."""
    lexicon = read[0].lexicon
    counts = sum((fold.names() for fold in read), Counter())
    least = {"word": LEAST_WORD, "ending": LEAST_WORD, "multiword": LEAST_MULTIWORD}
    names = [name for name in sorted(counts) if counts[name] >= least.get(name.split(" ")[0], 1)]
    traits = kernels.FIXED_TRAITS * ["-"] + [name for name in names if name]
    idle, uses = sum(fold.idle_uses() for fold in read)
    idle_forms = np.flatnonzero((idle >= LEAST_IDLE) & (idle > 0.1 * uses))
    outputs = NOT_MEANT + 1 + len(lexicon.class_names)
    return GrammarWeights(
        traits=np.array(traits),
        classes=np.array(lexicon.class_names),
        idle=np.array([lexicon.forms[form] for form in idle_forms]),
        inputs=np.zeros((kernels.PLACES, len(traits), HIDDEN), np.float32),
        outputs=random.normal(0, 0.1, (outputs, HIDDEN + 1)).astype(np.float32),
    )


def errors(samples, outputs):
    """The gradient of the loss by each output, and the loss of each of the two choices."""
    gradients, losses = [], []
    for scores, priors, answers in zip(
        np.split(outputs, [NOT_MEANT + 1], axis=1),
        (samples.part_priors, samples.class_priors),
        (samples.parts, samples.classes),
        strict=True,
    ):
        chances, labelled = softmax(scores + priors, axis=1), np.flatnonzero(answers >= 0)
        losses.append(-np.log(chances[labelled, answers[labelled]]).mean())
        chances[labelled, answers[labelled]] -= 1
        gradients.append(chances * (answers >= 0)[:, None])
    return np.hstack(gradients), losses


def blurred(samples, random):
    """The traits, with some of them forgotten."""
    traits = samples.traits * (random.random(samples.traits.shape, np.float32) > DROPOUT)
    draws = np.where(samples.is_multiword, random.random(len(traits)), 1)
    traits[draws < FOREIGN + UNCOUNTED, kernels.WHOLE, 3] = 0
    foreign = samples.traits[draws < FOREIGN]
    forget_english(foreign)
    traits[draws < FOREIGN] = foreign
    return traits


def fit(weights, samples, random, held=None):
    """AdamW, on the inputs that a batch uses. Returns the fitted weights."""
    inputs, outputs = weights.inputs, weights.outputs
    table = inputs.reshape(-1, HIDDEN)
    offsets = np.arange(kernels.PLACES)[:, None] * inputs.shape[1]
    used = np.unique((samples.traits + offsets)[samples.traits > 0])
    table[used] = random.normal(0, 0.03, (len(used), HIDDEN))
    moments = [np.zeros((2, *array.shape), np.float32) for array in (table, outputs)]
    batches = len(samples.parts) // BATCH
    for epoch in range(EPOCHS):
        for step, rows in enumerate(
            np.array_split(random.permutation(len(samples.parts)), batches)
        ):
            batch = Samples(*(column[rows] for column in samples))
            traits = blurred(batch, random)
            states = kernels.hidden_states(traits, inputs)
            gradient, _ = errors(batch, states @ outputs.T)
            back = (gradient @ outputs * (states > 0))[:, :HIDDEN]
            mentions, places, _ = np.nonzero(traits)
            touched, columns = np.unique(
                traits[traits > 0] + offsets[places, 0], return_inverse=True
            )
            seen = csr_array(
                (np.ones(len(columns), np.float32), (columns, mentions)), (len(touched), len(rows))
            )
            rate = np.float32(RATE * (1 - (epoch * batches + step) / (EPOCHS * batches)))
            changes = (table, touched, seen @ back), (outputs, slice(None), gradient.T @ states)
            for (array, chosen, change), (means, squares) in zip(changes, moments, strict=True):
                means[chosen] = mean = 0.9 * means[chosen] + 0.1 * change
                squares[chosen] = square = 0.99 * squares[chosen] + 0.01 * change**2
                array[chosen] -= rate * (mean / (np.sqrt(square) + 0.05) + DECAY * array[chosen])
        if held:
            states = kernels.hidden_states(held.traits, (1 - DROPOUT) * inputs)
            print(f"Epoch {epoch + 1}: losses", np.round(errors(held, states @ outputs.T)[1], 4))
    return weights._replace(
        inputs=((1 - DROPOUT) * inputs).astype(np.float16), outputs=outputs.astype(np.float16)
    )


def joined(samples):
    return Samples(*map(np.concatenate, zip(*samples, strict=True)))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("results", type=Path, help="a run with new_senses=false")
    lexicon, network, trained = load_run(parser.parse_args().results)
    degrees, random = Graph(lexicon, network).degrees, np.random.default_rng(0)
    read = [Fold(*fold, degrees, trained) for fold in folds(lexicon, "brown1", "brown2", "brownv")]
    weights = untrained(read, random)
    samples = [fold.samples(weights) for fold in read]
    fitted = fit(weights, joined(samples[HELD_OUT:]), random, joined(samples[:HELD_OUT]))
    np.savez_compressed(WEIGHTS, **fitted._asdict())


if __name__ == "__main__":
    main()
