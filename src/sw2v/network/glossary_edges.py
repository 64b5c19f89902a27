"""Edges that let a glossary's senses compete in connectivity.

Connectivity counts a candidate's neighbours among all the senses of a text's other words. A sense
of WordNet has gathered dozens from others' glosses. A new one has a handful of relations, too few
to pass the threshold.
"""

import numpy as np

from sw2v.lexicon.lexicon import Lexicon
from sw2v.network.gloss_words import gloss_candidates
from sw2v.network.graph import Edges


def glossary_edges(lexicon: Lexicon) -> Edges:
    """Join a glossary's synsets to every sense of their definitions' words.

    An extracted entry is less sure than the user's, so if its term has older senses it gets only
    those edges that stay within its part of speech.
    """
    first, count = lexicon.source_synsets, lexicon.synset_count
    definitions = [lexicon.definitions[synset] for synset in range(first, count)]
    tokens = lexicon.tokenise(definitions)
    _, texts, mentions, senses = gloss_candidates(lexicon, tokens, count)
    sources, targets = first + texts[mentions], lexicon.sense_synsets[senses]
    forms = lexicon.sense_forms[lexicon.synset_starts[sources]]
    oldest = lexicon.sense_synsets[lexicon.form_senses[lexicon.form_starts[forms.clip(0)]]]
    is_doubtful = (forms >= 0) & (oldest < first) & ~lexicon.is_users(sources)
    kept = np.flatnonzero(
        ~is_doubtful | (lexicon.synset_pos[sources] == lexicon.synset_pos[targets])
    )
    return sources[kept], targets[kept]
