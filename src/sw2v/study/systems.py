"""The study's systems, each a named override of the settings."""

from typing import Any

from sw2v.study.settings import CONFIGURATIONS, StudySettings

Override = dict[str, Any]

BEST = "paper-senses-both"
WITHOUT_GLOSS_EDGES = "paper-wordnet"
SYNSETS = "paper-synsets"
ON_EACH_CORPUS = (BEST, WITHOUT_GLOSS_EDGES, "default")

# Every key is spelt out, so that neither the user's settings nor new defaults move these systems.
_PAPER: Override = {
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
        f"paper-{configuration}": _changed(best, {"training": layers(configuration)})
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
            # The glossary belongs to the main corpus.
            changes = {"corpus": files, "new_senses": False}
            systems[on_corpus(name, corpus)] = systems.get(name, {}) | changes
    return systems | {
        f"paper-{name}": _changed(best, extra) for name, extra in study.systems.items()
    }


def layers(configuration: str) -> dict[str, str]:
    """The training settings that `INPUT-OUTPUT` stands for."""
    return dict(zip(("input", "output"), configuration.split("-"), strict=True))


def with_seed(system: str, seed: int) -> str:
    return f"{system}.seed-{seed}"


def on_corpus(system: str, corpus: str | None) -> str:
    """The name of a system when trained on one of `study.corpora`; None is the main corpus."""
    return system if corpus is None else f"{system}.on-{corpus}"


def _changed(base: Override, changes: Override) -> Override:
    return base | {
        key: base.get(key, {}) | value if isinstance(value, dict) else value
        for key, value in changes.items()
    }
