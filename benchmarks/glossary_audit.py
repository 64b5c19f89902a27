"""Print a random sample of the glossary entries that become senses, for a judge to label.

    python benchmarks/glossary_audit.py --seed 1

The labels are in glossary_audit.tsv. `fitting/definitions/sample_entries.py` says what is sound.
"""

import argparse
from random import Random

from sw2v.config.settings import Settings
from sw2v.workflow.stages import Results


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", nargs="?", help="as the setting `corpus`; else the starter")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--size", type=int, default=50)
    arguments = parser.parse_args()
    lexicon = Results(Settings.parse({"corpus": arguments.corpus} if arguments.corpus else {}), 1)[
        "senses"
    ]
    new = range(lexicon.source_synsets, lexicon.synset_count)
    print(f"# {len(new):,} new senses")
    for synset in Random(arguments.seed).sample(new, min(arguments.size, len(new))):
        print(lexicon.synset_names[synset], lexicon.definitions[synset], sep="\t")


if __name__ == "__main__":
    main()
