"""The paper's system on one core: a pass over the pool, and what a capped fit loses.

    python benchmarks/definitions.py --pool results/paper/work/parsed_pool
    python benchmarks/definitions.py --penalties 1 1000

Both fit on WCL. The fits are scored on W00's development fifth.
"""

import argparse
import time
from pathlib import Path

import numpy as np

from sw2v.corpus.shard import shard_folders
from sw2v.definitions.crf import FitOptions, sequences
from sw2v.definitions.paper.experiment import Tests, brown_counts, load_seeds
from sw2v.definitions.paper.system import FIT, PaperLearner
from sw2v.definitions.parsed import Parsed
from sw2v.evaluate.definitions import evaluate_bootstrap


def compare_passes(learner, sample):
    """CRFsuite gets its attributes from arrays too, which is quicker than the usual dicts."""
    began = time.process_time()
    learner.tag()
    _, ours = learner.judge_pool()
    seconds = time.process_time() - began
    tokens = learner.text.starts[len(ours)]
    print(f"arrays: {len(ours):,} sentences, {tokens:,} tokens in {seconds:.2f} s")

    tagger, theirs = learner.crf.estimator.tagger_, []
    sentences = np.arange(min(sample, len(ours)))
    began = time.process_time()
    for batch in np.array_split(sentences, len(sentences) // 1000 + 1):
        for sequence in sequences(learner.features.items(batch)):
            theirs.append(tagger.probability(tagger.tag(sequence)) ** (1 / len(sequence)))
    rate = learner.text.starts[len(sentences)] / (time.process_time() - began)
    print(f"CRFsuite: {len(sentences):,} sentences at {rate:,.0f} tokens/s")
    print(f"{tokens / seconds / rate:.0f} times as fast")
    print(f"largest difference in confidence: {np.abs(ours[sentences] - theirs).max():.1e}")


def compare_fits(seeds, counts, penalty):
    tests = Tests(["w00"])
    for options in (FIT._replace(penalty=penalty), FitOptions(penalty, 1000)):
        learner = PaperLearner([], seeds.parsed, seeds.labels, tests.parsed, counts, 1, [], options)
        learner.fit([])
        steps = learner.crf.estimator.training_log_.last_iteration["num"]
        rows = evaluate_bootstrap(tests.labellings(learner))
        scores = {
            row.system: round(row.value, 3) for row in rows if row.key[2:] == ("w00-dev", "f1")
        }
        print(options, f"{steps} steps", scores)


parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
parser.add_argument("--pool", type=Path, help="a folder of numbered parts of parsed text")
parser.add_argument("--sample", type=int, default=10_000, help="sentences that CRFsuite tags")
parser.add_argument("--penalties", type=float, nargs="*", default=[], help="L2 penalties to fit")
arguments = parser.parse_args()

seeds, counts = load_seeds(["wcl"], seed=1), brown_counts()
if arguments.pool:
    pool = [Parsed.load(part) for part in shard_folders(arguments.pool)]
    learner = PaperLearner(pool, seeds.parsed, seeds.labels, [], counts, 1, [])
    learner.fit([])
    learner.judge_pool()  # Compiles its kernel.
    compare_passes(learner, arguments.sample)
for penalty in arguments.penalties:
    compare_fits(seeds, counts, penalty)
