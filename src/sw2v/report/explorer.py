"""The explorer: one offline page on which to look up words, their senses and the glossary."""

import os
from collections.abc import Sequence
from itertools import islice
from typing import Any

import numpy as np

from sw2v.arrays import take_rows
from sw2v.connect.links import Links
from sw2v.corpus.shard import Shard
from sw2v.lexicon.lexicon import Lexicon
from sw2v.model.model import Model
from sw2v.report.ambiguous import ambiguous_words
from sw2v.report.examples import find_examples
from sw2v.report.glossary import Glossaries
from sw2v.report.page import clip, pack_vectors, write_page
from sw2v.report.word_senses import WordSenses, ranks_in_runs, word_senses
from sw2v.text.tokeniser import normalise_all

# Together these hold the page to about 30 MB, whatever the corpus and the lexicon.
MAX_VECTORS = 80_000
MAX_NUMBERS = MAX_VECTORS * 300
MAX_NEW_TERMS = 8_000
MAX_SENSES_OF_A_WORD = 80
MAX_EXAMPLES = 70_000
MAX_ENTRIES = 8_000


def write_explorer(
    target: str | os.PathLike[str],
    model: Model,
    shards: Sequence[Shard],
    links: Sequence[Links],
    glossaries: Glossaries,
) -> None:
    """`links` are those of `shards`, one for one."""
    lexicon = model.lexicon
    words, found = _choose_words(model)
    senses, sense_positions = np.unique(found.senses, return_inverse=True)
    synsets, synset_positions = np.unique(lexicon.sense_synsets[senses], return_inverse=True)
    rows = np.array(list(words.values()))
    data = {
        "words": _columns(name=list(words), count=take_rows(model.word_counts, rows)),
        "meanings": _columns(word=found.words, sense=sense_positions, share=found.shares.round(2)),
        "senses": _columns(
            synset=synset_positions,
            count=model.sense_counts[senses],
            learned=model.sense_learned[senses].astype(int),
        ),
        "synsets": _describe(lexicon, synsets),
        **_quote(shards, find_examples(model, shards, links, list(words), senses), senses),
        "lowercase": lexicon.lowercase,
        "suggested": [word for word in ambiguous_words(model, 8) if word in words],
    }
    word_vectors = take_rows(model.vectors, rows)
    for position, (word, row) in enumerate(words.items()):
        if row < 0:
            word_vectors[position] = model[word]
    glossary = glossaries.listing(MAX_ENTRIES)
    keys = normalise_all(glossary["columns"]["term"], lexicon.lowercase)
    glossary["columns"]["word"] = [key if key in words else None for key in keys]
    write_page(
        target,
        "explorer.html",
        name=model.info["name"],
        held=len(words),
        vocabulary=len(model.words) + np.count_nonzero(rows < 0),
        data=data,
        vectors=pack_vectors(np.vstack([word_vectors, model.synset_vectors(synsets)])),
        glossary=glossary,
    )


def _columns(**columns: np.ndarray | list[Any]) -> dict[str, list[Any]]:
    """A table for `explorer.js`. Columns compress better than rows."""
    return {
        name: values.tolist() if isinstance(values, np.ndarray) else values
        for name, values in columns.items()
    }


def _new_terms(model: Model) -> list[str]:
    """The forms of the senses that glossaries added: the user's own, then the most linked."""
    lexicon = model.lexicon
    senses = np.arange(lexicon.synset_starts[lexicon.source_synsets], lexicon.sense_count)
    senses = senses[(lexicon.sense_forms[senses] >= 0) & (model.sense_rows[senses] >= 0)]
    extracted = ~lexicon.is_users(lexicon.sense_synsets[senses])
    senses = senses[np.lexsort((-model.sense_counts[senses], extracted))]
    return [lexicon.forms[form] for form in lexicon.sense_forms[senses[:MAX_NEW_TERMS]]]


def _choose_words(model: Model) -> tuple[dict[str, int], WordSenses]:
    """New terms, then the commonest words that fit, each with its row or -1; and their senses."""
    room = min(MAX_VECTORS, MAX_NUMBERS // model.dimensions)
    words = {term: model.words.find(term) for term in _new_terms(model)}
    words |= {word: row for row, word in enumerate(islice(model.words, room))}
    found = word_senses(model, list(words))
    found = found.where(found.ranks < MAX_SENSES_OF_A_WORD)
    firsts = np.unique(model.lexicon.sense_synsets[found.senses], return_index=True)[1]
    costs = 1 + np.bincount(found.words[firsts], minlength=len(words))
    kept = int(np.searchsorted(costs.cumsum(), room, "right"))
    return dict(islice(words.items(), kept)), found.where(found.words < kept)


def _describe(lexicon: Lexicon, synsets: np.ndarray) -> dict[str, list[Any]]:
    def lemmas(synset: int) -> str:
        return ", ".join(lexicon.sense_spellings[sense] for sense in lexicon.synset_senses(synset))

    chosen = synsets.tolist()
    return _columns(
        name=[lexicon.synset_names[synset] for synset in chosen],
        pos=[lexicon.pos(synset) for synset in chosen],
        lemmas=[clip(lemmas(synset), 100) for synset in chosen],
        gloss=[clip(lexicon.definitions[synset]) for synset in chosen],
        isNew=(synsets >= lexicon.source_synsets).astype(int),
    )


def _quote(shards: Sequence[Shard], examples: np.ndarray, senses: np.ndarray) -> dict[str, Any]:
    """The tables of examples, sentences and files. Every sense's best example has room first."""
    examples = examples[np.argsort(ranks_in_runs(examples["sense"]), kind="stable")[:MAX_EXAMPLES]]
    places: dict[tuple[int, int], int] = {}
    positions = [
        places.setdefault(place, len(places)) for place in examples[["shard", "sentence"]].tolist()
    ]
    sentences = [shards[shard].sentence(sentence) for shard, sentence in places]
    files: dict[str, int] = {}
    return {
        "examples": _columns(
            sense=np.searchsorted(senses, examples["sense"]),
            sentence=positions,
            start=examples["start"],
            end=examples["end"],
        ),
        "sentences": _columns(
            text=[sentence.text for sentence in sentences],
            file=[files.setdefault(sentence.file, len(files)) for sentence in sentences],
            line=[sentence.line for sentence in sentences],
        ),
        "files": list(files),
    }
