"""The weights of completion.

Those without a value here are fitted by `fitting/senses/`. The others were chosen by trying values
on the development sets.
"""

import json
from dataclasses import dataclass
from pathlib import Path

FITTED = Path(__file__).with_name("fitted")
"""What the scripts in `fitting/senses/` write."""
_WEIGHTS = json.loads((FITTED / "weights.json").read_bytes())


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
class GuessWeights:
    """How common a sense is likely to be, where the lexicon's counts do not say."""

    relations: float
    links: float
    """Of the logarithms of its synset's relations and of its own links."""
    place: float
    """Of that of its lemma's place among its synonyms."""
    name: float
    """Of being written with a capital."""
    rank: float = -0.5
    """Of that of its rank. It cannot be fitted: WordNet's order was made from the same tags."""
    count: float = 3
    """The guess at a word's senses counts as this many tagged mentions."""


@dataclass(frozen=True)
class Tagging:
    """The weights of a sense's evidence at one mention."""

    usage: float
    """The logarithm of the lexicon's tag count and the guess."""
    usage_of_nouns: float
    """What a noun adds to that."""
    word: float
    """The signature's fit to the word's own vector."""
    context: float
    """Its fit to the words around the mention."""
    context_of_nouns: float
    """What a noun adds to that."""
    discourse: float
    """Its mean fit to all of the lexeme's mentions in the text."""
    repeats: float
    """What is added to that as the mentions grow many."""
    overlap: float
    """Nearby words which the sense's definition or examples hold."""
    cues: float
    """What the corpus shows of the neighbouring words as signs of a class."""
    classes: float
    """What the grammar's network says of its class."""
    collocations: float
    """What SemCor shows of the sense beside these very words."""
    capitals: float
    """A capital as the sign of a name."""
    support: float
    """How far the evidence for its senses counts for a lexeme against the word's others."""
    multiword_odds: float = 0.5
    """The log odds from which a multiword wins. A wrong one misleads more than its words do."""
    clause: float = 1.2
    """Against a compound, the weight of its last word's chance of being a verb."""


@dataclass(frozen=True)
class Adaptation:
    """How far all of a lexeme's mentions in the corpus overrule the lexicon's priors."""

    half_trusted: float = 5
    """With so many mentions, the corpus has half of its say."""
    specialised: tuple[float, float] = (0.2, 0.5)
    """A corpus is general, and wholly specialised, when words that are four times commoner than in
    general text make up these shares of its content words."""
    half_key: tuple[float, float] = (16, 2)
    """In each, a word that is so many times commoner is half a word of the field."""
    everyday: float = 0.3
    """The say that a specialised corpus keeps on a word that is not of its field."""
    forgetting: float = 0.95
    """With its full say, this much of the lexicon's prior goes."""
    fit: float = 15
    """And this is the weight of a signature's mean fit to the mentions."""
    recount: float = 1
    """How far the shares of the tags then replace the prior."""
    prior_mentions: float = 2
    """Beside those tags, a prior counts as so many mentions."""
    kept: float = 0.03
    """The lexicon always keeps this share, so that a clear context can overturn the corpus."""
    least_lexeme: float = 0.005
    """Every lexeme of a form keeps this share, so that grammar can: `the saw` is no verb."""


@dataclass(frozen=True)
class Rivalry:
    """When an extracted definition of a known word gives way to the older sense nearest to it.

    All but the last two are cosines.
    """

    reworded: float = 0.6
    """Definitions so alike are one meaning, whatever the use."""
    lead: float = 0.1
    """The older sense must fit the mentions this much better, having learned from them."""
    near: float = 0.3
    """It is then the same meaning, if its signature is so near to the definition."""
    least_fit: float = 0.3
    """A definition that fits the mentions less is outdone even where no older sense fits."""
    common: int = 20
    """With so many mentions, an outdone definition is dropped even if it is no older meaning."""
    inherited: float = 0.4
    """The weight of a joined definition in the older sense's signature."""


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
    word_use: float = 1
    """The weight of its surroundings in the vector of a small corpus's key word."""
    half_used: float = 3
    """With so many mentions, such a word gets half of that."""
    phrase_use: float = 2
    """Their weight in a multiword, phrase or identifier, whose own words say less of it."""
    word_share: float = 1.3
    """The weight of a sense's lemma beside its synset."""

    company: bool = True
    """Whether to use what SemCor shows of the words near each sense."""
    guess: GuessWeights = GuessWeights(**_WEIGHTS["guess"])
    tagging: Tagging = Tagging(**_WEIGHTS["tagging"])
    adaptation: Adaptation = Adaptation()
    rivalry: Rivalry = Rivalry()
    users_odds: float = 2
    extracted_odds: float = 0.5
    """A glossary's sense starts at these odds against a word's older senses. Use then decides."""
