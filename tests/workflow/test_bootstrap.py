import csv

from sw2v.evaluate.metrics import read_metrics
from tests.definitions.conftest import made_up_examples


def test_the_papers_experiment_runs_and_beats_calling_everything_a_definition(fresh):
    for name, seed in {"seeds.tsv": 1, "test.tsv": 2}.items():
        rows = (f"{e.text}\t{int(e.is_definition)}\n" for e in made_up_examples(60, seed))
        (fresh.folder / name).write_text("sentence\tlabel\n" + "".join(rows))
    pool = [example.text for example in made_up_examples(80, 3)]
    (fresh.folder / "pool.txt").write_text("\n\n".join(pool))
    settings = "definitions={seeds: seeds.tsv, tests: test.tsv, pool: pool.txt, iterations: 2}"
    fresh.run("bootstrap", "--config", settings, "evaluation={benchmarks: []}")

    results = fresh.model.parent
    with (results / "bootstrap/picked.tsv").open(encoding="utf-8") as file:
        picked = [row["sentence"] for row in csv.DictReader(file, delimiter="\t")]
    assert len(picked) == 4 and set(picked) <= set(pool)
    f1 = {m.system: m.value for m in read_metrics(results / "metrics.tsv") if m.metric == "f1"}
    assert f1["paper-bootstrap-unswitched"] > 0.9 > f1["all-def"]
