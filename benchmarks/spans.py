"""Score term and definition spans against W00's and DEFT's tags, word by word.

python benchmarks/spans.py --extractor results/paper/extractor --split test
"""

import argparse

import numpy as np
from sklearn.metrics import precision_recall_fscore_support

from sw2v.definitions.define import MIN_SCORE
from sw2v.definitions.extractor import Extractor
from sw2v.definitions.labelled import parse_examples, read_labelled
from sw2v.definitions.scoring import word_counts, word_tokens
from sw2v.definitions.spans.confidence import chance, log_odds, traits_of
from sw2v.definitions.spans.patterns import find_spans
from sw2v.definitions.spans.sentence import sentences_of
from sw2v.definitions.spans.terms import ARTICLES

KINDS = ("term", "definition")


def tagged_examples(dataset, split):
    """Every fifth sentence of W00 is its development set."""
    examples = read_labelled(dataset, split)
    if dataset == "w00":
        examples = [e for i, e in enumerate(examples) if (i % 5 == 0) == (split == "dev")]
    return [example for example in examples if len(example.tags) == len(example.text.split())]


def tag_spans(tokens, sentence_score, least):
    tags = [""] * len(tokens)
    for span in reversed(find_spans(tokens)):
        if chance(log_odds(traits_of(tokens, span), sentence_score)) >= least:
            for kind, parts in (
                ("definition", span.definition),
                ("term", (span.term.span, *span.term.aliases)),
            ):
                for part in parts:
                    tags[part.start : part.stop] = [kind] * len(part)
    return tags


def tag_around_verb(tokens):
    """The baseline: what precedes the main verb is the term, and the rest the definition."""
    root = tokens.deps.index("ROOT")
    return ["term"] * root + [""] + ["definition"] * (len(tokens) - root - 1)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--extractor", required=True)
    parser.add_argument("--split", choices=["dev", "test"], default="test")
    arguments = parser.parse_args()
    extractor = Extractor.load(arguments.extractor)
    print("dataset\tsentences\tsystem\tcoverage\tterm P R F\tdefinition P R F")
    for dataset in ("w00", "deft"):
        examples = tagged_examples(dataset, arguments.split)
        parsed = parse_examples(examples)
        pairs = list(zip(sentences_of(parsed), extractor.score(parsed), strict=True))
        gold = np.array([tag for example in examples for tag in example.tags])
        words = word_tokens(examples, parsed)
        defining = np.array([example.is_definition for example in examples])
        # DEFT counts a term's article as part of it, and W00 does not.
        is_article = np.array([w.lower() in ARTICLES for e in examples for w in e.text.split()])
        sizes = word_counts(examples)
        for subset, chosen, least in (
            ("definitions", defining, 0),
            ("all", np.ones_like(defining), 0),
            ("all", np.ones_like(defining), MIN_SCORE),
        ):
            systems = {f"spans >= {least}": [tag_spans(*pair, least) for pair in pairs]}
            if not least:
                systems["main verb"] = [tag_around_verb(tokens) for tokens, _ in pairs]
            for name, tags in systems.items():
                predicted = np.array([tag for sentence in tags for tag in sentence])[words]
                counted = np.repeat(chosen, sizes) & ~is_article
                coverage = np.mean(np.array([any(sentence) for sentence in tags])[defining])
                scores = precision_recall_fscore_support(
                    gold[counted], predicted[counted], labels=KINDS, average=None, zero_division=0
                )[:3]
                cells = (" ".join(f"{value:.2f}" for value in row) for row in np.transpose(scores))
                print(
                    dataset, f"{chosen.sum()} ({subset})", name, f"{coverage:.2f}", *cells, sep="\t"
                )


if __name__ == "__main__":
    main()
