import json
import random

import numpy as np
import pytest

import sw2v
from sw2v.cli import main
from sw2v.config.settings import Settings
from sw2v.usage.gaps import write_gaps
from sw2v.usage.tagged_corpus import TaggedCorpus
from sw2v.workflow.stages import Results

# `teacher` is a kind of boat here, which the lexicon does not know.
TOPICS = [
    "river,water,fish,land,stream,shore,beside,flows,teacher",
    "money,loan,cash,institution,pay,account,lent,price,interest rate",
    "ice,cream,cold,sweet,milk,food,frozen,fat,ice cream",
    "school,lessons,person,gives,know,pupil,wish,organisation,founded",
]


def gappy_run(folder, lexicon, **settings):
    rng, file = random.Random(0), folder / "corpus.txt"
    lines = (rng.choices(rng.choice(TOPICS).split(","), k=9) for _ in range(1500))
    file.write_text("".join(f"The {' '.join(words)}.\n" for words in lines))
    config = {"corpus": str(file), "lexicon": str(lexicon), "background": "none"}
    config |= {"training": {"dimensions": 16, "epochs": 3, "sample": 0}}
    results = Results(Settings.parse(config | settings), 1, glossary=[])
    results["model"].save(folder / "model")
    results["shards"][0].save(folder / "work/shards/default/0/0000")
    return TaggedCorpus.open(folder)


@pytest.fixture(scope="module")
def gappy(tmp_path_factory, tiny_lexicon_file):
    return gappy_run(tmp_path_factory.mktemp("gaps"), tiny_lexicon_file)


def test_a_word_in_an_unknown_sense_leads_the_gaps(gappy, capsys):
    first, *others = sw2v.gaps(gappy)
    assert (first["word"], first["tagged_as"]) == ("teacher", "teacher.n.01")
    assert first["score"] > 0.5
    assert first["count"] == len(sw2v.concordance("teacher", gappy))
    assert first["nearest"].split(", ")[0] in TOPICS[0]
    assert "teacher" in first["example"] != first["other_example"]
    assert {"river", "loan", "school"}.isdisjoint(row["word"] for row in others)
    with pytest.raises(SystemExit, match="0"):
        main(["gaps", "--run", str(gappy.folder), "--json", "-n", "1"])
    assert json.loads(capsys.readouterr().out) == first


def test_a_lone_sense_is_doubted_where_it_does_not_fit(gappy):
    def confidence(word, text):
        (tag,) = (tag for tag in gappy.model.disambiguate(text) if tag.text == word)
        return tag.confidence

    assert np.mean([row["confidence"] for row in sw2v.concordance("teacher", gappy)]) < 0.5
    assert confidence("river", "The water flows in a river beside the land.") > 0.9
    assert confidence("river", "The money lent in a river pays the loan.") < 0.5
    assert confidence("river", "river") > 0.9


def test_the_table_with_a_definition_is_a_glossary_that_fills_the_gap(
    gappy, tmp_path, tiny_lexicon_file
):
    write_gaps(gappy, tmp_path / "gaps.tsv")
    table = (tmp_path / "gaps.tsv").read_text()
    assert table.startswith("word\tcount\tscore\tdefinition\t")
    (tmp_path / "gaps.tsv").write_text(table.replace("\t\t", "\ta boat for a river\t", 1))
    filled = gappy_run(tmp_path, tiny_lexicon_file, glossary=str(tmp_path / "gaps.tsv"))
    assert filled.model.most_common_sense("teacher").gloss == "a boat for a river"
    assert filled.lexicon.synset_count == gappy.lexicon.synset_count + 1
    assert "teacher" not in [row["word"] for row in sw2v.gaps(filled)]
