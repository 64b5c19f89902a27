"""Every benchmark that applies to a model, with the baselines beside it."""

import logging
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from os import PathLike
from pathlib import Path

import numpy as np

from sw2v.config.languages import is_english
from sw2v.config.sections.evaluation import BENCHMARKS, WORD_BENCHMARKS, EvaluationSettings
from sw2v.evaluate import benchmarks, tagged
from sw2v.evaluate.answer_key import AnswerKey
from sw2v.evaluate.datasets import SensePairs, WordPairs
from sw2v.evaluate.field import score_chapters, score_field_senses, score_rare_senses
from sw2v.evaluate.metrics import Metric
from sw2v.evaluate.raw_text import score_raw_text
from sw2v.evaluate.scoring import Scorer
from sw2v.evaluate.user_files import read_sense_pairs, read_word_pairs
from sw2v.evaluate.vectors import file_similarities
from sw2v.lexicon.lexicon import Lexicon
from sw2v.model.model import Model

logger = logging.getLogger(__name__)


def evaluate_model(
    model: Model, settings: EvaluationSettings, system: str = "default"
) -> list[Metric]:
    """The scores of `system`, of its word vectors alone (`SYSTEM.words`) and of the baselines."""
    settings = _applicable(settings, model.lexicon)
    scorer, chosen = Scorer(system, settings), settings.benchmarks
    words = replace(scorer, system=f"{system}.words")
    metrics: list[Metric] = []
    for pairs in word_pair_sets(settings):
        metrics += scorer.similarity(pairs, model.pair_similarities(pairs.pairs))
        metrics += words.similarity(pairs, model.pair_similarities(pairs.pairs, by="words"))
    if "scws" in chosen and not settings.development_only:
        metrics += _scws(model, scorer, words)
    if "wic" in chosen:
        metrics += _wic(model, scorer)
    for key in answer_keys(settings, model.lexicon):
        metrics += _senses(model, scorer, key)
        if key.data.name == "semcor":
            metrics += score_raw_text(
                model, scorer, tagged.semcor_sample(settings.semcor_documents)
            )
    for score, paths in (
        (score_field_senses, settings.field_senses),
        (score_chapters, settings.chapters),
        (score_rare_senses, settings.rare_senses),
    ):
        metrics += [metric for path in paths for metric in score(model, scorer, path)]
    for senses in benchmarks.ontonotes() if "ontonotes" in chosen else []:
        metrics += _clustering(model, scorer, senses)
    for name, files in settings.sense_pairs.items():
        metrics += _clustering(model, scorer, read_sense_pairs(name, files))
    return metrics


def evaluate_vectors(
    path: str | PathLike[str],
    settings: EvaluationSettings,
    system: str,
    lexicon: Lexicon | None = None,
) -> list[Metric]:
    """Word similarity by a file of vectors. `lexicon` names the senses among its keys."""
    sets = word_pair_sets(settings if lexicon is None else _applicable(settings, lexicon))
    answers = file_similarities(path, [pair for data in sets for pair in data.pairs], lexicon)
    scorer, metrics = Scorer(system, settings), []
    for data in sets:
        metrics += scorer.similarity(data, answers[: len(data.pairs)])
        answers = answers[len(data.pairs) :]
    return metrics


def word_pair_sets(settings: EvaluationSettings) -> list[WordPairs]:
    """The chosen public sets, then the user's. A file's stem names it, unless that is taken."""
    sets = benchmarks.obtainable_word_pairs(settings.for_words().benchmarks)
    stems = [Path(path).stem for path in settings.pairs]
    for path, stem in zip(settings.pairs, stems, strict=True):
        taken = stems.count(stem) > 1 or stem.removesuffix("-dev").removesuffix("-test") in (
            *BENCHMARKS,
            *WORD_BENCHMARKS,
        )
        sets.append(read_word_pairs(path, path if taken else stem))
    return [pairs for pairs in sets if pairs.parts(settings.development_only)]


