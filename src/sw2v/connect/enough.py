"""Refusing to train where next to nothing has got a sense."""

from collections.abc import Sequence

from sw2v.connect.links import Links
from sw2v.errors import InputError
from sw2v.lexicon.lexicon import Lexicon

FEWEST_TOKENS = 1000
"""A shorter text may lack senses by chance."""
LEAST_SHARE = 0.001
FEW_SYNSETS = 1000
"""A network this small needs no links: its senses get their vectors from its lemmas'."""


def require_senses(links: Sequence[Links], lexicon: Lexicon, has_background: bool) -> None:
    """Raise `InputError`, with the cause, if the model would hardly be one of senses."""
    tokens, matched, linked = (
        sum(part.statistics[name] for part in links)
        for name in ("tokens", "candidate_tokens", "linked_tokens")
    )
    least = LEAST_SHARE * tokens
    if tokens >= FEWEST_TOKENS and matched < least:
        raise InputError(
            f"Next to nothing got a sense: {lexicon.title} has only {matched:,} of the corpus's "
            f"{tokens:,} words. Set `language` and `lexicon` to suit the corpus."
        )
    # A background teaches the senses with which the corpus is then tagged.
    needs_links = not has_background and lexicon.source_synsets >= FEW_SYNSETS
    if tokens < FEWEST_TOKENS or linked >= least or not needs_links:
        return
    if len(lexicon.relation_types) + len(lexicon.definitions.data) == 0:
        cause = (
            f"{lexicon.title} has no relations or definitions, and is not aligned with English. "
            "Give its synsets interlingual ids or WordNet 3.0's offsets, or set `network.edges`."
        )
    else:
        cause = (
            "the network joins too few of their senses. Add edges (`network.gloss_edges`, "
            "`network.edges`), raise `connect.delta`, or give text in paragraphs."
        )
    raise InputError(
        f"Next to nothing got a sense: {linked:,} of {tokens:,} words, though {matched:,} are in "
        f"the lexicon. The cause is that {cause}"
    )
