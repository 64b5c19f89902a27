"""From trained vectors to the model that users query."""

from collections.abc import Sequence
from importlib.metadata import version
from typing import Any

import numpy as np

from sw2v.complete.settings import CompletionSettings
from sw2v.connect.links import Links
from sw2v.corpus.settings import TextSettings
from sw2v.lexicon.lexicon import Lexicon
from sw2v.model.arrays import log_softmax, owners, take_rows, unit
from sw2v.model.model import Model
from sw2v.model.tagger import Tagger
from sw2v.strings import Strings
from sw2v.train.trained import Trained


def build_model(
    trained: Trained,
    lexicon: Lexicon,
    links: Sequence[Links],
    text: TextSettings,
    settings: CompletionSettings,
    *,
    threads: int = 1,
    name: str = "model",
    provenance: dict[str, Any] | None = None,
) -> Model:
    """The completed model or, with completion off, the vectors as trained."""
    units = trained.settings["units"]
    words = len(trained.words)
    vectors = unit(np.concatenate([trained.word_vectors, trained.unit_vectors]))
    rows = words + np.arange(len(trained.unit_ids), dtype=np.int32)
    synset_rows = np.full(lexicon.synset_count, -1, np.int32)
    if units == "synsets":
        synset_rows[trained.unit_ids] = rows
        sense_rows = synset_rows[lexicon.sense_synsets]
    else:
        sense_rows = np.full(lexicon.sense_count, -1, np.int32)
        sense_rows[trained.unit_ids] = rows
        order = np.argsort(trained.unit_counts, kind="stable")
        synset_rows[lexicon.sense_synsets[trained.unit_ids[order]]] = rows[order]
    positions = trained.words.positions()
    form_words = np.array([positions.get(form, -1) for form in lexicon.forms] + [-1], np.int32)
    sense_words = form_words[lexicon.sense_forms]
    near = np.einsum("ij,ij->i", take_rows(vectors, sense_rows), take_rows(vectors, sense_words))
    priors = np.where(sense_rows >= 0, 10 * near, -20).astype(np.float32)
    order = trained.words.order
    tagger = Tagger(
        Strings.of(sorted(positions, key=str.encode)),
        np.rint(127 * vectors[order]).astype(np.int8),
        np.full(words, 1 / 127, np.float32),
        np.rint(127 * vectors[words:]).astype(np.int8),
        np.full(len(rows), 1 / 127, np.float32),
        np.maximum(sense_rows - words, -1),
        priors,
        log_softmax(priors[lexicon.form_senses], owners(lexicon.form_starts)).astype(np.float32),
        {"context": 10.0},
    )
    info = {
        "name": name,
        "release": version("sw2v"),
        "completed": False,
        "text": text.model_dump(mode="json"),
        "training": trained.settings,
        "completion": settings.model_dump(mode="json"),
        "losses": trained.losses,
        "raw_tokens": trained.raw_tokens,
        "provenance": provenance,
    }
    return Model(
        lexicon=lexicon,
        words=trained.words,
        word_counts=trained.word_counts,
        units=units,
        unit_ids=trained.unit_ids,
        vectors=vectors,
        synset_rows=synset_rows,
        sense_rows=sense_rows,
        sense_words=sense_words,
        word_share=0.0,
        sense_counts=trained.sense_counts,
        sense_learned=sense_rows >= 0,
        tagger=tagger,
        info=info,
    )
