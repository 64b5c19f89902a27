"""A spaCy component that sets `token._.sense` and `doc.spans["senses"]`."""

from collections.abc import Iterable, Iterator

from spacy.language import Language
from spacy.tokens import Doc, Span, Token
from spacy.util import minibatch

from sw2v.model.model import Model

_ATTRIBUTES = ("sense", "synset", "gloss", "sense_confidence")
_PARTS = {"NOUN": "n", "PROPN": "n", "VERB": "v", "ADJ": "a", "ADV": "r"} | dict.fromkeys(
    ("ADP", "AUX", "CCONJ", "DET", "INTJ", "PART", "PRON", "SCONJ"), "x"
)


class SenseTagger:
    """Every token of a multiword gets its sense. Tokens without one have None."""

    def __init__(self, model: Model) -> None:
        self.model = model
        for attribute in _ATTRIBUTES:
            Token.set_extension(attribute, default=None, force=True)

    def __reduce__(self) -> tuple[type, tuple[Model]]:
        # Through __init__, so that a new process gets the tokens' attributes too.
        return SenseTagger, (self.model,)

    def __call__(self, doc: Doc) -> Doc:
        return next(self.pipe([doc]))

    def pipe(self, docs: Iterable[Doc], batch_size: int = 256) -> Iterator[Doc]:
        for batch in minibatch(docs, batch_size):
            tagged = self.model.disambiguate_batch(
                [doc.text for doc in batch], list(map(_parts, batch))
            )
            for doc, tags in zip(batch, tagged, strict=True):
                spans: list[Span] = []
                for tag in tags:
                    span = doc.char_span(tag.start, tag.end, tag.synset, alignment_mode="expand")
                    spans.append(span)
                    values = tag.sense, tag.synset, tag.gloss, tag.confidence
                    for token in span:
                        for attribute, value in zip(_ATTRIBUTES, values, strict=True):
                            token._.set(attribute, value)
                doc.spans["senses"] = spans
                yield doc


def _parts(doc: Doc) -> list[tuple[int, int, str]]:
    """The parts of speech that earlier components gave, if any."""
    return [(t.idx, t.idx + len(t), _PARTS[t.pos_]) for t in doc if t.pos_ in _PARTS]


@Language.factory("sw2v", assigns=[f"token._.{attribute}" for attribute in _ATTRIBUTES])
def make_sense_tagger(nlp: Language, name: str, model: str) -> SenseTagger:
    """`nlp.add_pipe("sw2v", config={"model": "results/starter/model"})`."""
    return SenseTagger(Model.load(model))
