"""The study's systems, each a named override of the settings."""

from itertools import chain
from typing import Any, Literal

from sw2v.config.sections.evaluation import EvaluationSettings
from sw2v.config.sections.study import CONFIGURATIONS, StudySettings
from sw2v.errors import ConfigError

Override = dict[str, Any]

BEST = "paper-senses-both"
WITHOUT_GLOSS_EDGES = "paper-wordnet"
SYNSETS = "paper-synsets"
ON_EACH_CORPUS = (BEST, WITHOUT_GLOSS_EDGES, "default")
SCORED_IN_FULL = (BEST, WITHOUT_GLOSS_EDGES, SYNSETS)
RIVALS = ("word2vec", "retrofitted", "sensembed")

SHALLOW, BACKOFF, NO_BACKOFF = LINKERS = ("shallow", "pagerank-backoff", "pagerank-confident")
TOP_RANKED = "pagerank"
EVERY_CANDIDATE = "every-candidate"
NETWORKS = {"gloss-edges": BEST, "relations-only": WITHOUT_GLOSS_EDGES}
"""The networks of the sweep, and a system that has each."""
UNITS: tuple[Literal["sentence", "paragraph"], ...] = ("sentence", "paragraph")

# Every key is spelt out, so that neither the user's settings nor new defaults move these systems.
_PAPER: Override = {
    "background": "none",
    "network": {"gloss_edges": "first", "edges": []},
    "connect": {"delta": 100, "unit": "paragraph"},
    "training": {
        "input": "senses",
        "output": "both",
        "units": "senses",
        "architecture": "cbow",
        "loss": "hierarchical",
        "dimensions": 300,
        "window": 8,
        "epochs": 5,
        "min_count": 5,
        "sample": 1e-3,
        "negative": 5,
        "rate": 0.05,
    },
    "completion": {"enabled": False},
    "new_senses": False,
    "glossary": None,
}


def study_systems(study: StudySettings) -> dict[str, Override]:
    """Every system that the study may build, by name."""
    best = _changed(_PAPER, {"training": study.training})
    systems = {
        f"paper-{configuration}": _changed(best, {"training": _layers(configuration)})
        for configuration in CONFIGURATIONS
    }
    for seed in study.seeds:
        for configuration in study.configurations:
            name = f"paper-{configuration}"
            systems[with_seed(name, seed)] = systems[name] | {"seed": seed}
    systems[WITHOUT_GLOSS_EDGES] = _changed(best, {"network": {"gloss_edges": "none"}})
    systems[SYNSETS] = _changed(best, {"training": {"units": "synsets"}})
    for corpus, files in study.corpora.items():
        for name in ON_EACH_CORPUS:
            changes = {"corpus": files, "new_senses": False}
            systems[on_corpus(name, corpus)] = systems.get(name, {}) | changes
    for name, changes in study.systems.items():
        if name in systems or name in RIVALS:
            raise ConfigError(f"The study already has a system called {name!r}. Rename yours.")
        systems[name] = _changed(best, changes)
    return systems


def first_table(study: StudySettings) -> list[str]:
    """Each configuration with each seed, then the user's systems."""
    names = [f"paper-{configuration}" for configuration in study.configurations]
    seeded = [[name, *(with_seed(name, seed) for seed in study.seeds)] for name in names]
    return [*chain(*seeded), *study.systems]


def third_table(
    evaluation: EvaluationSettings, study: StudySettings, corpus: str | None = None
) -> list[str]:
    """The models and files of vectors that are compared on a corpus."""
    names = [on_corpus(name, corpus) for name in (*RIVALS, *ON_EACH_CORPUS)]
    if corpus is None:
        names += [*evaluation.systems, *study.systems, *evaluation.vectors]
    return list(dict.fromkeys(names))


def study_models(study: StudySettings) -> list[str]:
    """The systems whose models the tables need."""
    repeated = [on_corpus(name, c) for c in (None, *study.corpora) for name in ON_EACH_CORPUS]
    return list(dict.fromkeys([*first_table(study), SYNSETS, *repeated]))


def _layers(configuration: str) -> dict[str, str]:
    """The training settings that `INPUT-OUTPUT` stands for."""
    return dict(zip(("input", "output"), configuration.split("-"), strict=True))


def with_seed(system: str, seed: int) -> str:
    return f"{system}.seed-{seed}"


def on_corpus(system: str, corpus: str | None) -> str:
    """The name of a system when trained on one of `study.corpora`; None is the main corpus."""
    return system if corpus is None else f"{system}.on-{corpus}"


def trial(linker: str, configuration: str) -> str:
    """The name of one of Table 2's small models."""
    return f"{linker}.{configuration}"


def swept(network: str, unit: str, delta: float) -> str:
    return f"{SHALLOW}.{network}.{unit}.delta-{delta:g}"


def _changed(base: Override, changes: Override) -> Override:
    return base | {
        key: base.get(key, {}) | value if isinstance(value, dict) else value
        for key, value in changes.items()
    }
