"""Edges from a synset to the senses of its definition's words."""

import numpy as np

from sw2v.lexicon.lexicon import Lexicon
from sw2v.lexicon.matcher import Matcher
from sw2v.lexicon.network import Edges
from sw2v.text.tokeniser import tokenise


def gloss_edges(lexicon: Lexicon, ordered: bool) -> Edges:
    definitions = list(lexicon.definitions)
    tokens = tokenise(definitions, lexicon.lowercase)
    mentions = (
        Matcher(lexicon, tokens.types).find(tokens.ids, tokens.joined, content_only=True).longest()
    )
    sources = np.searchsorted(tokens.text_starts, mentions.starts, "right") - 1
    senses = lexicon.form_senses
    forms = np.repeat(np.arange(len(lexicon.forms)), np.diff(lexicon.form_starts))
    order = np.lexsort(
        (
            lexicon.sense_forms[senses] != forms,
            lexicon.sense_ranks[senses],
            -lexicon.sense_tag_counts[senses],
            forms,
        )
    )
    first = lexicon.sense_synsets[senses[order[lexicon.form_starts[:-1]]]]
    return sources, first[mentions.forms]
