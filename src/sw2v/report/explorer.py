"""The explorer: one offline page on which to look up words, their senses and the glossary."""

import os
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import Any

import numpy as np

from sw2v.connect.links import Links
from sw2v.corpus.shard import Shard
from sw2v.model.model import Model
from sw2v.model.results import Sense
from sw2v.report.ambiguous import ambiguous_words
from sw2v.report.examples import EXAMPLES_PER_SENSE, Example, find_examples
from sw2v.report.glossary import Glossaries
from sw2v.report.page import clip, pack_vectors, write_page
from sw2v.text.tokeniser import normalise_all

# Together these hold the page to about 25 MB, whatever the corpus and the lexicon.
MAX_VECTORS = 45_000
MAX_NUMBERS = MAX_VECTORS * 300
MAX_NEW_TERMS = 5_000
MAX_SENSES_OF_A_WORD = 40
MAX_SENTENCES = 25_000
MAX_ENTRIES = 3_000


def write_explorer(
    target: str | os.PathLike[str],
    model: Model,
    shards: Sequence[Shard],
    links: Sequence[Links],
    glossaries: Glossaries,
) -> None:
    """`links` are those of `shards`, one for one."""
    words, synsets = _choose_words(model)
    senses = {sense.name: sense for held in words.values() for sense in held}
    indices = {name: sense.index for name, sense in senses.items()}
    examples = find_examples(model, shards, links, list(words), indices)
    sentences, quoted = _quote(shards, {name: examples.get(name, []) for name in senses})

    lexicon, positions = model.lexicon, {name: position for position, name in enumerate(senses)}
    data = {
        "words": [
            [
                word,
                _count(model, word),
                [[positions[s.name], round(s.probability, 2)] for s in held],
            ]
            for word, held in words.items()
        ],
        "senses": [
            [synsets[int(lexicon.sense_synsets[s.index])], s.count, int(s.learned), quoted[name]]
            for name, s in senses.items()
        ],
        "synsets": [
            [
                lexicon.synset_names[synset],
                lexicon.pos(synset),
                clip(
                    ", ".join(lexicon.sense_spellings[s] for s in lexicon.synset_senses(synset)), 80
                ),
                clip(lexicon.definitions[synset]),
                int(synset >= lexicon.source_synsets),
            ]
            for synset in synsets
        ],
        "vectors": pack_vectors(
            np.vstack([*(model[word] for word in words), model.synset_vectors(list(synsets))])
        ),
        "lowercase": lexicon.lowercase,
        "suggested": [word for word in ambiguous_words(model, 8) if word in words],
    }
    glossary = glossaries.listing(MAX_ENTRIES)
    keys = normalise_all([entry.term for entry, _ in glossary["entries"]], lexicon.lowercase)
    write_page(
        target,
        "explorer.html",
        name=model.info["name"],
        vocabulary=len(model.words),
        data=data | sentences,
        glossary=glossary,
        keys=[key if key in words else None for key in keys],
    )


def _count(model: Model, word: str) -> int:
    position = model.words.find(word)
    return int(model.word_counts[position]) if position >= 0 else 0


def _new_terms(model: Model) -> Iterator[str]:
    lexicon = model.lexicon
    first = lexicon.synset_starts[lexicon.source_synsets]
    senses = first + np.argsort(-model.sense_counts[first:], kind="stable")
    # The user's own terms come first, however rare.
    extracted = ~lexicon.is_users(lexicon.sense_synsets[senses])
    spellings = [lexicon.sense_spellings[s] for s in senses[np.argsort(extracted, kind="stable")]]
    return filter(model.__contains__, normalise_all(spellings[:MAX_NEW_TERMS], lexicon.lowercase))


def _choose_words(model: Model) -> tuple[dict[str, list[Sense]], dict[int, int]]:
    """The glossary's terms, then the commonest words, with their senses; each synset's place."""
    room = min(MAX_VECTORS, MAX_NUMBERS // model.dimensions)
    words: dict[str, list[Sense]] = {}
    synsets: dict[int, int] = {}
    for word in chain(_new_terms(model), model.words):
        if len(words) + len(synsets) >= room:
            break
        if word not in words:
            words[word] = model.senses(word)[:MAX_SENSES_OF_A_WORD]
            for sense in words[word]:
                synsets.setdefault(int(model.lexicon.sense_synsets[sense.index]), len(synsets))
    return words, synsets


def _quote(
    shards: Sequence[Shard], examples: dict[str, list[Example]]
) -> tuple[dict[str, Any], dict[str, list[list[int]]]]:
    """The sentences to embed, and each sense's places in them. No sense gets seconds first."""
    positions: dict[tuple[int, int], int] = {}
    quoted: dict[str, list[list[int]]] = {name: [] for name in examples}
    for rank in range(EXAMPLES_PER_SENSE):
        for name, found in examples.items():
            for _, shard, sentence, start, end in found[rank : rank + 1]:
                if len(positions) < MAX_SENTENCES:
                    positions.setdefault((shard, sentence), len(positions))
                if (shard, sentence) in positions:
                    quoted[name].append([positions[shard, sentence], start, end])
    files: dict[str, int] = {}
    sentences = [shards[shard].sentence(sentence) for shard, sentence in positions]
    rows = [[one.text, files.setdefault(one.file, len(files)), one.line] for one in sentences]
    return {"sentences": rows, "files": list(files)}, quoted
