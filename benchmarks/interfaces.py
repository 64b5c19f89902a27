"""Time every rule, command and Python call, and fill one column of docs/results/interfaces.md.

    python benchmarks/interfaces.py small
    python benchmarks/interfaces.py large --corpus $SW2V_DATA/wikipedia

Compile the kernels first with any run, and keep the machine otherwise idle.
"""

import argparse
import itertools
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import sw2v
from sw2v.bundle import ROOT
from sw2v.corpus.shard import load_shards
from sw2v.io.atomic import write_text
from sw2v.report.provenance import timings_table

TABLE = ROOT / "docs/results/interfaces.md"
HEADER = "| Interface | Work | Small | Large |\n| --- | --- | ---: | ---: |\n"
TEXT_SENTENCES = {"small": 50, "large": 50_000}
CORES = 2

Timing = tuple[str, str, float]


def seconds(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def command(*arguments: object) -> float:
    line = [str(Path(sys.executable).with_name("sw2v")), *map(str, arguments)]
    return seconds(partial(subprocess.run, line, check=True, stdout=subprocess.DEVNULL))


def time_workflow(corpus: str, folder: Path, experiments: bool) -> Iterator[Timing]:
    def run(name: str, *arguments: object) -> float:
        options = ["--cores", CORES, "--quiet", "all", "--directory", folder]
        return command("run", *arguments, *options, "--config", f"name={name}", f"corpus={corpus}")

    yield "workflow", "`all`, dry run", run("all", "all", "--dry-run")
    yield "workflow", "`all`", run("all", "all")
    yield "workflow", "`all`, a second time", run("all", "all")
    if experiments:
        config = ["--configfile", ROOT / "config/small-study.yaml"]
        yield "workflow", "`study`, reduced", run("experiments", "study", *config)
        config.append(iterations := folder / "iterations.yaml")
        write_text(iterations, "definitions: {iterations: 5, tests: [w00]}")
        yield "workflow", "`bootstrap`, 5 iterations", run("experiments", "bootstrap", *config)


def time_rules(*runs: Path) -> Iterator[Timing]:
    """Summed over a rule's jobs, in the first run that has any."""
    rules = {}
    for results in reversed(runs):
        rows = timings_table(results / "timings").rows
        rules |= {row[0].text: float(row[2].text.replace(",", "")) for row in rows}
    return (("rule", f"`{rule}`", total) for rule, total in sorted(rules.items()))


def time_commands(results: Path, text: Path, scratch: Path) -> Iterator[Timing]:
    model = ["--model", results / "model"]
    for work, arguments in {
        "--help": [],
        "neighbors": ["bank.n.01", *model],
        "similarity": ["bank", "money", *model],
        "senses": ["bank", *model],
        "disambiguate": [text, *model],
        "define": [text],
        "concordance": ["bank", "--run", results, "--limit", 40],
        "gaps": ["--run", results],
        "export": [scratch / "vectors.bin", *model],
        "evaluate": [results / "model", "--benchmark", "simlex"],
    }.items():
        yield "command", f"`sw2v {work}`", command(work, *arguments)


def time_calls(results: Path, text: Path, scratch: Path) -> Iterator[Timing]:
    """Each is timed on its second call, after imports and the loading of kernels."""
    model = sw2v.load(results / "model")
    content = text.read_text(encoding="utf-8")
    for work, call in {
        "sw2v.load": lambda: sw2v.load(results / "model"),
        "model[key]": lambda: model["bank.n.01"],
        "model.similarity": lambda: model.similarity("bank", "money"),
        "model.most_similar": lambda: model.most_similar("bank.n.01"),
        "model.senses": lambda: model.senses("bank"),
        "model.most_common_sense": lambda: model.most_common_sense("bank"),
        "model.disambiguate": lambda: model.disambiguate(content),
        "model.export": lambda: model.export(scratch / "vectors.bin", "word2vec-binary"),
        "sw2v.define": lambda: sw2v.define(text),
        "sw2v.concordance": lambda: sw2v.concordance("bank", results, limit=40),
    }.items():
        call()
        yield "Python", f"`{work}`", seconds(call)


def write_sample(results: Path, sentences: int, target: Path) -> None:
    shard = load_shards(results / "work/shards/default/0")[0]
    lines = map(shard.sentence_text, range(min(sentences, shard.sentence_count)))
    write_text(target, "\n\n".join(lines))


def record(size: str, timing: Timing) -> None:
    """Write one cell, so that a run that is cut short keeps what it has measured."""
    introduction, _, body = TABLE.read_text(encoding="utf-8").partition(HEADER)
    rows = [line.strip("| ").split(" | ") for line in body.splitlines()]
    interface, work, time_taken = timing
    row = next((row for row in rows if row[:2] == [interface, work]), None)
    if row is None:
        rows.append(row := [interface, work, "not run", "not run"])
    shown = f"{time_taken:,.1f} s" if time_taken >= 1 else f"{time_taken * 1000:.3g} ms"
    row[2 + list(TEXT_SENTENCES).index(size)] = shown
    rows.sort(key=lambda row: ["workflow", "rule", "command", "Python"].index(row[0]))
    write_text(TABLE, introduction + HEADER + "".join(f"| {' | '.join(row)} |\n" for row in rows))
    print(interface, work, shown, sep="\t", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("size", choices=TEXT_SENTENCES, help="The column to fill.")
    parser.add_argument("--corpus", default="abc", help="An absolute path or a catalogue name.")
    parser.add_argument("--folder", type=Path, help="A new folder in which to keep the runs.")
    parser.add_argument("--no-experiments", action="store_true", help="Skip study and bootstrap.")
    parser.add_argument(
        "--results", type=Path, nargs="+", help="Finished runs to use, the first one of `all`."
    )
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as temporary:
        scratch, size, runs = Path(temporary), arguments.size, arguments.results
        if not runs:
            folder = (arguments.folder or scratch).absolute()
            runs = [folder / "results/all", folder / "results/experiments"]
            for timing in time_workflow(arguments.corpus, folder, not arguments.no_experiments):
                record(size, timing)
        text = scratch / "text.txt"
        write_sample(runs[0], TEXT_SENTENCES[size], text)
        for timing in itertools.chain(
            time_rules(*runs),
            time_commands(runs[0], text, scratch),
            time_calls(runs[0], text, scratch),
        ):
            record(size, timing)
        train = partial(sw2v.train, arguments.corpus, threads=CORES, new_senses=False)
        record(size, ("Python", "`sw2v.train`, no new senses", seconds(train)))


if __name__ == "__main__":
    main()
