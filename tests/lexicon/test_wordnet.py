"""The compiled WordNet against NLTK's own reader."""

import random
import zipfile

import nltk.data
import pytest
from nltk.corpus.reader.wordnet import WordNetCorpusReader

from sw2v.data.locate import use_nltk_data
from sw2v.errors import ResourceError
from sw2v.lexicon import wordnet


class EnglishReader(WordNetCorpusReader):
    def map_wn(self, version="wordnet"):
        """Skips the slow mapping that only other languages need."""


@pytest.fixture(scope="module")
def reference():
    use_nltk_data("wordnet")
    try:
        root = nltk.data.find("corpora/wordnet.zip/wordnet/")
    except LookupError:
        root = nltk.data.find("corpora/wordnet")
    with pytest.warns(UserWarning, match="multilingual"):
        return EnglishReader(root, None)


@pytest.fixture(scope="module")
def sample(wordnet_lexicon, reference):
    """Our synsets beside NLTK's, in the order of the files, since going back in a zip is slow."""
    chosen = random.Random(0).sample(range(wordnet_lexicon.synset_count), 1500)
    pairs = []
    for synset in sorted(chosen):
        offset, pos = wordnet_lexicon.synset_aliases[synset].split("-")
        pairs.append((synset, reference.synset_from_pos_and_offset(pos, int(offset))))
    return pairs


def test_sizes_are_wordnets_published_statistics(wordnet_lexicon):
    assert wordnet_lexicon.title == "WordNet 3.0"
    assert (wordnet_lexicon.synset_count, wordnet_lexicon.sense_count) == (117_659, 206_941)
    assert len(wordnet_lexicon.lemmas) == 147_306


def test_synsets_equal_nltks(wordnet_lexicon, sample):
    lexicon = wordnet_lexicon
    assert {theirs.pos() for _, theirs in sample} == set("nvars")
    for synset, theirs in sample:
        assert lexicon.synset_names[synset] == theirs.name()
        # NLTK takes any quotation for an example, and leaves authors' names in the definition.
        if '"' not in lexicon.definitions[synset]:
            assert theirs.definition().startswith(lexicon.definitions[synset])
            assert lexicon.examples[synset] == "\n".join(theirs.examples())
        if not theirs.examples():
            assert lexicon.definitions[synset] == theirs.definition()
        assert lexicon.class_names[lexicon.synset_classes[synset]] == theirs.lexname()
        assert lexicon.find_synset(theirs.name()) == synset
        assert lexicon.find_synset(f"{theirs.offset():08d}-{theirs.pos()}") == synset


def test_a_definition_ends_where_its_examples_begin(wordnet_lexicon):
    definition = wordnet_lexicon.definitions[wordnet_lexicon.find_synset("right.n.01")]
    assert definition.endswith("by law or tradition or nature")


def test_sense_keys_and_names_round_trip(wordnet_lexicon, sample):
    for synset, theirs in sample:
        lemmas = [name.lower() for name in theirs.lemma_names()]
        # WordNet's index of senses has one key for "ddC" and "DDC"; NLTK makes up a second.
        for lemma in (each for each in theirs.lemmas() if lemmas.count(each.name().lower()) == 1):
            sense = wordnet_lexicon.find_sense(f"{theirs.name()}.{lemma.name()}")
            assert wordnet_lexicon.sense_synsets[sense] == synset
            assert wordnet_lexicon.find_sense(wordnet_lexicon.sense_name(sense)) == sense
            assert wordnet_lexicon.sense_keys[sense] == lemma.key()
            assert wordnet_lexicon.find_sense(lemma.key()) == sense


def test_relations_equal_nltks(wordnet_lexicon, sample):
    methods = {
        "hypernym": "hypernyms",
        "instance_hypernym": "instance_hypernyms",
        "mero_part": "part_meronyms",
        "holo_member": "member_holonyms",
        "similar": "similar_tos",
        "domain_topic": "topic_domains",
        "antonym": "antonyms",
        "derivation": "derivationally_related_forms",
    }
    for name, method in methods.items():
        sources, targets = wordnet_lexicon.relations(name)
        for synset, theirs in sample[::3]:
            if hasattr(theirs, method):
                related = set(getattr(theirs, method)())
            else:
                related = {x.synset() for a in theirs.lemmas() for x in getattr(a, method)()}
            ours = {wordnet_lexicon.synset_names[target] for target in targets[sources == synset]}
            assert ours == {other.name() for other in related - {theirs}}


@pytest.mark.parametrize(("lemma", "pos"), [("bank", "n"), ("run", "v"), ("good", "a")])
def test_ranks_and_counts_equal_nltks(wordnet_lexicon, reference, lemma, pos):
    lexicon = wordnet_lexicon
    senses = sorted(lexicon.senses_of_lemma(lemma, pos), key=lambda s: lexicon.sense_ranks[s])
    theirs = reference.lemmas(lemma, pos)
    assert [lexicon.sense_keys[sense] for sense in senses] == [sense.key() for sense in theirs]
    assert lexicon.sense_tag_counts[senses[0]] == theirs[0].count() > 0
    assert lexicon.find_synset(f"{lemma}.{pos}.02") == lexicon.sense_synsets[senses[1]]


@pytest.mark.parametrize(
    "word",
    "banks mice geese went running studies boxes women bigger happiest analyses lying "  # noqa: SIM905
    "stopped churches leaves better criteria axes agreed potatoes bed".split(),
)
def test_inflections_give_morphys_synsets(wordnet_lexicon, reference, word):
    synsets = wordnet_lexicon.sense_synsets[wordnet_lexicon.senses_of_word(word)]
    ours = {wordnet_lexicon.synset_names[synset] for synset in synsets}
    assert ours == {synset.name() for synset in reference.synsets(word)}


@pytest.mark.parametrize(
    ("form", "lemma"),
    [
        ("ice creams", "ice cream"),
        ("field mice", "field mouse"),
        ("points of view", "point of view"),
        ("attorneys general", "attorney general"),
        ("took off", "take off"),
        ("Well-Known", "well-known"),
    ],
)
def test_multiwords_inflect_at_their_heads(wordnet_lexicon, form, lemma):
    expected = set(wordnet_lexicon.senses_of_lemma(lemma))
    assert expected and expected <= set(wordnet_lexicon.senses_of_word(form))


def test_function_words_are_no_plurals(wordnet_lexicon):
    senses = wordnet_lexicon.senses_of_word("was")
    assert {wordnet_lexicon.sense_spellings[sense] for sense in senses} == {"be"}


def test_a_damaged_copy_is_named(tmp_path, monkeypatch):
    with zipfile.ZipFile(tmp_path / "wordnet.zip", "w") as archive:
        archive.writestr("wordnet/LICENSE", "")
    monkeypatch.setattr(wordnet, "locate", lambda name: tmp_path / "wordnet.zip")
    with pytest.raises(ResourceError, match=r"wordnet\.zip is damaged"):
        wordnet.read_wordnet()
