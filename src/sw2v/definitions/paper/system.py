"""The system of Espinosa-Anke, Ronzano and Saggion (2015), as they describe it."""

from collections.abc import Collection, Mapping, Sequence

import numpy as np

from sw2v.definitions.bootstrap import Pick
from sw2v.definitions.crf import FitOptions, GrowingCrf
from sw2v.definitions.paper.crf_kernels import marginals, path_probabilities, viterbi
from sw2v.definitions.paper.features import FEATURES, PaperFeatures
from sw2v.definitions.paper.information import information_gains
from sw2v.definitions.parsed import Parsed

FIT = FitOptions(penalty=1000.0, max_iterations=16, min_count=5)
"""A weaker penalty scores no better on W00's development fifth, and needs six times the steps."""
THETA, LAMBDA = 0.35, 0.8
PREDICATES = ("ROOT", "attr", "acomp", "oprd")


def switch_labels(labels: np.ndarray, p_def: np.ndarray, is_predicate: np.ndarray) -> np.ndarray:
    """The paper's two rules that turn a doubtful `nodef` word into `def`."""
    return labels.astype(bool) | (p_def > THETA) | ((1 - p_def < LAMBDA) & is_predicate)


class PaperLearner:
    """A CRF over words. Its text is the pool, then the seeds, then the test sets."""

    def __init__(
        self,
        pool: Sequence[Parsed],
        seeds: Parsed,
        seed_labels: np.ndarray,
        tests: Sequence[Parsed],
        general_counts: Mapping[str, int],
        batch: int,
        updates: Collection[int],
        options: FitOptions = FIT,
    ) -> None:
        self.text = Parsed.join([*pool, seeds, *tests])
        self.features = PaperFeatures(self.text, general_counts)
        self._pool_size = sum(map(len, pool))
        self._test_starts = np.cumsum([self._pool_size + len(seeds), *map(len, tests)])
        self._batch, self._updates, self._options = batch, updates, options
        self.sentences = self._pool_size + np.arange(len(seeds))
        self.labels = seed_labels.astype(np.int64)
        self.features.learn(self.sentences, self.labels, reset=True)
        self.crf = GrowingCrf(options)
        self._iteration = self._handed_over = 0

    def fit(self, history: Sequence[Sequence[Pick]]) -> None:
        # After a restart this replays earlier iterations, whose statistics need no fit.
        for picks in history[self._iteration :]:
            self._iteration += 1
            self.sentences = np.append(self.sentences, [pick.sentence for pick in picks])
            self.labels = np.append(self.labels, [pick.label for pick in picks])
            reset = self._iteration in self._updates
            self.features.learn(self.sentences, self.labels, reset)
            if reset:
                self.crf, self._handed_over = GrowingCrf(self._options), 0
        # Known words are frozen, so what CRFsuite already holds is still right.
        new = slice(self._handed_over, None)
        self.weights = self.crf.fit_more(self.features.items(self.sentences[new]), self.labels[new])
        self._handed_over = len(self.sentences)
        self.tag()

    def information_gains(self) -> dict[str, float]:
        """On the training set as it stands, by `feature=value`."""
        labels = np.repeat(self.labels, self.text.lengths[self.sentences])
        windows = self.features.windows(self.sentences)
        return {
            self.features.describe(feature, value): gain
            for number, feature in enumerate(FEATURES)
            for value, gain in information_gains(windows[:, number], labels).items()
        }

    def tag(self) -> None:
        """Score and label every word with the current weights."""
        self._scores = self.features.scores(self.weights)
        self._word_labels = viterbi(self._scores, self.text.starts, self.weights.transitions)

    def judge_pool(self) -> tuple[np.ndarray, np.ndarray]:
        starts = self.text.starts[: self._pool_size + 1]
        def_words = np.add.reduceat(self._word_labels, starts, dtype=np.int32)[:-1]
        labels = np.select([def_words == np.diff(starts), def_words == 0], [1, 0], -1)
        paths = path_probabilities(
            self._scores, starts, self.weights.transitions, self._word_labels
        )
        # By the word, or the shortest sentences would always seem the surest.
        return labels, paths ** (1 / np.diff(starts))

    def choose(self, ranked: np.ndarray, label: int) -> np.ndarray:
        return ranked[: self._batch]

    def test_labels(self, test: int) -> tuple[np.ndarray, np.ndarray]:
        """The label of each token of a test set, without and with the switch."""
        starts = self.text.starts[self._test_starts[test] : self._test_starts[test + 1] + 1]
        tokens = slice(starts[0], starts[-1])
        p_def = marginals(self._scores[tokens], starts - starts[0], self.weights.transitions)
        deps = self.text.deps[tokens]
        predicates = [dep for dep in np.unique(deps) if self.text.names[dep] in PREDICATES]
        labels = self._word_labels[tokens]
        return labels, switch_labels(labels, p_def, np.isin(deps, predicates))
