"""Hide noun synsets from WordNet, hand their definitions in as a user's glossary, train, and see
how often the true hypernym is among the ten synsets nearest to the new one.

    python benchmarks/hidden_synsets.py $SW2V_DATA/wikipedia/SHARD
"""

import argparse

import numpy as np

from sw2v.config.settings import Settings
from sw2v.glossary.entries import Entry
from sw2v.lexicon.builder import InventoryBuilder
from sw2v.lexicon.compile import compile_lexicon
from sw2v.lexicon.english import STOP_WORDS
from sw2v.lexicon.indexing import index_inventory
from sw2v.lexicon.lexicon import NOUN
from sw2v.new_senses.add import add_senses
from sw2v.text.tokeniser import normalise
from sw2v.workflow.stages import Results

NEAREST = 10


def choose_hidden(wordnet, count, seed):
    """Random noun synsets, each with its hypernyms, none of which is hidden itself."""
    hypernyms = {}
    for lower, upper in zip(*wordnet.relations("hypernym", "instance_hypernym"), strict=True):
        if wordnet.synset_pos[lower] == NOUN:
            hypernyms.setdefault(int(lower), set()).add(int(upper))
    hidden, needed = {}, set()
    for synset in np.random.default_rng(seed).permutation(sorted(hypernyms)).tolist():
        if len(hidden) < count and synset not in needed and hypernyms[synset].isdisjoint(hidden):
            hidden[synset] = hypernyms[synset]
            needed |= hypernyms[synset]
    return hidden


def without(wordnet, hidden):
    """WordNet without these synsets, their senses and their relations."""
    kept = np.ones(wordnet.synset_count, bool)
    kept[list(hidden)] = False
    whole = InventoryBuilder.of(wordnet)
    part = InventoryBuilder(irregular=whole.irregular)
    for synset in np.flatnonzero(kept).tolist():
        part.add_synset(
            whole.names[synset],
            whole.pos[synset],
            whole.definitions[synset],
            whole.examples[synset].splitlines(),
            whole.aliases[synset],
            whole.classes[synset],
        )
        for sense in wordnet.synset_senses(synset):
            part.add_sense(
                whole.spellings[sense],
                whole.ranks[sense],
                whole.keys[sense],
                whole.tag_counts[sense],
            )
    moved = np.cumsum(kept, dtype=np.int32) - 1
    for name, sources, targets in whole.relations:
        both = kept[sources] & kept[targets]
        part.relations.append((name, moved[sources[both]], moved[targets[both]]))
    inventory = part.build(wordnet.title, wordnet.licence, wordnet.language)
    return index_inventory(inventory, wordnet.lowercase), moved


def as_entry(wordnet, synset):
    """Only the first lemma and the definition are handed in."""
    return Entry(
        wordnet.sense_spellings[wordnet.synset_starts[synset]], wordnet.definitions[synset]
    )


def new_synset(lexicon, entry):
    """The synset that an entry became, or -1 if it was taken for an existing sense."""
    for synset in lexicon.sense_synsets[lexicon.senses_of_lemma(entry.term, "n")]:
        if synset >= lexicon.source_synsets and lexicon.definitions[synset] == entry.definition:
            return int(synset)
    return -1


def mean_of_words(model, definition, skipped):
    words = (word for word in normalise(definition).split() if word not in skipped)
    rows = [row for row in map(model.words.find, words) if row >= 0]
    return model.vectors[rows].sum(axis=0)


def hits(queries, synset_vectors, own_synsets, hypernyms):
    """Whether a true hypernym is among each query's nearest synsets, other than its own."""
    found = []
    for query, scores, own, right in zip(
        queries, queries @ synset_vectors.T, own_synsets, hypernyms, strict=True
    ):
        if own >= 0:
            scores[own] = -np.inf
        nearest = np.argpartition(-scores, NEAREST)[:NEAREST].tolist()
        found.append(query.any() and not right.isdisjoint(nearest))
    return np.array(found)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", nargs="+")
    parser.add_argument("--hidden", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=0, help="1 was used to choose settings")
    parser.add_argument("--threads", type=int, default=2)
    args = parser.parse_args()

    wordnet = compile_lexicon()
    hidden = choose_hidden(wordnet, args.hidden, args.seed)
    reduced, moved = without(wordnet, hidden)
    entries = [as_entry(wordnet, synset) for synset in hidden]
    hypernyms = [set(moved[list(uppers)].tolist()) for uppers in hidden.values()]
    lexicon = add_senses(reduced, [], entries)
    settings = Settings.parse({"corpus": args.corpus, "lexicon": "not the catalogue's"})
    model = Results(settings, args.threads, lexicon=reduced, senses=lexicon)["model"]

    synsets = np.array([new_synset(lexicon, entry) for entry in entries])
    vectors = model.synset_vectors(np.arange(lexicon.synset_count))
    genera = dict(zip(*lexicon.relations("hypernym"), strict=True))
    right_genus = [genera.get(s) in right for s, right in zip(synsets, hypernyms, strict=True)]
    print(f"{np.mean(synsets >= 0):.1%} of {len(entries)} entries became synsets; the rest miss.")
    print(f"{np.mean(right_genus):.1%} were linked to their true hypernym.")
    queries = {"new sense": vectors[synsets] * (synsets >= 0)[:, None]}
    for name, skipped in {"mean of words": (), "mean of content words": STOP_WORDS}.items():
        queries[name] = np.array([mean_of_words(model, e.definition, skipped) for e in entries])
    for name, query in queries.items():
        share = hits(query, vectors, synsets, hypernyms).mean()
        margin = 1.96 * np.sqrt(share * (1 - share) / len(entries))
        print(f"{name:22} hypernym among the {NEAREST} nearest: {share:.1%} ± {margin:.1%}")


if __name__ == "__main__":
    main()
