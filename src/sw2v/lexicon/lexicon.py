"""A semantic network's synsets, senses, forms and relations, as arrays."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from sw2v.io.storage import Stored
from sw2v.io.strings import Strings
from sw2v.text.tokeniser import Tokens, normalise, tokenise

PARTS_OF_SPEECH = "nvarx"
"""Noun, verb, adjective (satellites too), adverb, and other or unknown."""
NOUN, VERB, ADJECTIVE, ADVERB, OTHER = range(len(PARTS_OF_SPEECH))
POS_CODES = {letter: code for code, letter in enumerate(PARTS_OF_SPEECH)} | {"s": ADJECTIVE}
FORM_PLACES = 3
"""A form is stored as its first word, its second, and the rest."""

_OFFSET = re.compile(r"(?:wn:)?(?:(\d{1,8})[-.]?([nvars])|([nvars])[-#]?(\d{1,8}))")
_NUMBERED = re.compile(r"(.+)\.([nvars])\.(\d{1,4})")


def lemma_of(spelling: str) -> str:
    """The key under which a spelling is listed: `Ice_cream` is `ice cream`."""
    return spelling.replace("_", " ").lower()


@dataclass(frozen=True, eq=False)
class Borrowed(Stored):
    """What a wordnet of another language keeps of WordNet's English."""

    KIND = "loan from English"

    in_english: np.ndarray
    """For each of the source's synsets, whether its definition is WordNet's."""
    ids: Strings
    """Searchable: the source's own ids, and WordNet's sense keys and numbered lemmas."""
    id_synsets: np.ndarray
    proper_names: Strings
    """Searchable and normalised. Most languages that share the alphabet spell them alike."""
    proper_synsets: np.ndarray


@dataclass(frozen=True, eq=False)
class Inventory(Stored):
    """What a source says. A synset is a meaning, and a sense is a lemma with one meaning.

    Only `sense_ranks`, `sense_tag_counts` and the digits in `synset_names` carry sense order.
    """

    title: str
    """The source and its version, such as `WordNet 3.0`."""
    licence: str
    language: str
    source_synsets: int
    """How many synsets the source has. Those from glossaries follow them."""
    user_synsets: int
    """How many of those that follow come from the user's own glossary. They stand first."""

    synset_names: Strings
    """Searchable: `bank.n.01`, or another network's own ids."""
    borrowed: Borrowed | None = field(default=None, kw_only=True)
    """Set if the first synsets are WordNet's, and only their senses the source's."""
    synset_aliases: Strings
    """Searchable: WordNet's offset (`09213565-n`), an interlingual id, or empty."""
    synset_pos: np.ndarray
    """uint8: positions in `PARTS_OF_SPEECH`."""
    synset_classes: np.ndarray
    """int16: positions in `class_names`, or -1."""
    class_names: list[str]
    """Lexicographer files, such as `noun.animal`."""
    definitions: Strings
    examples: Strings
    """Each synset's example sentences, one a line."""

    sense_synsets: np.ndarray
    """int32, ascending."""
    sense_spellings: Strings
    """The lemma as the source writes it, with spaces: `New York`."""
    sense_ranks: np.ndarray
    """int32: 0 for the first sense of that lemma and part of speech."""
    sense_tag_counts: np.ndarray
    """int32: how often the source saw the sense in tagged text (SemCor, for WordNet)."""
    sense_keys: Strings
    """Searchable: `bank%1:17:01::`, a WN-LMF sense's id, or empty."""

    irregular_forms: Strings
    """The inflections that the source lists, each of a lemma and a part of speech."""
    irregular_lemmas: Strings
    irregular_pos: np.ndarray

    relation_sources: np.ndarray
    relation_targets: np.ndarray
    """int32 synsets. With the type `hypernym`, the target is the source's hypernym. Wordnets list
    most relations from both ends; other networks need not."""
    relation_types: np.ndarray
    """uint8: positions in `relation_names`."""
    relation_names: list[str]
    """WN-LMF's names (`hypernym`, `antonym`, `derivation`, ...). A glossary's senses add `gloss`,
    for the senses of a definition's words."""
    pinned: list[int] = field(default_factory=list, kw_only=True)
    """The senses that the user's glossary gives as its terms' only ones."""
    inserted: list[int] = field(default_factory=list, kw_only=True)
    """Those of them that it added to a synset of the source, which moved the later senses."""
    joined: list[dict[str, str]] = field(default_factory=list, kw_only=True)
    """The `term`, `definition` and `synset` of each entry that an older sense stands for."""

    def relations(self, *names: str) -> tuple[np.ndarray, np.ndarray]:
        """The sources and targets of the relations with these names."""
        wanted = np.array([name in names for name in self.relation_names], bool)
        chosen = wanted[self.relation_types]
        return self.relation_sources[chosen], self.relation_targets[chosen]