def answer_keys(settings: EvaluationSettings, lexicon: Lexicon) -> list[AnswerKey]:
    """The chosen sense-tagged sets that apply to a lexicon."""
    settings = _applicable(settings, lexicon)
    sets = [tagged.unified()] if "wsd" in settings.benchmarks else []
    if "semcor" in settings.benchmarks:
        sets.append(tagged.semcor(settings.semcor_documents))
    keys = (AnswerKey(data, lexicon) for data in sets)
    return [key for key in keys if _fits_lexicon(key.data.name, key.known)]


def _fits_lexicon(name: str, known: np.ndarray) -> bool:
    """Whether a data set names senses as the lexicon does. If not, the log says so."""
    if known.mean() < 0.5:
        logger.warning(
            "Left out %s: the lexicon has the senses of only %.0f%% of its items.",
            name,
            100 * known.mean(),
        )
    return bool(known.mean() >= 0.5)


def _applicable(settings: EvaluationSettings, lexicon: Lexicon) -> EvaluationSettings:
    applicable = settings.for_language(lexicon.language)
    if set(settings.benchmarks) - set(applicable.benchmarks):
        others = "other languages'" if is_english(lexicon.language) else "the English"
        logger.warning("Left out %s benchmarks: the language is %r.", others, lexicon.language)
    return applicable


def _scws(model: Model, scorer: Scorer, words: Scorer) -> Iterator[Metric]:
    data = benchmarks.scws()
    yield from scorer.similarity(data, model.context_similarities(data.first, data.second))
    pairs = [(a.lemma or "", b.lemma or "") for a, b in zip(data.first, data.second, strict=True)]
    yield from words.similarity(data, model.pair_similarities(pairs, by="words"))


def _wic(model: Model, scorer: Scorer) -> Iterator[Metric]:
    if model.info["completed"] and model.info["completion"]["examples"]:
        logger.warning(
            "Left out wic for %s: many of its sentences are WordNet's examples, which this model "
            "has read. The system `strict` has not.",
            scorer.system,
        )
        return
    data = benchmarks.wic()
    yield from scorer.same_meaning(data, model.context_similarities(data.first, data.second))
    yield from replace(scorer, system="always-same").same_meaning(data, np.ones(len(data.gold)))


def _senses(model: Model, scorer: Scorer, key: AnswerKey) -> Iterator[Metric]:
    data = key.data
    lemmas = [(word.lemma or "", word.pos) for word in data.occurrences]
    first, chances = key.first_senses(), key.chances()
    for task, chosen in (
        ("wsd", model.choose_senses(data.occurrences)),
        ("mcs", model.most_common_senses(lemmas)),
    ):
        # Where no sense of a word has a vector, the choice is a guess: scored, but not covered.
        senses, places = np.unique(chosen.clip(0), return_inverse=True)
        covered = (chosen >= 0) & model.sense_vectors(senses).any(axis=1)[places]
        yield from scorer.senses(task, data, key.right(chosen), chosen >= 0, covered)
        for baseline, right in (("first-sense", key.right(first)), ("random", chances)):
            yield from replace(scorer, system=baseline).senses(task, data, right, first >= 0)


def _clustering(model: Model, scorer: Scorer, data: SensePairs) -> Iterator[Metric]:
    find = cache(model.lexicon.find_synset)
    synsets = np.array([(find(first), find(second)) for first, second in data.pairs])
    known = (synsets >= 0).all(axis=1)
    if not _fits_lexicon(data.name, known):
        return
    first, second = (model.synset_vectors(side) for side in synsets.clip(0).T)
    known &= first.any(axis=1) & second.any(axis=1)
    yield from scorer.clustering(data, np.where(known, np.vecdot(first, second), np.nan))
    everything = np.ones_like(known)
    yield from replace(scorer, system="merge-all").merges(data, everything, everything)
