"""Print what a judge of a run's glossary needs: a random sample of its new senses, and the senses
and neighbours of the terms in nlp_terms.txt.

    python benchmarks/glossary_audit.py results/acl
"""

import argparse
from pathlib import Path

import numpy as np

import sw2v


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("results", type=Path)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--size", type=int, default=100)
    arguments = parser.parse_args()
    model = sw2v.load(arguments.results / "model")
    lexicon = model.lexicon

    new = np.arange(lexicon.source_synsets, lexicon.synset_count)
    print(f"# {len(new):,} new senses")
    for synset in np.random.default_rng(arguments.seed).permutation(new)[: arguments.size]:
        print(lexicon.synset_names[synset], lexicon.definitions[synset], sep="\t")

    print("# Common terms")
    for term in Path(__file__).with_name("nlp_terms.txt").read_text().splitlines():
        synsets = lexicon.sense_synsets[lexicon.senses_of_word(term)]
        for synset in synsets:
            name = lexicon.synset_names[synset]
            nearest = ", ".join(near.key for near in model.most_similar(name, 6, "senses"))
            print(term, lexicon.definitions[synset], nearest, sep="\t")
        if not len(synsets):
            print(term, "no sense", sep="\t")


if __name__ == "__main__":
    main()
