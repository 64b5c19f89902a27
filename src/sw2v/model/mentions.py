"""Which of the forms that match a text are meant: `the sun rose` names no plant."""

from bisect import bisect_left
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from sw2v.arrays import expand, take_rows
from sw2v.errors import ConfigError
from sw2v.lexicon.lexicon import NOUN, OTHER, POS_CODES, VERB, Lexicon
from sw2v.lexicon.matcher import Mentions
from sw2v.model.parsing import Parsing
from sw2v.model.results import GivenParts
from sw2v.model.space import check_choice
from sw2v.text.shapes import UNDERSCORED
from sw2v.text.tokeniser import Tokens

UNTAGGED = 255
"""In place of a token's part of speech, where the caller gives none."""


class Meant(NamedTuple):
    mentions: Mentions
    """Without overlaps."""
    chances: np.ndarray
    """How likely each is to be meant."""


def parts_of_tokens(tokens: Tokens, parts: GivenParts) -> np.ndarray:
    """Each token gets the part of speech of the given word in which it starts."""
    if len(parts) != len(tokens.text_starts) - 1:
        raise ConfigError(f"`parts` has {len(parts)} items; give one for each text.")
    given = np.full(len(tokens.ids), UNTAGGED, np.uint8)
    for (first, last), words in zip(pairwise(tokens.text_starts), parts, strict=True):
        starts = tokens.starts[first:last].tolist()
        for start, end, pos in words:
            check_choice("parts", pos, list(POS_CODES))
            given[first + bisect_left(starts, start) : first + bisect_left(starts, end)] = (
                POS_CODES[pos]
            )
    return given


def meant_mentions(
    parsing: Parsing,
    found: Mentions,
    weights: dict[str, float],
    given_parts: np.ndarray | None = None,
) -> Meant:
    """A multiword that is likely enough wins over its words and shorter ones.

    `given_parts` holds a part of speech for each token, or `UNTAGGED`.
    """
    grammar, shapes = parsing.grammar, parsing.tokens.shapes
    ends = found.starts + found.lengths
    is_glued = np.append(shapes & UNDERSCORED > 0, False)
    is_sure = grammar.form_is_sure[found.forms] | is_glued[ends - 1]
    if not grammar.is_english:
        # Other wordnets are small, and often list a multiword without its words as rivals.
        is_sure |= np.maximum(parsing.forms_of(found.starts), parsing.forms_of(ends - 1)) < 0
    is_multiword = found.lengths > 1
    # Of a single word only a function word's use is in doubt, as that of `like`.
    judged = np.flatnonzero(~is_sure & (is_multiword | grammar.form_may_be_idle[found.forms]))
    odds = np.full(len(found), np.inf, np.float32)
    doubtful = found.select(judged)
    odds[judged] = parsing.odds_of_being_meant(doubtful)
    is_open = True if given_parts is None else given_parts[ends[judged] - 1] == UNTAGGED
    odds[judged] += weights["clause"] * is_open * _ends_in_a_noun(parsing, doubtful)
    is_meant = odds >= weights["multiword_odds"] * is_multiword
    if given_parts is not None:
        is_tagged = given_parts[found.starts] != UNTAGGED
        is_meant |= is_tagged & ~is_multiword
        is_meant &= (
            ~is_tagged | _agree(parsing.lexicon, found, given_parts) | is_sure & is_multiword
        )
    # A piece of an identifier is no word.
    is_meant &= ~is_glued[found.starts] & ~is_glued[ends]
    kept = found.select(is_meant)
    longest = kept.are_longest()
    return Meant(kept.select(longest), 1 / (1 + np.exp(-odds[is_meant][longest])))


def _ends_in_a_noun(parsing: Parsing, found: Mentions) -> np.ndarray:
    """The log probability of that, for compounds whose last word may be a past tense; else 0.

    `The sun rose` is a clause and no plant, which SemCor shows too seldom for the network to learn.
    """
    grammar, lasts = parsing.grammar, found.starts + found.lengths - 1
    is_noun = grammar.form_parts[found.forms].argmax(axis=1) == NOUN
    doubted = (
        is_noun & (found.lengths > 1) & take_rows(grammar.form_is_past, parsing.forms_of(lasts))
    )
    chances = np.zeros(len(found), np.float32)
    chances[doubted] = parsing.log_chances_of_part(lasts[doubted], NOUN)
    return chances


def _agree(lexicon: Lexicon, found: Mentions, parts: np.ndarray) -> np.ndarray:
    """Whether a single word is given as a content word, and a multiword's head as one of its."""
    first, last = parts[found.starts], parts[found.starts + found.lengths - 1]
    owners, entries = expand(lexicon.form_starts, found.forms)
    listed = lexicon.synset_pos[lexicon.sense_synsets[lexicon.form_senses[entries]]]
    is_noun = (last == NOUN) | (first == NOUN) & (last != VERB)
    suits = np.select(
        [listed == VERB, listed == NOUN], [(first == VERB)[owners], is_noun[owners]], True
    )
    return np.where(found.lengths > 1, np.bincount(owners, suits, len(found)) > 0, first != OTHER)
