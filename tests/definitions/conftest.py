"""Made-up seeds and a pool, small enough to fit in a moment."""

from random import Random

import pytest

from sw2v.definitions.labelled import Example
from sw2v.definitions.parser import parse
from sw2v.definitions.seeds import Seeds

TERMS = "parser lemma corpus token grammar lexicon clause morpheme treebank phoneme".split()  # noqa: SIM905
KINDS = "program unit collection method structure list".split()  # noqa: SIM905
TAILS = ("that holds words", "that describes a sentence", "of written texts", "used in analysis")
EVENTS = ("We tested", "They sold", "Mary never saw", "Yesterday he repaired", "You should bring")


def made_up_examples(count, seed):
    random, examples = Random(seed), []
    for number in range(count):
        term, kind, tail = map(random.choice, (TERMS, KINDS, TAILS))
        if number % 2:
            text = f"A {term} is a {kind} {tail}."
            tags = ("term", "term", "", *["definition"] * (len(text.split()) - 3))
        else:
            text = f"{random.choice(EVENTS)} the {term} and {number + 2} {kind}s."
            tags = ("",) * len(text.split())
        examples.append(Example(text, number % 2 == 1, tags))
    return examples


@pytest.fixture(scope="session")
def examples():
    return made_up_examples(120, 1)


@pytest.fixture(scope="session")
def seeds(examples):
    return Seeds.of(examples)


@pytest.fixture(scope="session")
def pool():
    texts = dict.fromkeys(example.text for example in made_up_examples(60, 2))
    return parse([*texts, "Hello", "Zebras graze quietly."])


@pytest.fixture
def labelled_file(tmp_path):
    def write(examples, name="seeds.tsv"):
        rows = "".join(f"{e.text}\t{'def' if e.is_definition else 'nodef'}\n" for e in examples)
        (tmp_path / name).write_text(f"sentence\tlabel\n{rows}")
        return str(tmp_path / name)

    return write
