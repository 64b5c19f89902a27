import gzip


def test_a_bad_corpus_gives_one_message_and_no_model(fresh):
    text = next((fresh.folder / "my texts").iterdir()).read_bytes()
    (fresh.folder / "my texts/cut.txt.gz").write_bytes(gzip.compress(text)[:-20])
    output = fresh.run("model", succeeds=False)
    assert output.count("my texts/cut.txt.gz: is truncated or damaged") == 1
    assert "Traceback" not in output
    assert not fresh.model.exists()
    assert not list(fresh.folder.glob("results/tiny/work/shards/*/*"))
