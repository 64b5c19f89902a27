"""What must hold of a model's indexes, checked where it was saved without checksums."""

from sw2v.io.bounds import check_starts, check_within
from sw2v.lexicon.lexicon import FORM_PLACES, PARTS_OF_SPEECH, Lexicon
from sw2v.model.space import Space
from sw2v.model.tagger import Tagger


def check_model(model: Space, tagger: Tagger) -> None:
    """Raise a ValueError for an index out of bounds, which a kernel would follow blindly."""
    lexicon, words, units = model.lexicon, len(model.words), len(model.unit_ids)
    _check_lexicon(lexicon)
    ids = lexicon.sense_count if model.units == "senses" else lexicon.synset_count
    check_within("unit_ids", model.unit_ids, 0, ids)
    check_within("synset_rows", model.synset_rows, -1, words + units)
    check_within("sense_rows", model.sense_rows, -1, words + units)
    check_within("sense_words", model.sense_words, -1, words)
    trained = len(tagger.stems)
    check_within("index/order", tagger.index.order, 0, trained)
    check_within("stems", tagger.stems, 0, trained)
    check_within("gloss_stems", tagger.gloss_stems, 0, trained)
    check_within("sense_signatures", tagger.sense_signatures, -1, units)
    classes = tagger.cues.shape[-1]
    check_within("sense_classes", tagger.sense_classes, -1, classes)
    check_starts("gloss_starts", tagger.gloss_starts, units, len(tagger.gloss_stems))


def _check_lexicon(lexicon: Lexicon) -> None:
    synsets, senses = lexicon.synset_count, lexicon.sense_count
    forms, lemmas, words = len(lexicon.forms), len(lexicon.lemmas), len(lexicon.words)
    if (*lexicon.form_words.shape, len(lexicon.form_is_content)) != (FORM_PLACES, forms, forms):
        raise ValueError("its files disagree on the number of forms")
    check_within("form_words", lexicon.form_words, -1, words)
    check_within("form_senses", lexicon.form_senses, 0, senses)
    check_within("lemma_senses", lexicon.lemma_senses, 0, senses)
    check_within("sense_synsets", lexicon.sense_synsets, 0, synsets)
    check_within("sense_lemmas", lexicon.sense_lemmas, 0, lemmas)
    check_within("sense_forms", lexicon.sense_forms, -1, forms)
    check_within("synset_pos", lexicon.synset_pos, 0, len(PARTS_OF_SPEECH))
    check_starts("word_starts", lexicon.word_starts, words, forms)
    check_starts("form_starts", lexicon.form_starts, forms, len(lexicon.form_senses))
    check_starts("lemma_starts", lexicon.lemma_starts, lemmas, len(lexicon.lemma_senses))
    check_starts("synset_starts", lexicon.synset_starts, synsets, senses)
