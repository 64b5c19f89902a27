import itertools
import random
import re

from sw2v.config.sections.text import TextSettings
from sw2v.corpus.build import shard_of
from sw2v.corpus.read import Paragraph
from sw2v.glossary.mentions import TermMentions


def shards_of(*texts):
    return [shard_of([Paragraph(text, "a.txt", 1, 0)], TextSettings()) for text in texts]


def test_counts_equal_a_search_of_the_text():
    words, rng = ["red", "fox"], random.Random(0)
    size, gaps = 400, [" ", " ", "-", ", "]
    texts = [
        "".join(rng.choice([*words, "other"]) + rng.choice(gaps) for _ in range(size))
        for _ in range(2)
    ]
    terms = [" ".join(run) for size in (1, 2, 4) for run in itertools.product(words, repeat=size)]
    mentions = TermMentions(shards_of(*texts), [*terms, "absent fox"])
    whole = "\n".join(texts).replace("-", " ")
    assert {term: mentions.count(term) for term in terms} == {
        term: len(re.findall(rf"(?=\b{term}\b)", whole)) for term in terms
    }
    assert mentions.count("absent fox") == 0


def test_spellings_leave_out_the_start_of_a_sentence():
    text = "Red fox cubs play. We saw a red-fox den. The Red Fox is an inn."
    mentions = TermMentions(shards_of(text), ["Red fox"])
    assert mentions.spellings("Red fox") == {"red-fox": 1, "Red Fox": 1}
