"""From trained vectors to the model that users query."""

import logging
from typing import Any

import numpy as np

from sw2v.bundle import RELEASE
from sw2v.complete.as_trained import as_trained, trained_rows
from sw2v.complete.completion import Corpus, complete
from sw2v.complete.recipe import Recipe
from sw2v.config.sections.completion import CompletionSettings
from sw2v.config.sections.text import TextSettings
from sw2v.lexicon.lexicon import Lexicon
from sw2v.model.model import Model
from sw2v.network.graph import Network
from sw2v.training.trained import Trained

log = logging.getLogger(__name__)

TEACHES_LITTLE = 10_000
"""In fewer tokens, hardly a word has mentions enough for its senses to follow the corpus."""
_TOO_SMALL = (
    "The corpus has only {:,} words, too few to learn from. The vectors and senses say little of "
    "your text: add more, ideally 100,000 words or more."
)


def build_model(
    trained: Trained,
    lexicon: Lexicon,
    corpus: Corpus,
    text: TextSettings,
    settings: CompletionSettings,
    *,
    network: Network | None = None,
    recipe: Recipe = Recipe(),  # noqa: B008 (frozen)
    threads: int = 1,
    name: str = "model",
    provenance: dict[str, Any] | None = None,
) -> Model:
    """The completed model or, with completion off, the vectors as trained.

    `network` adds its gloss edges and further edges to the lexicon's relations.
    """
    learned = trained_rows(trained, lexicon)[1] >= 0
    if settings.enabled:
        if not len(lexicon.definitions.data):
            log.warning("The lexicon has no definitions, so completion from glosses is left out.")
        fields = complete(trained, lexicon, network, corpus, learned, settings, recipe, threads)
    else:
        fields = as_trained(trained, lexicon, learned, threads)
    log.info(
        f"Of {len(fields['sense_rows']):,} senses, {np.count_nonzero(fields['sense_rows'] >= 0):,} "
        f"have a vector; training reached {fields['sense_learned'].sum():,}."
    )
    notes = [_TOO_SMALL.format(trained.raw_tokens)] if trained.raw_tokens < TEACHES_LITTLE else []
    return Model(
        info={
            "name": name,
            "release": RELEASE,
            "completed": settings.enabled,
            "text": text.model_dump(mode="json"),
            "training": trained.settings,
            "completion": settings.model_dump(mode="json"),
            "losses": trained.losses,
            "raw_tokens": trained.raw_tokens,
            "background": list(corpus.background_credits),
            "notes": notes,
            "provenance": provenance,
        },
        **fields,
    )
