"""The company that WordNet's senses keep in SemCor, where it differs from what a model expects.

`fitting/senses/company.py` fits weights on words, not on vectors, so they serve every model.
"""

from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array

from sw2v.complete.matrices import table
from sw2v.complete.recipe import FITTED
from sw2v.config.languages import is_english
from sw2v.io.strings import Strings
from sw2v.lexicon.lexicon import Lexicon
from sw2v.model.collocation_kernels import EDGE, PLACES, STEP, TABLE_SIZE, UNKNOWN, code, slot
from sw2v.model.word_index import WordIndex

COMPANY = FITTED / "company.npz"
IN_SIGNATURE = PLACES
"""The place of a word that shifts a signature. The other places are those of collocations."""
SPECIAL_WORDS = {"": UNKNOWN, ".": EDGE}


class Company(NamedTuple):
    keys: np.ndarray
    """A sense key for each synset."""
    words: np.ndarray
    entries: np.ndarray
    """For each weight, a column: its position in `keys`, its place, and its position in `words`."""
    weights: np.ndarray

    @classmethod
    def load(cls) -> "Company":
        with np.load(COMPANY) as file:
            return cls(**file)

    def joined_to(
        self, lexicon: Lexicon, index: WordIndex, stems: np.ndarray
    ) -> tuple[np.ndarray, csr_array] | None:
        """The tagger's `collocations`, and weights over the words to add to each signature.

        None unless the lexicon is English and has WordNet's sense keys.
        """
        if not is_english(lexicon.language):
            return None
        known = dict(zip(lexicon.sense_keys, lexicon.sense_synsets.tolist(), strict=True))
        synsets = np.array([known.get(key, -1) for key in self.keys.tolist()])[self.entries[0]]
        if synsets.max() < 0:
            return None
        rows, places = index.rows(Strings.of(self.words.tolist())), self.entries[1]
        shape = lexicon.synset_count, len(stems)
        shifted = np.where(places == IN_SIGNATURE, synsets, -1)
        shifts = table(shifted, rows[self.entries[2]], self.weights, shape)

        near, is_known = np.append(stems, UNKNOWN)[rows], rows >= 0
        for word, special in SPECIAL_WORDS.items():
            near[self.words == word], is_known[self.words == word] = special, True
        kept = (places != IN_SIGNATURE) & (synsets >= 0) & is_known[self.entries[2]]
        slots = slot(
            synsets[kept], code(near[self.entries[2][kept]].astype(np.int64), places[kept])
        )
        steps = np.rint(np.bincount(slots, self.weights[kept], TABLE_SIZE) / STEP)
        return steps.clip(-127, 127).astype(np.int8), shifts
