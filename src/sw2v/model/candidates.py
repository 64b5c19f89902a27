"""The senses that a word may have, each with its entry in the tagger's tables."""

from typing import NamedTuple

import numpy as np

from sw2v.lexicon.lexicon import POS_CODES, Lexicon
from sw2v.model.space import check_choice


class Candidates(NamedTuple):
    senses: np.ndarray
    entries: np.ndarray


def candidates(lexicon: Lexicon, word: str, pos: str | None = None) -> Candidates:
    """Given a part of speech, a word is first taken as a lemma, and otherwise first as a form.

    The name of a synset or sense gives its own senses.
    """
    if pos is not None:
        check_choice("pos", pos, list(POS_CODES))
    senses = lexicon.senses_of_lemma(word, pos)
    if pos is None or not len(senses):
        entries = _form_entries(lexicon, word)
        if len(entries):
            if pos is not None:
                entries = entries[lexicon.synset_pos[_synsets(lexicon, entries)] == POS_CODES[pos]]
            return Candidates(lexicon.form_senses[entries], entries)
    if not len(senses) and (synset := lexicon.find_synset(word)) >= 0:
        sense = lexicon.find_sense(word)
        senses = np.array([sense] if sense >= 0 else lexicon.synset_senses(synset), np.int32)
    else:
        # `Earth` and `earth` are one lemma, twice in one synset.
        senses = senses[np.unique(lexicon.sense_synsets[senses], return_index=True)[1]]
    return Candidates(senses, len(lexicon.form_senses) + senses.astype(np.int64))


def candidates_as_written(
    lexicon: Lexicon, written: str, lemma: str, pos: str | None
) -> Candidates:
    """A lemma's candidates, with the entries of the form in the text: `arms` is not as `arm`."""
    found = candidates(lexicon, lemma, pos)
    if not len(found.senses):
        # A wrong part of speech must not leave a word without senses.
        found = candidates(lexicon, lemma)
    entries = _form_entries(lexicon, written)
    wanted = lexicon.sense_synsets[found.senses]
    matches = wanted[:, None] == _synsets(lexicon, entries)
    if len(wanted) and matches.any(axis=1).all():
        return Candidates(found.senses, entries[matches.argmax(axis=1)])
    return found


def _form_entries(lexicon: Lexicon, word: str) -> np.ndarray:
    form = lexicon.forms.find(lexicon.normalise(word))
    return np.arange(*lexicon.form_starts[form : form + 2]) if form >= 0 else np.arange(0)


def _synsets(lexicon: Lexicon, entries: np.ndarray) -> np.ndarray:
    return lexicon.sense_synsets[lexicon.form_senses[entries]]
