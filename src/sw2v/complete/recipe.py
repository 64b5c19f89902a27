"""The weights of completion. All were chosen on development sets; docs/completion.md says how."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Blend:
    """How much each kind of evidence counts in a synset's vector."""

    definition: float
    examples: float
    lemmas: float
    trained: float

    hypernyms: float
    hyponyms: float
    alike: float
    """Similar adjectives, verb groups and see-also links."""
    derived: float
    """Links across parts of speech."""
    related: float
    """Every other relation of the lexicon."""
    network: float
    """Gloss edges and the user's further edges."""

    rounds: int
    """Of smoothing over the graph."""
    own_share: float = 0.25
    """What a synset keeps of its own evidence in each round."""
    antonyms: float = 0
    """How hard opposites push apart."""


@dataclass(frozen=True)
class Recipe:
    """`benchmarks/ingredients.py` sets these to 0 in turn."""

    output_vectors: float = 1.5
    """The weight of output vectors beside input vectors."""
    meanings: Blend = Blend(
        definition=1, examples=0.3, lemmas=0.3, trained=1,
        hypernyms=3, hyponyms=1.5, alike=1, derived=0.6, related=0.6, network=0.5,
        rounds=4, antonyms=0.4,
    )  # fmt: skip
    """What a synset is like: the model's vectors."""
    topics: Blend = Blend(
        definition=1, examples=0.7, lemmas=0.6, trained=0.8,
        hypernyms=1, hyponyms=1, alike=1, derived=1, related=1, network=2,
        rounds=3,
    )  # fmt: skip
    """What a synset stands near in text: the signatures that disambiguate."""
    word_pull: float = 2.5
    """How far a word moves towards those of its senses that agree with it."""
    word_share: float = 1.3
    """The weight of a sense's lemma beside its synset."""

    context: float = 4
    """In disambiguation, the weight of a signature's fit to the words around a mention."""
    discourse: float = 6
    """That of its mean fit to all of the word's mentions in the text."""
    overlap: float = 0.8
    """That of nearby words which the sense's definition or examples hold."""
    cues: float = 1
    """That of the neighbouring words as signs of a part of speech and class."""
    capitals: float = 1.5
    """That of a capital as the sign of a name."""
