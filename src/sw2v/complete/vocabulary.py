"""The words that the model offers: the trained ones, and the corpus's multiwords and phrases."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

import numpy as np

from sw2v.arrays import take_rows, unit
from sw2v.complete.census import Census
from sw2v.complete.matrices import table
from sw2v.complete.phrases import Identifiers, Phrases, Roles
from sw2v.complete.priors import Entries
from sw2v.complete.surroundings import Spans, summed_surroundings
from sw2v.complete.words import CONTEXT_RARITY, Words, bags, rarities
from sw2v.corpus.shard import Shard
from sw2v.io.strings import Strings
from sw2v.lexicon.function_words import is_content_word, stop_words
from sw2v.lexicon.lexicon import ADJECTIVE, NOUN, OTHER, PARTS_OF_SPEECH
from sw2v.model.tagger import Tagger

_MOST_MENTIONS = 1_000_000
"""So many mentions show how the words are used, shared evenly among them."""
_PARTICIPLES = ("ed", "ing")
_LINKS = ("of", "per")
_NEVER_IN_TERMS = frozenset(
    """many much few several various certain different given following using including called
    one two three four five six seven eight nine ten""".split()  # noqa: SIM905
)
"""English content words that pick out a thing without naming a kind of it."""


@dataclass(frozen=True, eq=False)
class ModelWords:
    """The trained words come first, in their order."""

    words: list[str]
    counts: np.ndarray
    """In the corpus alone. A multiword counts wherever it is meant."""
    is_identifier: np.ndarray
    is_minor: np.ndarray
    """See `Phrases.are_minor`."""
    vectors: np.ndarray
    """The trained vector, or else the mean of the words'."""
    uses: np.ndarray
    """How its surroundings differ from the corpus's usual ones; zero where that was not read."""

    @classmethod
    def gather(
        cls,
        entries: Entries,
        tagger: Tagger,
        census: Census,
        trained: Words,
        word_counts: np.ndarray,
        is_read: np.ndarray,
        shards: Sequence[Shard],
        min_count: int,
        threads: int,
    ) -> "ModelWords":
        """`word_counts` and `is_read` concern the trained words: see `counts` and `uses`."""
        lexicon, spellings = entries.lexicon, trained.spellings
        numbers = {word: row for row, word in enumerate(spellings)}

        def rows_of(names: Sequence[str]) -> np.ndarray:
            return np.array([numbers.setdefault(name, len(numbers)) for name in names], np.int64)

        form_rows = np.full(len(lexicon.forms), -1)
        is_multiword = lexicon.form_words[1] >= 0
        is_trained = (
            np.bincount(entries.groups[entries.of_forms], entries.rows[entries.of_forms] >= 0) > 0
        )
        meant = np.flatnonzero(is_multiword & (is_trained | (census.form_counts >= min_count)))
        form_rows[meant] = rows_of([lexicon.forms[form] for form in meant])
        identifiers = Identifiers(shards, min_count)
        phrases = Phrases(
            shards, trained.index, word_counts, _roles(entries, tagger, spellings), min_count
        )
        names = [" ".join(spellings[row] for row in phrase) for phrase in phrases.phrases]
        is_unlisted = np.array([lexicon.forms.find(name) < 0 for name in names], bool)
        identifier_rows, phrase_rows = rows_of(identifiers.names), np.full(len(names), -1)
        phrase_rows[is_unlisted] = rows_of([names[i] for i in np.flatnonzero(is_unlisted)])
        size, tokens = len(numbers), sum(len(shard.ids) for shard in shards)

        def read(position: int) -> tuple[np.ndarray, np.ndarray, np.ndarray, np.ndarray]:
            shard, found = shards[position], census.multiwords[position]
            rows = trained.index.rows(shard.types)[shard.ids]
            singles = np.flatnonzero(take_rows(is_read, rows))
            glued = identifiers.spans(shard).renumbered(identifier_rows)
            listed = Spans(found.starts, found.starts + found.lengths, found.forms)
            kinds = [
                glued,
                # An identifier that the lexicon lists is among its multiwords too.
                listed.where(~np.isin(listed.starts, glued.starts)).renumbered(form_rows),
                *(spans.renumbered(phrase_rows) for spans in phrases.spans(shard)),
            ]
            counts = np.bincount(np.concatenate([kind.numbers for kind in kinds]), minlength=size)
            kinds.append(Spans(singles, singles + 1, rows[singles]))
            spans = Spans(*map(np.concatenate, zip(*kinds, strict=True)))
            most = _MOST_MENTIONS * len(rows) / tokens
            uses = summed_surroundings(trained, shard, rows, spans, most, centred=True)
            return counts, np.bincount(glued.numbers, minlength=size), *uses

        counts, glued = np.zeros((2, size), np.int64)
        uses = np.zeros((size, trained.vectors.shape[1]), np.float32)
        with ThreadPoolExecutor(threads) as pool:
            for of_shard, glued_there, rows, sums in pool.map(read, range(len(shards))):
                counts += of_shard
                glued += glued_there
                uses[rows] += sums
        counts[: len(spellings)] += word_counts
        words, is_minor = list(numbers), np.zeros(size + 1, bool)
        is_minor[phrase_rows] = phrases.are_minor
        parts = bags(trained.index, Strings.of(words[len(spellings) :]), lexicon)
        weights = np.sqrt(rarities(trained.counts, CONTEXT_RARITY))
        vectors = np.concatenate(
            [trained.vectors, unit((parts * weights).tocsr() @ trained.vectors)]
        )
        return cls(words, counts, 2 * glued > counts, is_minor[:-1], vectors, unit(uses))


def _roles(entries: Entries, tagger: Tagger, spellings: list[str]) -> Roles:
    """By the parts of speech that the corpus gives each word. One that no lexicon has is a noun."""
    assert tagger.lexeme_priors is not None
    forms, language = entries.of_forms, entries.lexicon.language
    chances = np.exp(tagger.priors[forms] + tagger.lexeme_priors[forms])
    shape = len(spellings), len(PARTS_OF_SPEECH)
    parts = table(entries.rows[forms], entries.parts[forms], chances, shape).toarray()
    nouns = parts[:, NOUN] + parts[:, OTHER] + (parts.sum(axis=1) == 0)
    stops = stop_words(language) | _NEVER_IN_TERMS
    is_content = np.array(
        [word[0].isalpha() and is_content_word(word, stops) for word in spellings]
    )
    is_participle = np.array([word.endswith(_PARTICIPLES) for word in spellings])
    is_gerund = np.array([word.endswith("ing") for word in spellings]) & (nouns > 0.01)
    modifies = is_content & ((nouns + parts[:, ADJECTIVE] > 0.3) | is_participle)
    is_link = np.array([word in _LINKS for word in spellings])
    return Roles(
        opens=modifies, continues=modifies | is_link, ends=is_content & ((nouns > 0.25) | is_gerund)
    )
