import pyarrow.parquet

import sw2v
from tests.workflow.conftest import tiny_text


def test_the_tags_follow_the_corpus(built):
    results = built.model.parent
    built.run("tags")
    assert not built.due("usage")
    tags = pyarrow.parquet.read_table(results / "tags.parquet", filters=[("lemma", "=", "bank")])
    assert len(tags) == len(sw2v.concordance("bank", results)) > 0

    (built.folder / "my texts/b.txt").write_text(tiny_text(1))
    assert {"tag", "count_senses", "tags_table"} <= built.due("usage")
    (results / "tags.parquet").unlink()
    assert "tags_table" not in built.due("usage")
