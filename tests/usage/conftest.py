"""A run whose rivers come before 1980, and whose money comes after."""

import json
import random
import shutil

import pytest

from sw2v.config.settings import Settings
from sw2v.usage.tagged_corpus import TaggedCorpus
from sw2v.workflow.stages import Results

RIVERS = "bank,banks,river,water,fish,land,stream,beside,sloping,shore,cold,café"
MONEY = "bank,banks,money,loan,cash,institution,interest rate,pay,account,lent,cold,naïve"
WRAPPED = """\
Café “talk” by the river, on the bank, and then some ice
cream for the naïve fish that lives in the cold water of a
stream.

***

The teacher took a loan (pg_dump).
"""


def make_records(count=600):
    rng = random.Random(0)
    for number in range(count):
        year = 1960 + number % 40
        topic = (RIVERS if year < 1980 else MONEY).split(",")
        paragraphs = (f"The {' '.join(rng.choices(topic, k=9))}." for _ in range(1 + number % 2))
        yield {
            "text": "\n\n".join(paragraphs),
            "date": f"{year}-03-{1 + number % 28:02}",
            "source": rng.choice(["Times", "=Post"]),
            "meta": {"price": number / 10},
        }


def save_run(folder, corpus, lexicon, seed=1):
    training = {"dimensions": 16, "epochs": 3, "sample": 0}
    config = {"corpus": str(corpus), "lexicon": str(lexicon), "new_senses": False, "seed": seed}
    config["background"] = "none"
    results = Results(Settings.parse(config | {"training": training}), 1)
    results["model"].save(folder / "model")
    for part, shard in enumerate(results["shards"]):
        shard.save(folder / f"work/shards/default/{part}/0000")
    return folder


@pytest.fixture(scope="session")
def records():
    return list(make_records())


@pytest.fixture(scope="session")
def texts(tmp_path_factory, records):
    folder = tmp_path_factory.mktemp("texts")
    for name in ("news", "notes"):
        (folder / name).mkdir()
    (folder / "news/all.jsonl").write_text("".join(f"{json.dumps(r)}\n" for r in records))
    (folder / "notes/a.txt").write_text(WRAPPED * 20, encoding="utf-8")
    return folder


@pytest.fixture(scope="session")
def run(tmp_path_factory, texts, tiny_lexicon_file):
    """Of several shards."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("sw2v.corpus.read.BATCH_CHARACTERS", 20_000)
        patch.setattr("sw2v.corpus.build.SHARD_BYTES", 1)
        patch.setattr("sw2v.usage.tagging.BATCH_CHARACTERS", 5000)
        folder = save_run(tmp_path_factory.mktemp("run"), texts, tiny_lexicon_file)
        assert len(TaggedCorpus.open(folder).shards) > 1
    return folder


@pytest.fixture(scope="session")
def corpus(run):
    return TaggedCorpus.open(run)


@pytest.fixture
def own_run(run, tmp_path):
    return shutil.copytree(run, tmp_path / "run")


@pytest.fixture(scope="session")
def all_tags(corpus, tmp_path_factory):
    """The rows of tags.parquet."""
    import pyarrow.parquet

    from sw2v.usage.tags_table import write_tags

    path = tmp_path_factory.mktemp("tags") / "tags.parquet"
    write_tags(corpus, path)
    return pyarrow.parquet.read_table(path).to_pylist()
