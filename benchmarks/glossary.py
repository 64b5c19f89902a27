"""Score and time the default glossary of textbooks and of PostgreSQL's manual against their own.

    python benchmarks/glossary.py astronomy philosophy postgresql postgresql-glossary

A book is read as plain text, without its bold terms. `wikipedia` is only timed. The time is that of
the stages `extractor` and `glossary`.
"""

import argparse
import csv
import json
import lzma
import os
import time
from pathlib import Path

from sw2v.config.sections.definitions import DefinitionSettings
from sw2v.config.sections.text import TextSettings
from sw2v.corpus.build import build_shards, text_shards
from sw2v.corpus.files import find_files
from sw2v.definitions.stage import build_extractor
from sw2v.evaluate.glossary import score_glossary
from sw2v.glossary.build import build_glossary
from sw2v.glossary.entries import CONFIDENT, Entry, write_glossary

DATA = Path(os.environ["SW2V_DATA"])
FILES = {
    "postgresql": "manuals/postgresql.tar.xz",
    "postgresql-glossary": "manuals/postgresql.glossary.html",
    "wikipedia": "wikipedia",
}


def shards_of(name):
    if name in FILES:
        return list(build_shards(find_files(DATA / FILES[name]), TextSettings()))
    with lzma.open(DATA / f"textbooks/{name}.jsonl.xz") as lines:
        return list(text_shards((json.loads(line)["text"] for line in lines), TextSettings()))


def reference_of(name):
    stem = "manuals/postgresql" if name in FILES else f"textbooks/{name}"
    with (DATA / f"{stem}.glossary.tsv").open(encoding="utf-8", newline="") as table:
        return [
            Entry(row["term"], row["definition"]) for row in csv.DictReader(table, delimiter="\t")
        ]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="+")
    parser.add_argument("--threads", type=int, default=2)
    parser.add_argument("--save", type=Path, help="a folder for the glossaries")
    arguments, settings = parser.parse_args(), DefinitionSettings()
    for name in arguments.names:
        shards = shards_of(name)
        wall, cpu = time.perf_counter(), time.process_time()
        extractor = build_extractor(shards, settings)
        entries = build_glossary(shards, extractor, settings, arguments.threads)
        wall, cpu = time.perf_counter() - wall, time.process_time() - cpu
        print(f"{name}: {wall:.1f} s, {cpu:.1f} s of processor time")
        if arguments.save:
            write_glossary(arguments.save / f"{name}.tsv", entries)
        for least in (settings.min_score, CONFIDENT):
            kept = [entry for entry in entries if entry.score >= least]
            scores = (
                {} if name == "wikipedia" else score_glossary(kept, reference_of(name))._asdict()
            )
            print(
                f"  from {least}: {len(kept):,} entries",
                *(f"{k} {v:.3f}" for k, v in scores.items()),
            )


if __name__ == "__main__":
    main()
