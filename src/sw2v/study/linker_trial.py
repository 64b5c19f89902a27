"""Table 2: a part of the corpus linked in three ways, and the models that each way trains."""

import json
import time
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from sw2v.complete.build import build_model
from sw2v.complete.completion import Corpus
from sw2v.config.sections.connect import ConnectSettings
from sw2v.config.settings import Settings
from sw2v.config.study_variants import BACKOFF, LINKERS, NO_BACKOFF, SHALLOW
from sw2v.connect.links import Links
from sw2v.connect.shallow import connect
from sw2v.corpus.shard import Shard, shard_folders
from sw2v.evaluate.metrics import Metric
from sw2v.evaluate.suite import evaluate_model
from sw2v.io.atomic import atomic_path
from sw2v.lexicon.lexicon import Lexicon
from sw2v.network.graph import Network
from sw2v.study.graph_linker import GraphLinker
from sw2v.study.pagerank import PageRank
from sw2v.training.trainer import train

_COSTS = "costs.json"


def sample(shards: Sequence[Shard], tokens: int) -> Iterator[Shard]:
    """The corpus's first tokens, to the end of a sentence and without any annotations."""
    for shard in shards:
        if tokens <= 0:
            return
        sentences = np.searchsorted(shard.sentence_starts, min(tokens, len(shard.ids)))
        end = shard.sentence_starts[sentences]
        tokens -= end
        yield replace(
            shard,
            ids=shard.ids[:end],
            joined=shard.joined[:end],
            sentence_starts=shard.sentence_starts[: sentences + 1],
            paragraph_starts=np.append(shard.paragraph_starts[shard.paragraph_starts < end], end),
            annotated_tokens=shard.annotated_tokens[:0],
        )


def link_three_ways(
    shards: Sequence[Shard],
    lexicon: Lexicon,
    network: Network,
    settings: ConnectSettings,
    folder: str | Path,
) -> None:
    """Save each linker's links in a subfolder, and what `read_costs` reads."""
    # Compiling and loading kernels is no part of either algorithm's time.
    first_sentence = next(sample(shards, 1))
    connect(first_sentence, lexicon, network, settings)
    GraphLinker(first_sentence, lexicon, PageRank(network)).link()

    costs = {linker: {"seconds": 0.0, "tokens": 0, "linked_tokens": 0} for linker in LINKERS}
    with atomic_path(folder) as draft:
        for number, shard in enumerate(shards):
            started = time.process_time()
            shallow = connect(shard, lexicon, network, settings)
            between = time.process_time()
            backed_off, confident = GraphLinker(shard, lexicon, PageRank(network)).link()
            walking = time.process_time() - between
            for linker, links, seconds in (
                (SHALLOW, shallow, between - started),
                (BACKOFF, backed_off, walking),
                (NO_BACKOFF, confident, walking),
            ):
                links.save(draft / linker / f"{number:04}")
                spent = links.statistics | {"seconds": seconds}
                costs[linker] = {key: total + spent[key] for key, total in costs[linker].items()}
        (draft / _COSTS).write_text(json.dumps(costs, indent=1), encoding="utf-8")


def read_costs(folder: str | Path) -> dict[str, dict[str, float]]:
    """Each linker's CPU `seconds`, `tokens` and `linked_tokens`."""
    return json.loads(Path(folder, _COSTS).read_text(encoding="utf-8"))


def train_and_score(
    folder: str | Path, lexicon: Lexicon, settings: Settings, system: str, threads: int
) -> list[Metric]:
    """Word similarity after training on one linker's links. The small model is not kept."""
    links = [Links.load(part) for part in shard_folders(folder)]
    trained = train(links, lexicon, settings.training, seed=settings.seed, threads=threads)
    model = build_model(trained, lexicon, Corpus([], links), settings.text, settings.completion)
    metrics = evaluate_model(model, settings.evaluation, system)
    return [metric for metric in metrics if metric.system == system]
