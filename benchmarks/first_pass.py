"""What the first pass costs: the definitions in sentences that it leaves unparsed.

python benchmarks/first_pass.py --extractor results/paper/extractor FILE...
"""

import argparse

import numpy as np

from sw2v.config.sections.definitions import DefinitionSettings
from sw2v.config.sections.text import TextSettings
from sw2v.corpus.build import build_shards
from sw2v.definitions.extractor import Extractor
from sw2v.definitions.labelled import detokenise, read_labelled
from sw2v.definitions.parser import parse
from sw2v.definitions.pool import MAX_CHARACTERS
from sw2v.definitions.spans.candidates import find_candidates, read_sentences
from sw2v.definitions.spans.confidence import chance
from sw2v.definitions.spans.first_pass import LIKELY, choose_sentences, promise
from sw2v.glossary.entries import CONFIDENT


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+")
    parser.add_argument("--extractor", required=True)
    parser.add_argument("--sample", type=int, default=20_000, help="sentences to parse in full")
    arguments = parser.parse_args()

    shards = list(build_shards(arguments.files, TextSettings()))
    share = arguments.sample / sum(shard.sentence_count for shard in shards)
    rng = np.random.default_rng(1)
    drawn = [np.flatnonzero(rng.random(shard.sentence_count) < share) for shard in shards]
    chosen = choose_sentences(shards, DefinitionSettings().max_parsed)
    kept = np.concatenate(list(map(np.isin, drawn, chosen)))
    is_kept = dict(zip(read_sentences(shards, drawn), kept, strict=True))
    sentences = [sentence for sentence in is_kept if len(sentence.text) <= MAX_CHARACTERS]
    parsed = parse([sentence.text for sentence in sentences])
    scores = Extractor.load(arguments.extractor).score(parsed)
    found = [
        is_kept[candidate.sentence]
        for candidate in find_candidates(sentences, parsed, scores)
        if chance(candidate.odds) >= CONFIDENT
    ]
    print(f"sample: keeps {kept.mean():.1%} of {len(kept):,} sentences", end=" ")
    print(f"and {np.mean(found):.1%} of {len(found):,} confident definitions")

    for dataset in ("w00", "deft"):
        examples = read_labelled(dataset, "test")
        kept = np.array([promise(detokenise(example.text)) >= LIKELY for example in examples])
        gold = np.array([example.is_definition for example in examples])
        print(f"{dataset}: keeps {kept.mean():.1%} of {len(kept):,} sentences", end=" ")
        print(f"and {kept[gold].mean():.1%} of {gold.sum():,} labelled definitions")


if __name__ == "__main__":
    main()
