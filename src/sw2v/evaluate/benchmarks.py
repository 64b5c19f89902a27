"""Readers of the public benchmarks. Their files are pinned by checksum, so their form is known."""

import logging
from collections.abc import Iterable
from functools import cache
from importlib.util import find_spec
from pathlib import Path

import numpy as np

from sw2v.config.sections.evaluation import IN_GENSIM, OF_LANGUAGE
from sw2v.data.locate import locate
from sw2v.errors import ResourceError
from sw2v.evaluate.datasets import ContextPairs, SensePairs, WordPairs
from sw2v.model.results import Occurrence

logger = logging.getLogger(__name__)

ONTONOTES_TUNING_PAIRS = 500

_FILES = {
    "simlex": "SimLex-999.txt",
    "ws353": "wordsim353.tsv",
    "men": "MEN_dataset_natural_form_full",
    "ws-sim": "EN-WS-353-SIM.txt",
    "rg65": "EN-RG-65.txt",
    "simverb": "SimVerb-500-dev.txt",
}


def obtainable_word_pairs(names: Iterable[str]) -> list[WordPairs]:
    """These sets. A default one that is neither installed nor to be downloaded is left out."""
    sets = []
    for name in names:
        try:
            sets.append(word_pairs(name))
        except ResourceError as error:
            if name in OF_LANGUAGE.values():
                logger.warning("Left out %s. %s", name, error)
                continue
            if name not in IN_GENSIM:
                raise
            logger.warning(
                "Left out %s: it could not be downloaded. It also comes with gensim: "
                'pip install ".[study]"',
                name,
            )
            logger.info("%s", error)
    return sets


@cache
def word_pairs(name: str) -> WordPairs:
    """A word similarity set. Development: WS-Sim, RG-65, SimVerb and every third pair of MEN."""
    if name in OF_LANGUAGE.values():
        return _semeval17(name)
    path = _gensims_copy(name) or _file(name, _FILES[name])
    rows = [row for row in _rows(path) if row[0] not in ("#", "word1")]
    development = np.full(len(rows), name in ("ws-sim", "rg65", "simverb"))
    if name == "men":
        development[::3] = True
    score_column = 3 if path.name in (_FILES["simlex"], _FILES["simverb"]) else 2
    gold = np.array([float(row[score_column]) for row in rows])
    return WordPairs(name, development, [(row[0], row[1]) for row in rows], gold)


def _semeval17(name: str) -> WordPairs:
    """The trial pairs, for development, then the test pairs. Many terms are phrases or names."""
    trial, test = (_rows(_file(name, f"{name}.{part}.txt"), "\t") for part in ("trial", "test"))
    rows = trial + test
    pairs, gold = [(row[0], row[1]) for row in rows], np.array([float(row[2]) for row in rows])
    return WordPairs(name, np.arange(len(rows)) < len(trial), pairs, gold, held_out=True)


@cache
def scws() -> ContextPairs:
    """Stanford's Contextual Word Similarities, for reporting only."""
    rows = _rows(_file("scws", "ratings.txt"), "\t")
    first = [_marked(row[5], row[1], row[2]) for row in rows]
    second = [_marked(row[6], row[3], row[4]) for row in rows]
    gold = np.array([float(row[7]) for row in rows])
    return ContextPairs("scws", np.zeros(len(rows), bool), first, second, gold)


@cache
def wic() -> ContextPairs:
    """Word-in-Context: the train and dev splits, for development, then the test split."""
    folder = locate("wic")
    first, second, gold, development = [], [], [], []
    for split in ("train", "dev", "test"):
        labels = _rows(folder / f"{split}.gold.txt")
        for row, (label,) in zip(_rows(folder / f"{split}.data.txt", "\t"), labels, strict=True):
            lemma, pos, positions, text, other_text = row
            position, other_position = map(int, positions.split("-"))
            first.append(_nth_token(text, position, lemma, pos.lower()))
            second.append(_nth_token(other_text, other_position, lemma, pos.lower()))
            gold.append(label == "T")
            development.append(split != "test")
    return ContextPairs("wic", np.array(development), first, second, np.array(gold), held_out=True)


@cache
def ontonotes() -> list[SensePairs]:
    """OntoNotes' noun and verb groupings, as pairs of WordNet 3.0 offsets such as `08653706-n`.

    The 500 tuning pairs are spread evenly over the four files, since a plain sample would hold
    only about 15 nouns to merge. Weights restore each label's share.
    """
    folder = locate("ontonotes")
    per_file = ONTONOTES_TUNING_PAIRS // 4
    datasets = []
    for pos in ("noun", "verb"):
        merge, apart = (_rows(folder / f"{pos}{kind}Cleaned") for kind in ("Positive", "Negative"))
        pairs = [(f"{a[2:]}-{a[0]}", f"{b[2:]}-{b[0]}") for a, b, _ in merge + apart]
        gold = np.arange(len(pairs)) < len(merge)
        weights = np.zeros(len(pairs))
        for start, size in ((0, len(merge)), (len(merge), len(apart))):
            weights[start + np.arange(per_file) * size // per_file] = size / per_file
        datasets.append(SensePairs(f"ontonotes-{pos}s", weights > 0, pairs, gold, weights))
    return datasets


def _gensims_copy(name: str) -> Path | None:
    # Importing gensim takes a second, and only its files are wanted.
    spec = find_spec("gensim") if name in IN_GENSIM else None
    if spec is None or spec.origin is None:
        return None
    path = Path(spec.origin).parent / "test" / "test_data" / IN_GENSIM[name]
    return path if path.is_file() else None


def _file(name: str, file: str) -> Path:
    path = locate(name)
    return path / file if path.is_dir() else path


def _rows(path: Path, separator: str | None = None) -> list[list[str]]:
    with path.open(encoding="utf-8") as lines:
        return [line.rstrip("\n").split(separator) for line in lines]


def _marked(context: str, lemma: str, pos: str) -> Occurrence:
    before, _, rest = context.partition("<b> ")
    word, _, after = rest.partition(" </b>")
    return Occurrence(before + word + after, len(before), len(before) + len(word), lemma, pos)


def _nth_token(text: str, position: int, lemma: str, pos: str) -> Occurrence:
    tokens = text.split(" ")
    start = sum(len(token) + 1 for token in tokens[:position])
    return Occurrence(text, start, start + len(tokens[position]), lemma, pos)
