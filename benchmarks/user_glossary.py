"""Define kernel and attention as NLP does, train, and see which senses the model prefers.

    python benchmarks/user_glossary.py $SW2V_DATA/definitions/pool/*.txt.xz

Nothing is extracted, so the two entries are the only new senses.
"""

import argparse

from sw2v.complete.build import build_model
from sw2v.config.settings import Settings
from sw2v.connect.shallow import connect
from sw2v.corpus.build import build_shards
from sw2v.glossary.entries import Entry
from sw2v.lexicon.compile import compile_lexicon
from sw2v.network.build import build_network
from sw2v.new_senses.add import add_senses
from sw2v.training import trainer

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


def train_with(lexicon, corpus, threads):
    """The default model on this lexicon."""
    settings = Settings.parse({})
    network = build_network(lexicon, settings.network)
    links = [
        connect(shard, lexicon, network, settings.connect)
        for shard in build_shards(corpus, settings.text)
    ]
    trained = trainer.train(links, lexicon, settings.training, seed=settings.seed, threads=threads)
    return build_model(
        trained,
        lexicon,
        links,
        settings.text,
        settings.completion,
        network=network,
        threads=threads,
    )


def show(model):
    for word in GLOSSARY:
        for sense in model.senses(word)[:3]:
            print(f"{sense.synset:16} {sense.count:6,} links  {sense.probability:4.0%}")
    for sentence in SENTENCES:
        (tag,) = (t for t in model.disambiguate(sentence) if GLOSSARY.keys() & t.text.split())
        print(f"{tag.synset:16} {tag.confidence:4.0%}  {sentence}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", nargs="+")
    parser.add_argument("--threads", type=int, default=2)
    args = parser.parse_args()
    lexicon = add_senses(compile_lexicon(), [], [Entry(*entry) for entry in GLOSSARY.items()])
    show(train_with(lexicon, args.corpus, args.threads))


if __name__ == "__main__":
    main()
