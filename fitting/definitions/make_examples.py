"""Write the tagger's training examples to WORK/examples.npz: make_examples.py WORK"""

import re
import sys
from collections.abc import Sequence
from itertools import islice
from pathlib import Path
from random import Random

import numpy as np
from distant import Sentence, book_sentences, label_book, sentences_of
from frames import Frames
from sources import FITTED_BOOKS, wikipedia_paragraphs
from spacy.tokens import Doc, DocBin

from sw2v.arrays import starts_from_lengths
from sw2v.definitions.parser import as_one_sentence, pipeline
from sw2v.definitions.tagger.words import encode

FRAMES, WIKIPEDIA_SENTENCES, UNLABELLED = 50_000, 12_000, 50_000
_MAY_DEFINE = re.compile(
    r"\b(?:called|known as|termed|named|refer\w*|defin\w+|means?|term|(?:is|are) (?:an?|the))\b"
)


def parse(sentences: Sequence[Sentence], saved: Path) -> list[Doc]:
    nlp = pipeline()
    if not saved.exists():
        docs = (as_one_sentence(Doc(nlp.vocab, sentence.tokens)) for sentence in sentences)
        DocBin(docs=nlp.pipe(docs, batch_size=64)).to_disk(saved)
    return list(DocBin().from_disk(saved).get_docs(nlp.vocab))


def narrative(random: Random) -> list[Sentence]:
    """Sentences of Wikipedia that can safely be taken to define nothing."""
    paragraphs = [{"text": text} for text in islice(wikipedia_paragraphs(0), 0, None, 12) if text]
    plain = [
        sentence
        for sentence in sentences_of(paragraphs)
        if not _MAY_DEFINE.search(" ".join(sentence.tokens))
        and not {"is", "are"} & {*sentence.tokens[:5]}
    ]
    return random.sample(plain, WIKIPEDIA_SENTENCES)


def expository(random: Random) -> list[Sentence]:
    """Sentences of Wikipedia for the teacher to label: most explain, and many may define."""
    texts = (text for part in (1, 2, 3) for text in wikipedia_paragraphs(part))
    paragraphs = [
        {"text": text}
        for text in texts
        if text.count(" is ") + text.count(" are ") > 2 * text.count(" was ")
    ]
    kept = []
    for sentence in sentences_of(random.sample(paragraphs, UNLABELLED)):
        names = sum(word[0].isupper() or word[0].isdigit() for word in sentence.tokens[1:])
        is_cued = _MAY_DEFINE.search(" ".join(sentence.tokens))
        if random.random() < (1 if is_cued else 0.4) * (1 if names < 3 else 0.3):
            kept.append(sentence)
    return random.sample(kept, min(len(kept), UNLABELLED))


def main(work: Path) -> None:
    random, nlp = Random(0), pipeline()
    names = {
        part: nlp.get_pipe(pipe).labels for part, pipe in (("tag_", "tagger"), ("dep_", "parser"))
    }
    numbers = {part: {name: at for at, name in enumerate(labels)} for part, labels in names.items()}
    rows, clauses = [], []
    for source in (*FITTED_BOOKS, "wikipedia"):
        sentences = narrative(random) if source == "wikipedia" else book_sentences(source)
        docs = parse(sentences, work / f"{source}.spacy")
        for (tokens, *_), doc, labels in zip(
            sentences, docs, label_book(source, sentences, docs), strict=True
        ):
            grammar = [
                [numbers[part].get(getattr(token, part), -1) for part in numbers] for token in doc
            ]
            rows.append((source, tokens, labels, grammar))
            if not labels and len(tokens) < 14 and tokens[-1] == "." and doc[0].pos_ != "PROPN":
                clauses.append(" ".join([tokens[0].lower(), *tokens[1:-1]]))
    clauses = [clause for clause in clauses if not _MAY_DEFINE.search(clause)]
    for tokens, labels in Frames(clauses, random).sample(FRAMES):
        rows.append(("frames", tokens, labels, [[-1, -1]] * len(tokens)))
    rows += [
        ("unlabelled", one.tokens, [], [[-1, -1]] * len(one.tokens)) for one in expository(random)
    ]
    sources, tokens, labels, grammar = zip(*rows, strict=True)
    np.savez(
        work / "examples.npz",
        sources=sources,
        texts=np.frombuffer("\n".join(map("\t".join, tokens)).encode(), np.uint8),
        starts=starts_from_lengths(list(map(len, tokens))),
        tokens=np.concatenate(list(map(encode, tokens))),
        grammar=np.concatenate(grammar),
        labels=[(at, *label) for at, found in enumerate(labels) for label in found],
        tag_names=names["tag_"],
    )


if __name__ == "__main__":
    main(Path(sys.argv[1]))