@dataclass(frozen=True, eq=False)
class Lexicon(Inventory):
    """An inventory with indexes by lemma and by form, which is how text spells a lemma."""

    KIND = "lexicon"

    lowercase: bool
    """Whether forms are lower-cased, as the corpus must then be."""
    text_language: str = field(default="en", kw_only=True)
    """The language by whose conventions forms and text are tokenised."""
    synset_starts: np.ndarray
    """int64: each synset's first sense, then the number of senses."""
    sense_lemmas: np.ndarray
    """int32: positions in `lemmas`."""
    sense_forms: np.ndarray
    """int32: the uninflected form, or -1 for a lemma that is not looked for in text."""

    lemmas: Strings
    """Searchable: each distinct `lemma_of(spelling)`."""
    lemma_starts: np.ndarray
    lemma_senses: np.ndarray
    """int32: lemma `i` has `lemma_senses[lemma_starts[i]:lemma_starts[i + 1]]`, ascending."""

    forms: Strings
    """Sorted and searchable: normalised tokens joined by spaces, inflections included."""
    form_starts: np.ndarray
    form_senses: np.ndarray
    """int32: laid out as `lemma_senses`. No synset stands twice in one form."""
    form_is_content: np.ndarray
    """False for stop words, numbers, single letters and phrases made of them."""
    words: Strings
    """Sorted and searchable: the tokens that forms are made of, and the rests of long forms."""
    form_words: np.ndarray
    """int32, a column for each form: its `words` in `FORM_PLACES` rows, padded with -1."""
    word_starts: np.ndarray
    """int64: the first form that begins with each word, then the number of forms."""

    @property
    def synset_count(self) -> int:
        return len(self.synset_pos)

    @property
    def sense_count(self) -> int:
        return len(self.sense_synsets)

    @cached_property
    def sense_is_name(self) -> np.ndarray:
        return np.array([text != text.lower() for text in self.sense_spellings], bool)

    @cached_property
    def sense_is_pinned(self) -> np.ndarray:
        return np.bincount(np.array(self.pinned, int), minlength=self.sense_count) > 0

    @cached_property
    def own_definitions(self) -> Strings:
        """The definitions that can be read as the lexicon's language. The others are empty."""
        if self.borrowed is None:
            return self.definitions
        lengths, is_own = np.diff(self.definitions.starts), np.ones(self.synset_count, bool)
        is_own[: self.source_synsets] = ~self.borrowed.in_english
        starts = np.append(0, np.cumsum(lengths * is_own))
        return Strings(self.definitions.data[np.repeat(is_own, lengths)], starts)

    def tokenise(self, texts: Sequence[str]) -> Tokens:
        return tokenise(texts, self.lowercase, self.text_language)

    def normalise(self, term: str) -> str:
        return normalise(term, self.lowercase, self.text_language)

    def pos(self, synset: int) -> str:
        return PARTS_OF_SPEECH[self.synset_pos[synset]]

    def is_users(self, synsets: np.ndarray) -> np.ndarray:
        """Which of these synsets come from the user's own glossary."""
        first = self.source_synsets
        return (first <= synsets) & (synsets < first + self.user_synsets)

    def from_source(self, senses: np.ndarray) -> np.ndarray:
        """Where these senses of the source's own lexicon stand in this one."""
        if not self.inserted:
            return senses
        return np.delete(np.arange(self.sense_count, dtype=np.int32), self.inserted)[senses]

    def synset_senses(self, synset: int) -> range:
        return range(self.synset_starts[synset], self.synset_starts[synset + 1])

    def sense_name(self, sense: int) -> str:
        """As NLTK writes a lemma: `bank.n.01.bank`."""
        spelling = self.sense_spellings[sense].replace(" ", "_")
        return f"{self.synset_names[self.sense_synsets[sense]]}.{spelling}"

    def senses_of_form(self, form: int) -> np.ndarray:
        return self.form_senses[self.form_starts[form] : self.form_starts[form + 1]]

    def senses_of_lemma(self, lemma: str, pos: str | None = None) -> np.ndarray:
        """A lemma's senses, of any length and without inflection, in no telling order."""
        found = self.lemmas.find(lemma_of(lemma))
        if found < 0:
            return self.lemma_senses[:0]
        senses = self.lemma_senses[self.lemma_starts[found] : self.lemma_starts[found + 1]]
        if pos is None:
            return senses
        return senses[self.synset_pos[self.sense_synsets[senses]] == POS_CODES[pos]]

    def senses_of_word(self, word: str) -> np.ndarray:
        """The senses of a word or phrase as someone types it, inflected or not."""
        form = self.forms.find(self.normalise(word))
        return self.senses_of_form(form) if form >= 0 else self.senses_of_lemma(word)

    def find_synset(self, name: str) -> int:
        """The synset with this name, offset or alias, or that of this sense; else -1."""
        synset = self._find_named_synset(name)
        if synset < 0 and (sense := self.find_sense(name)) >= 0:
            return int(self.sense_synsets[sense])
        return synset

    def find_proper_name(self, word: str) -> int:
        """The synset of a name that only the English wordnet lists, such as `Gauss`; else -1."""
        if self.borrowed and (found := self.borrowed.proper_names.find(normalise(word))) >= 0:
            return int(self.borrowed.proper_synsets[found])
        return -1

    def find_sense(self, name: str) -> int:
        """The sense with this key or name (`bank.n.01.bank`), or -1."""
        for key in (name, name.lower()):
            if key and (sense := self.sense_keys.find(key)) >= 0:
                return sense
        # Both parts may hold full stops: `st._louis.n.01.St._Louis`.
        for stop in re.finditer(r"\.", name):
            synset = self._find_named_synset(name[: stop.start()])
            if synset >= 0:
                lemma = self.lemmas.find(lemma_of(name[stop.end() :]))
                for sense in self.synset_senses(synset):
                    if self.sense_lemmas[sense] == lemma:
                        return sense
        return -1

    def _find_named_synset(self, name: str) -> int:
        lowered = name.lower()
        spellings = [name, lowered.replace(" ", "_")]
        if offset := _OFFSET.fullmatch(lowered):
            pos = PARTS_OF_SPEECH[POS_CODES[offset[2] or offset[3]]]
            spellings.append(f"{int(offset[1] or offset[4]):08d}-{pos}")
        for spelling in filter(None, spellings):
            for names in (self.synset_names, self.synset_aliases):
                if (synset := names.find(spelling)) >= 0:
                    return synset
            if self.borrowed and (found := self.borrowed.ids.find(spelling)) >= 0:
                return int(self.borrowed.id_synsets[found])
        # As in NLTK, `bank.n.02` is the second noun sense of `bank`, whatever its synset's name.
        if (numbered := _NUMBERED.fullmatch(lowered)) and numbered[2] != "s":
            senses = self.senses_of_lemma(numbered[1], numbered[2])
            synsets = self.sense_synsets[senses[np.argsort(self.sense_ranks[senses])]]
            synsets = synsets[synsets < self.source_synsets]
            if 1 <= int(numbered[3]) <= len(synsets):
                return int(synsets[int(numbered[3]) - 1])
        return -1
