"""A tagger that knows the lexicon and the vectors, and has yet to read the corpus."""

from collections.abc import Sequence
from dataclasses import asdict

import numpy as np
from scipy.sparse import csr_array

from sw2v.arrays import best_of_each
from sw2v.complete.company import Company
from sw2v.complete.cues import learn_cues, synset_classes
from sw2v.complete.grammar import GrammarWeights, build_grammar
from sw2v.complete.matrices import paired_dots, quantise, scale_columns, spread, table
from sw2v.complete.priors import Entries, Priors
from sw2v.complete.recipe import Recipe
from sw2v.complete.synsets import Synsets
from sw2v.complete.words import CONTEXT_RARITY, Words, rarities
from sw2v.connect.links import Links
from sw2v.model.tagger import Tagger


def build_tagger(
    entries: Entries,
    priors: Priors,
    words: Words,
    synsets: Synsets,
    links: Sequence[Links],
    recipe: Recipe,
    threads: int,
    company: Company | None = None,
) -> Tagger:
    lexicon, count = entries.lexicon, len(words.counts)
    fits = paired_dots(words.vectors, entries.rows, synsets.topics, entries.synsets, threads)
    within = priors.within_lexemes(fits)
    likely = priors.of_lexemes + within
    stems = _stems(entries, likely, count)
    classes, class_pos = synset_classes(lexicon)
    word_classes = by_word(entries, classes[entries.synsets], likely, (count, len(class_pos)))
    glosses = (synsets.definitions + synsets.examples) @ table(
        np.arange(count), stems, 1, (count, count)
    )
    grammar = build_grammar(entries, priors, GrammarWeights.load())
    weights = asdict(recipe.tagging)
    if not grammar.is_english:
        weights["support"] = 1  # The corpus's cues must tell the part of speech alone.
    collocations, signatures = None, synsets.topics
    if company and (joined := company.joined_to(lexicon, words.index, stems)):
        collocations, shifts = joined
        codes, scales = words.contexts
        signatures = spread(
            scale_columns(shifts, scales), codes.astype(np.float32), signatures, threads
        )
    return Tagger(
        words.index,
        *words.contexts,
        *quantise(signatures, threads),
        sense_signatures=lexicon.sense_synsets,
        priors=within,
        shares=likely,
        stems=stems,
        stem_weights=np.sqrt(rarities(words.counts, CONTEXT_RARITY)),
        gloss_starts=glosses.indptr.astype(np.int64),
        gloss_stems=glosses.indices.astype(np.int32),
        cues=learn_cues(links, words.index, word_classes, class_pos),
        sense_classes=classes[lexicon.sense_synsets],
        sense_is_name=lexicon.sense_is_name,
        weights=weights,
        grammar=grammar,
        lexeme_priors=priors.of_lexemes,
        collocations=collocations,
    )


def by_word(
    entries: Entries, columns: np.ndarray, priors: np.ndarray, shape: tuple[int, int]
) -> csr_array:
    """Each word's probability for each column, given the column and log prior of every entry."""
    forms = entries.of_forms
    return table(_content_rows(entries), columns[forms], np.exp(priors[forms]), shape)


def _content_rows(entries: Entries) -> np.ndarray:
    """The word of each form's entries, but -1 for stop words: `in` is hardly ever an inch."""
    forms = entries.of_forms
    return np.where(entries.lexicon.form_is_content[entries.groups[forms]], entries.rows[forms], -1)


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
