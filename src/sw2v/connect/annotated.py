"""Links that the corpus brings with it, written as `word%&$label`."""

from functools import cache

import numpy as np

from sw2v.connect.assemble import Linked
from sw2v.corpus.shard import Shard
from sw2v.errors import InputError
from sw2v.lexicon.lexicon import Lexicon


def annotated_links(shard: Shard, lexicon: Lexicon) -> Linked:
    """A label names a sense, or a synset, which stands for its sense with the mention's form."""

    @cache
    def sense_of(label: int, tokens: bytes) -> int:
        name = shard.annotations[label]
        if (sense := lexicon.find_sense(name)) >= 0:
            return sense
        if (synset := lexicon.find_synset(name)) < 0 or not lexicon.synset_senses(synset):
            raise _unknown_label(shard, label, lexicon)
        spelling = " ".join(shard.types[token] for token in np.frombuffer(tokens, shard.ids.dtype))
        form = lexicon.forms.find(spelling)
        senses = lexicon.synset_senses(synset)
        spelt = lexicon.senses_of_form(form).tolist() if form >= 0 else []
        return next((sense for sense in spelt if sense in senses), senses[0])

    starts, lengths = shard.annotated_tokens, shard.annotated_lengths
    senses = (
        sense_of(int(label), shard.ids[start : start + length].tobytes())
        for label, start, length in zip(shard.annotation_ids, starts, lengths, strict=True)
    )
    return Linked(starts, lengths, np.fromiter(senses, np.int32, len(starts)))


def _unknown_label(shard: Shard, label: int, lexicon: Lexicon) -> InputError:
    token = shard.annotated_tokens[np.argmax(shard.annotation_ids == label)]
    sentence = shard.sentence(np.searchsorted(shard.sentence_starts, token, "right") - 1)
    return InputError.at(
        sentence.file,
        sentence.line,
        f"the label {shard.annotations[label]!r} after %&$ is no sense or synset of "
        f"{lexicon.title}. Correct it, or set `lexicon` to the network that the labels come from.",
    )
