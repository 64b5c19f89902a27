import csv

import numpy as np
import pytest
import spacy
from gensim.models import KeyedVectors

from sw2v.errors import ConfigError, StorageError


@pytest.mark.parametrize("format", ["word2vec", "word2vec-binary"])
def test_gensim_loads_every_word_synset_and_sense(model, tmp_path, format):
    count = model.export(tmp_path / "vectors", format)
    loaded = KeyedVectors.load_word2vec_format(tmp_path / "vectors", binary="binary" in format)
    lexicon = model.lexicon
    assert len(loaded) == count == len(model.words) + lexicon.synset_count + lexicon.sense_count
    assert {"ice_cream", "café", "bank.n.02", "bank.n.02.savings_bank"} < set(loaded.key_to_index)
    for key in loaded.key_to_index:
        assert loaded[key] == pytest.approx(model[key], abs=1e-5)


def test_spacy_loads_the_vectors(model, tmp_path):
    model.export(tmp_path / "spacy", "spacy")
    nlp = spacy.load(tmp_path / "spacy")
    assert nlp("River")[0].vector == pytest.approx(model["river"])
    assert nlp.vocab.get_vector("bank.n.01") == pytest.approx(model["bank.n.01"])


def test_the_projector_gets_a_label_for_each_vector(model, tmp_path):
    assert model.export(tmp_path / "tsv", "projector", ["synsets", "words"], limit=3) == 6
    with (tmp_path / "tsv/metadata.tsv").open(encoding="utf-8") as file:
        labels = list(csv.DictReader(file, delimiter="\t"))
    assert [label["key"] for label in labels[:3]] == list(model.words)[:3]
    assert [label["gloss"] for label in labels] == [model.gloss(label["key"]) for label in labels]
    expected = np.array([model[label["key"]] for label in labels])
    assert np.loadtxt(tmp_path / "tsv/vectors.tsv") == pytest.approx(expected, abs=1e-5)


def test_an_export_never_replaces_a_folder_of_files(model, tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    with pytest.raises(StorageError, match="holds files"):
        model.export(tmp_path, "projector")
    with pytest.raises(ConfigError, match="Choose from"):
        model.export(tmp_path / "vectors", kinds=["verbs"])
    assert [path.name for path in tmp_path.iterdir()] == ["notes.txt"]


def test_the_spacy_component_sets_senses(folder, tmp_path):
    nlp = spacy.blank("en")
    nlp.add_pipe("sw2v", config={"model": str(folder)})
    nlp.to_disk(tmp_path)
    doc, empty = spacy.load(tmp_path).pipe(["Ice cream in a boat by the river bank.", ""])
    assert {token.text: token._.synset for token in doc if token._.sense} == {
        "Ice": "ice_cream.n.01",
        "cream": "ice_cream.n.01",
        "river": "river.n.01",
        "bank": "bank.n.01",
    }
    assert [span.text for span in doc.spans["senses"]] == ["Ice cream", "river", "bank"]
    assert not empty.spans["senses"]
    assert nlp("cash")[0]._.gloss == "what is used to pay for things"
