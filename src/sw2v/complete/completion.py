"""A vector for every synset, and the means to tell a word's senses apart."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from sw2v.arrays import unit
from sw2v.complete.census import Census
from sw2v.complete.company import Company
from sw2v.complete.gaps import noun_fits, with_gaps
from sw2v.complete.graph import Graph
from sw2v.complete.keyness import Keyness
from sw2v.complete.matrices import paired_dots, spread
from sw2v.complete.priors import Entries, Priors
from sw2v.complete.recipe import Recipe
from sw2v.complete.rivals import join_rivals
from sw2v.complete.shares import adapt
from sw2v.complete.synsets import Synsets
from sw2v.complete.tagger import build_tagger, by_word
from sw2v.complete.vocabulary import ModelWords
from sw2v.complete.words import Words
from sw2v.config.sections.completion import CompletionSettings
from sw2v.config.sections.training import SMALL_CORPUS
from sw2v.connect.links import Links
from sw2v.corpus.shard import Shard
from sw2v.io.memory import require_memory
from sw2v.io.strings import Strings
from sw2v.lexicon.lexicon import Lexicon
from sw2v.model.word_index import WordIndex
from sw2v.network.graph import Network
from sw2v.training.trained import Trained

_SYNSET_TABLES, _WORD_TABLES = 5, 6
"""How many copies of each are held at most."""


@dataclass(frozen=True, eq=False)
class Corpus:
    """The text that a model learns from."""

    shards: Sequence[Shard]
    links: Sequence[Links]
    background: Sequence[Links] = ()
    background_credits: Sequence[str] = ()
    """For the model card: each source, with its licence."""


def complete(
    trained: Trained,
    lexicon: Lexicon,
    network: Network | None,
    corpus: Corpus,
    learned: np.ndarray,
    settings: CompletionSettings,
    recipe: Recipe,
    threads: int,
) -> dict[str, Any]:
    """The model's fields. `learned` marks the senses that training reached."""
    _check_memory(lexicon.synset_count, *trained.word_vectors.shape)
    graph, words = Graph(lexicon, network), Words.of(trained, recipe.output_vectors, threads)
    degrees, links, ordered = graph.degrees, trained.sense_counts, settings.sense_order
    entries = Entries.of(lexicon, words.index.rows(lexicon.forms))
    priors = Priors(entries, degrees, links, words.counts, ordered, recipe)
    synsets = Synsets.of(entries, priors, graph, trained, words, settings.examples, recipe, threads)
    del graph

    if joining := join_rivals(entries, words, synsets, corpus.shards, recipe.rivalry):
        lexicon, synsets, kept_synsets, kept_senses = joining
        degrees, links, learned = degrees[kept_synsets], links[kept_senses], learned[kept_senses]
        entries = Entries.of(lexicon, words.index.rows(lexicon.forms))
        priors = Priors(entries, degrees, links, words.counts, ordered, recipe)

    all_links = [*corpus.links, *corpus.background]
    company = Company.load() if ordered and recipe.company else None
    tagger = build_tagger(entries, priors, words, synsets, all_links, recipe, threads, company)
    census = Census.take(lexicon, tagger, corpus.shards, threads)
    keyness = Keyness(words, corpus.shards, corpus.background, entries, recipe.adaptation)
    tagger = adapt(entries, tagger, census, keyness.say(entries, tagger.shares), recipe.adaptation)
    fits = noun_fits(entries, tagger, words, corpus.shards, census.multiwords)
    tagger = with_gaps(entries, tagger, fits)
    assert tagger.counts is not None and tagger.lexeme_priors is not None

    # A large corpus has taught its words' vectors all that their surroundings could.
    is_small = trained.raw_tokens < SMALL_CORPUS
    topical = is_small * keyness.of_words() * keyness.counts / (keyness.counts + recipe.half_used)
    min_count = trained.settings["min_count"]
    vocabulary = ModelWords.gather(
        entries,
        tagger,
        census,
        words,
        keyness.counts,
        topical > 0.05,
        corpus.shards,
        min_count,
        threads,
    )
    del census
    order = np.argsort(-vocabulary.counts, kind="stable")
    spellings = [vocabulary.words[row] for row in order.tolist()]
    form_rows = WordIndex.of(Strings.of(spellings, searchable=True)).rows(lexicon.forms)
    entries = Entries.of(lexicon, form_rows)
    topical = np.pad(recipe.word_use * topical, (0, len(order) - len(topical)))
    topical[[" " in word for word in vocabulary.words]] = recipe.phrase_use
    uses = (topical.astype(np.float32)[:, None] * vocabulary.uses)[order]
    likely = tagger.priors + tagger.lexeme_priors
    vectors = _pulled(vocabulary.vectors[order], entries, likely, synsets.meanings, recipe, threads)

    synset_rows = len(order) + np.arange(lexicon.synset_count, dtype=np.int32)
    is_identifier = vocabulary.is_identifier[order].tolist()
    written = (
        w.replace(" ", "_") if glued else w
        for w, glued in zip(spellings, is_identifier, strict=True)
    )
    has_letter = np.array([any(map(str.isalpha, word)) for word in spellings])
    return {
        "lexicon": lexicon,
        "words": Strings.of(written, searchable=True),
        "word_counts": vocabulary.counts[order],
        "word_is_listed": (vocabulary.counts > 0)[order] & ~vocabulary.is_minor[order] & has_letter,
        "units": "synsets",
        "unit_ids": np.arange(lexicon.synset_count, dtype=np.int32),
        "vectors": np.concatenate([unit(vectors + uses), synsets.meanings]),
        "synset_rows": synset_rows,
        "sense_rows": synset_rows[lexicon.sense_synsets],
        "sense_words": entries.rows[entries.of_lemmas],
        "sense_counts": tagger.counts[entries.of_lemmas],
        "sense_learned": learned,
        "word_share": recipe.word_share,
        "tagger": tagger,
    }


def _pulled(
    words: np.ndarray,
    entries: Entries,
    priors: np.ndarray,
    meanings: np.ndarray,
    recipe: Recipe,
    threads: int,
) -> np.ndarray:
    """Each word, moved towards the senses that the corpus gives it."""
    # A word that the corpus uses in a way that the lexicon lacks agrees with no sense, and stays.
    pull = by_word(entries, entries.synsets, priors, (len(words), len(meanings))).tocoo()
    pull.data *= paired_dots(words, pull.row, meanings, pull.col, threads).clip(0)
    return unit(spread(recipe.word_pull * pull.tocsr(), meanings, words, threads))


def _check_memory(synsets: int, words: int, dimensions: int) -> None:
    require_memory(
        4 * dimensions * (_SYNSET_TABLES * synsets + _WORD_TABLES * words),
        f"Completing {synsets:,} synsets at {dimensions} dimensions",
        "Lower training.dimensions, or set completion.enabled to false.",
    )
