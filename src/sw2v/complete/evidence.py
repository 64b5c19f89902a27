"""What the lexicon and training say about each synset."""

from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array

from sw2v.arrays import unit
from sw2v.complete.matrices import in_blocks, scale_columns, share_rows, table
from sw2v.complete.recipe import Blend
from sw2v.complete.words import bags, rarities
from sw2v.io.strings import Strings
from sw2v.lexicon.lexicon import Lexicon
from sw2v.model.word_index import WordIndex
from sw2v.training.trained import Trained

_GLOSS_RARITY = 1e-3
_HALF_TRUSTED = 20
"""The number of links at which a trained vector gets half of its weight."""
_MOST_DOUBT = 0.9
_PARTS_WEIGHT = 0.3
"""A lemma that the corpus lacks stands for this much of the words it is made of."""


@dataclass(frozen=True, eq=False)
class Evidence:
    """Sparse weights, a row a synset, over the words or the trained units."""

    definitions: csr_array
    examples: csr_array
    lemmas: csr_array
    units: csr_array
    trust: np.ndarray
    """From 0 to 1, by how often training saw the synset."""
    doubt: np.ndarray
    """How far use overrules the definition and relations. Only an extracted sense has any: it
    rests on one sentence and a guessed hypernym."""

    @classmethod
    def gather(
        cls,
        lexicon: Lexicon,
        trained: Trained,
        index: WordIndex,
        lemma_rows: np.ndarray,
        lemma_shares: np.ndarray,
        with_examples: bool,
    ) -> "Evidence":
        """`lemma_shares` guesses how much of its lemma's use each sense has."""
        shape = lexicon.synset_count, len(trained.words)
        weights = rarities(trained.word_counts, _GLOSS_RARITY)

        def words_of(texts: Strings) -> csr_array:
            return scale_columns(bags(index, texts, lexicon), weights)

        absent = np.flatnonzero(lemma_rows < 0)
        spellings = list(lexicon.sense_spellings)
        parts = share_rows(words_of(Strings.of(spellings[sense] for sense in absent.tolist())))
        synsets = lexicon.sense_synsets
        holders = table(synsets[absent], np.arange(len(absent)), 1, (shape[0], len(absent)))
        lemmas = table(synsets, lemma_rows, np.sqrt(lemma_shares), shape)

        ids = trained.unit_ids
        ids = ids if trained.settings["units"] == "synsets" else synsets[ids]
        units = table(ids, np.arange(len(ids)), trained.unit_counts, (shape[0], len(ids)))
        counts = units.sum(axis=1)
        trust = counts / (counts + _HALF_TRUSTED)
        is_extracted = np.arange(shape[0]) >= lexicon.source_synsets + lexicon.user_synsets
        return cls(
            words_of(lexicon.own_definitions),
            words_of(lexicon.examples) if with_examples else csr_array(shape, dtype=np.float32),
            lemmas + _PARTS_WEIGHT * holders @ parts,
            units,
            trust,
            (_MOST_DOUBT * trust * is_extracted).astype(np.float32),
        )

    def own_vectors(
        self, words: np.ndarray, units: np.ndarray, blends: tuple[Blend, ...], threads: int
    ) -> list[np.ndarray]:
        """For each blend, the weighted sum of the four kinds' directions."""
        sums = [np.empty((len(self.trust), words.shape[1]), np.float32) for _ in blends]

        def fill(rows: slice) -> None:
            kinds = self.definitions, self.examples, self.lemmas
            definition, examples, lemmas = (unit(kind[rows] @ words) for kind in kinds)
            trained = unit(self.units[rows] @ units) * self.trust[rows, None]
            for stated in (definition, examples):
                stated *= np.sqrt(1 - self.doubt[rows, None])
            for total, blend in zip(sums, blends, strict=True):
                total[rows] = (
                    blend.definition * definition
                    + blend.examples * examples
                    + blend.lemmas * lemmas
                    + blend.trained * trained
                )

        in_blocks(fill, len(self.trust), threads)
        return sums
