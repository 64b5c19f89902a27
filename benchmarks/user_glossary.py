"""Define kernel and attention as NLP does, train, and see which senses the model prefers.

    python benchmarks/user_glossary.py $SW2V_DATA/definitions/pool/*.txt.xz

Nothing is extracted, so the two entries are the only new senses.
"""

import argparse
from tempfile import TemporaryDirectory

from sw2v.config.settings import Settings
from sw2v.glossary.entries import Entry, write_glossary
from sw2v.workflow.stages import Results

GLOSSARY = {
    "kernel": "a function that computes the similarity of two examples as an inner product in a "
    "feature space, as used by support vector machines",
    "attention": "a mechanism in a neural network that learns weights over the input tokens, so "
    "that the model can focus on the relevant ones",
}
SENTENCES = [
    "She ate every kernel of corn on the cob.",
    "The farmer dried the corn and ground each kernel into flour.",
    "A kernel of corn pops when it is heated.",
    "We train a classifier with a polynomial kernel.",
    "The tree kernel counts common fragments of two parses.",
    "The decoder applies attention to the hidden states of the encoder.",
    "The soldiers stood at attention on parade.",
    "The children paid no attention to their teacher.",
]


def show(model):
    for word in GLOSSARY:
        for sense in model.senses(word)[:3]:
            print(f"{sense.synset:16} {sense.count:6,} tags  {sense.probability:4.0%}")
    for sentence in SENTENCES:
        (tag,) = (t for t in model.disambiguate(sentence) if GLOSSARY.keys() & t.text.split())
        print(f"{tag.synset:16} {tag.confidence:4.0%}  {sentence}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", nargs="+")
    parser.add_argument("--threads", type=int, default=2)
    args = parser.parse_args()
    with TemporaryDirectory() as folder:
        own = f"{folder}/glossary.tsv"
        write_glossary(own, [Entry(*entry) for entry in GLOSSARY.items()])
        settings = Settings.parse({"corpus": args.corpus, "glossary": own})
        show(Results(settings, args.threads, glossary=[])["model"])


if __name__ == "__main__":
    main()
