"""A vector for every synset, and the means to tell a word's senses apart."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from scipy.sparse import csr_array

from sw2v.arrays import best_of_each, unit
from sw2v.complete.cues import learn_cues, synset_classes
from sw2v.complete.evidence import Evidence
from sw2v.complete.graph import Graph
from sw2v.complete.matrices import paired_dots, quantise, spread, table
from sw2v.complete.priors import Entries, Priors
from sw2v.complete.recipe import Recipe
from sw2v.complete.smoothing import smooth
from sw2v.complete.words import CONTEXT_RARITY, centred_vectors, context_table, rarities
from sw2v.config.sections.completion import CompletionSettings
from sw2v.connect.links import Links
from sw2v.io.memory import require_memory
from sw2v.lexicon.lexicon import Lexicon
from sw2v.model.tagger import Tagger
from sw2v.model.word_index import WordIndex
from sw2v.network.graph import Network
from sw2v.training.trained import Trained

_SYNSET_TABLES, _WORD_TABLES = 5, 4
"""How many copies of each are held at most."""


def complete(
    trained: Trained,
    lexicon: Lexicon,
    network: Network | None,
    links: Sequence[Links],
    index: WordIndex,
    entries: Entries,
    settings: CompletionSettings,
    recipe: Recipe,
    threads: int,
) -> dict[str, Any]:
    """The model's fields."""
    _check_memory(lexicon.synset_count, *trained.word_vectors.shape)
    graph = Graph(lexicon, network)
    is_name = np.array([text != text.lower() for text in lexicon.sense_spellings], bool)
    priors = Priors(
        entries,
        graph.degrees,
        is_name,
        trained.sense_counts,
        trained.word_counts,
        settings.sense_order,
    )
    lemmas = entries.of_lemmas
    guesses = np.exp(priors.before_vectors())
    evidence = Evidence.gather(
        lexicon, trained, index, entries.rows[lemmas], guesses[lemmas], settings.examples
    )
    words, units = centred_vectors(trained, recipe.output_vectors, threads)
    blends = recipe.meanings, recipe.topics
    meanings, topics = (
        smooth(own, graph, blend, evidence.doubt, lexicon.source_synsets, threads)
        for own, blend in zip(
            evidence.own_vectors(words, units, blends, threads), blends, strict=True
        )
    )

    fits = paired_dots(words, entries.rows, topics, entries.synsets, threads)
    likely = priors.for_tagging(fits)
    stems = _stems(entries, likely, len(words))
    classes, class_pos = synset_classes(lexicon)
    word_classes = _by_word(entries, classes[entries.synsets], likely, (len(words), len(class_pos)))
    glosses = evidence.definitions + evidence.examples
    glosses = glosses @ table(np.arange(len(words)), stems, 1, (len(words), len(words)))
    tagger = Tagger(
        index,
        *context_table(words, trained.word_counts, threads),
        *quantise(topics, threads),
        sense_signatures=lexicon.sense_synsets,
        priors=likely,
        shares=priors.in_corpus(fits),
        stems=stems,
        stem_weights=np.sqrt(rarities(trained.word_counts, CONTEXT_RARITY)),
        gloss_starts=glosses.indptr.astype(np.int64),
        gloss_stems=glosses.indices.astype(np.int32),
        cues=np.float32(recipe.cues) * learn_cues(links, index, word_classes, class_pos),
        sense_classes=classes[lexicon.sense_synsets],
        sense_is_name=is_name,
        weights={
            name: getattr(recipe, name) for name in ("context", "discourse", "overlap", "capitals")
        },
    )

    # A word that the corpus uses in a way that the lexicon lacks agrees with no sense, and stays.
    pull = _by_word(entries, entries.synsets, likely, (len(words), len(meanings))).tocoo()
    pull.data *= paired_dots(words, pull.row, meanings, pull.col, threads).clip(0)
    words = unit(spread(recipe.word_pull * pull.tocsr(), meanings, words, threads))
    synset_rows = len(words) + np.arange(lexicon.synset_count, dtype=np.int32)
    return {
        "units": "synsets",
        "unit_ids": np.arange(lexicon.synset_count, dtype=np.int32),
        "vectors": np.concatenate([words, meanings]),
        "synset_rows": synset_rows,
        "sense_rows": synset_rows[lexicon.sense_synsets],
        "word_share": recipe.word_share,
        "tagger": tagger,
    }


def _check_memory(synsets: int, words: int, dimensions: int) -> None:
    require_memory(
        4 * dimensions * (_SYNSET_TABLES * synsets + _WORD_TABLES * words),
        f"Completing {synsets:,} synsets at {dimensions} dimensions",
        "Lower training.dimensions, or set completion.enabled to false.",
    )


def _content_rows(entries: Entries) -> np.ndarray:
    """The word of each form's entries, but -1 for stop words: `in` is hardly ever an inch."""
    forms = entries.of_forms
    return np.where(entries.lexicon.form_is_content[entries.groups[forms]], entries.rows[forms], -1)


def _by_word(
    entries: Entries, columns: np.ndarray, priors: np.ndarray, shape: tuple[int, int]
) -> csr_array:
    """Each word's probability for each column, given the column and log prior of every entry."""
    forms = entries.of_forms
    return table(_content_rows(entries), columns[forms], np.exp(priors[forms]), shape)


def _stems(entries: Entries, priors: np.ndarray, words: int) -> np.ndarray:
    forms = entries.of_forms
    best = best_of_each(entries.groups[forms], priors[forms])
    rows, lemmas = (
        _content_rows(entries)[best],
        entries.rows[entries.of_lemmas][entries.senses[best]],
    )
    known = (rows >= 0) & (lemmas >= 0)
    stems = np.arange(words, dtype=np.int32)
    stems[rows[known]] = lemmas[known]
    return stems
