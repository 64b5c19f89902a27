"""Published figures, keyed like `metrics.tsv` by system, task, data set and metric.

Tables 1 and 2 are from Mancini et al. (2017), with 300M words of UMBC and BabelNet. SW2V's WiC
accuracy is from that benchmark's leaderboard.
"""

_COLUMNS = [
    (dataset, metric) for dataset in ("ws-sim", "rg65") for metric in ("pearson", "spearman")
]
_SIMILARITY = {
    "paper-words-words": (0.49, 0.48, 0.65, 0.66),
    "paper-words-senses": (0.56, 0.56, 0.67, 0.67),
    "paper-words-both": (0.54, 0.53, 0.66, 0.65),
    "paper-senses-words": (0.69, 0.69, 0.70, 0.71),
    "paper-senses-senses": (0.69, 0.70, 0.70, 0.74),
    "paper-senses-both": (0.72, 0.71, 0.71, 0.74),
    "paper-both-words": (0.60, 0.65, 0.67, 0.70),
    "paper-both-senses": (0.62, 0.65, 0.66, 0.67),
    "paper-both-both": (0.65, 0.71, 0.68, 0.70),
    # Table 2. PageRank stands in for Babelfy.
    "shallow": (0.72, 0.71, 0.71, 0.74),
    "pagerank-backoff": (0.65, 0.63, 0.69, 0.70),
    "pagerank-confident": (0.63, 0.61, 0.65, 0.64),
}

PUBLISHED: dict[tuple[str, str, str, str], float] = {
    (system, "similarity", dataset, metric): value
    for system, values in _SIMILARITY.items()
    for (dataset, metric), value in zip(_COLUMNS, values, strict=True)
} | {("paper-senses-both", "wic", "wic", "accuracy"): 0.581}
