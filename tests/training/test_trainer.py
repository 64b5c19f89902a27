import itertools
import logging
import signal
import threading
from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import pytest

from sw2v.config.sections.training import TrainingSettings
from sw2v.errors import ConfigError, TrainingError
from sw2v.training import checkpoint, copies, guards, trainer
from sw2v.training.learner import Learner

LAYERS = ("words", "senses", "both")
LOSSES = ("hierarchical", "negative")


def train(text, seed=1, threads=1, folder=None, **changes):
    settings = TrainingSettings(**{"dimensions": 12, "epochs": 3, "sample": 0} | changes)
    return trainer.train(*text, settings, seed=seed, threads=threads, checkpoint=folder)


def nearest_is_on_topic(vectors, ids):
    unit = vectors / np.linalg.norm(vectors, axis=1, keepdims=True)
    nearest = (unit @ unit.T - 2 * np.eye(len(unit))).argmax(axis=1)
    return np.mean(ids[nearest] % 4 == ids % 4)


def assert_learned(trained):
    """Chance is a quarter. Words and units are ranked together, as they share one space."""
    ids = np.array([*(int(word[1:]) for word in trained.words), *trained.unit_ids])
    assert nearest_is_on_topic(np.vstack([trained.word_vectors, trained.unit_vectors]), ids) > 0.95
    assert trained.losses[-1] < trained.losses[0]


@pytest.mark.parametrize(
    ("layer_in", "layer_out", "architecture", "loss"),
    list(itertools.product(LAYERS, LAYERS, ("cbow", "skipgram"), LOSSES)),
)
def test_every_configuration_learns(topics, layer_in, layer_out, architecture, loss):
    # Rows that feed no hidden state are never corrected, so they drift once the rest has settled.
    brief = {"epochs": 2, "rate": 0.01 if architecture == "cbow" else 0.005}
    layers = {"input": layer_in, "output": layer_out}
    assert_learned(train(topics, architecture=architecture, loss=loss, **layers, **brief))


@pytest.mark.parametrize("threads", [2, 32])
@pytest.mark.parametrize("loss", LOSSES)
def test_many_threads_learn_too(topics, threads, loss):
    assert_learned(train(topics, threads=threads, loss=loss, units="senses"))


@pytest.mark.parametrize("loss", LOSSES)
def test_a_threads_copies_pass_on_all_that_it_learned(topics, loss, monkeypatch):
    monkeypatch.setattr(copies, "SAFE_VISITS", 10**9)
    monkeypatch.setattr(copies, "LEAST_VISITS", 7)
    settings = TrainingSettings(dimensions=12, sample=0, loss=loss)
    vocabulary = trainer.build_vocabulary(topics[0], topics[1].sense_synsets, settings)
    alone, copying = (Learner(vocabulary, settings, 1, threads) for threads in (1, 2))
    for start in range(0, 1000, 250):
        chunk = vocabulary.texts[0], start, start + 250, np.array([start, 1], np.uint64), 0.05
        assert copying.learn(1, *chunk) == pytest.approx(alone.learn(0, *chunk), rel=1e-4)
    assert len(copying._copied.rows)
    np.testing.assert_allclose(copying.inputs, alone.inputs, atol=1e-4)
    np.testing.assert_allclose(copying.outputs, alone.outputs, atol=1e-4)


def test_the_seed_alone_decides_the_vectors_of_one_thread(topics):
    first, again, other = (train(topics, seed).word_vectors for seed in (1, 1, 2))
    assert np.array_equal(first, again) and not np.array_equal(first, other)


@pytest.fixture
def broken_run(topics, tmp_path, monkeypatch):
    """The checkpoint of a run that died in its second epoch."""
    save, folder = checkpoint.save, tmp_path / "checkpoint"

    def die(folder, run, progress, learner):
        if progress.epoch == 1 and progress.chunk == 20:
            save(folder, run, progress, learner)
            raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(trainer, "ROUND_SECONDS", 0)
        patch.setattr(trainer, "CHECKPOINT_SECONDS", 0)
        patch.setattr(trainer, "CHECKPOINT_SHARE", np.inf)
        patch.setattr(checkpoint, "save", die)
        with pytest.raises(KeyboardInterrupt):
            train(topics, folder=folder)
    return folder


def test_a_resumed_run_equals_an_unbroken_one(topics, broken_run, caplog):
    with caplog.at_level(logging.INFO):
        resumed = train(topics, folder=broken_run)
    unbroken = train(topics)
    assert "Resuming from the checkpoint in epoch 2" in caplog.text
    assert np.array_equal(resumed.word_vectors, unbroken.word_vectors)
    assert np.array_equal(resumed.unit_vectors, unbroken.unit_vectors)
    assert resumed.losses == pytest.approx(unbroken.losses, rel=1e-12)
    assert not broken_run.exists()


@pytest.mark.parametrize("change", ["seed", "setting", "text", "links", "damage", "no manifest"])
def test_a_checkpoint_of_anything_else_is_not_used(topics, broken_run, change):
    (links,), lexicon = topics
    if change == "text":
        links = replace(links, tokens=links.tokens[::-1].copy())
    elif change == "links":
        links = replace(links, link_senses=links.link_senses[::-1].copy())
    elif change == "damage":
        (broken_run / "inputs.npy").write_bytes((broken_run / "inputs.npy").read_bytes()[:200])
    elif change == "no manifest":
        (broken_run / "manifest.json").unlink()
    changes = {"seed": {"seed": 2}, "setting": {"window": 7}}.get(change, {})
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(trainer, "CHECKPOINT_SECONDS", 0)
        again = train(([links], lexicon), folder=broken_run, **changes)
    assert np.array_equal(again.word_vectors, train(([links], lexicon), **changes).word_vectors)


def test_ctrl_c_stops_a_run_that_would_take_days(topics):
    train(topics, threads=2, epochs=1)  # Compiles the kernels.
    handler = signal.signal(signal.SIGINT, signal.default_int_handler)
    timer = threading.Timer(0.2, signal.raise_signal, [signal.SIGINT])
    try:
        with pytest.raises(KeyboardInterrupt):
            timer.start()
            train(topics, threads=2, epochs=10**8)
    finally:
        timer.cancel()
        signal.signal(signal.SIGINT, handler)


@pytest.mark.parametrize("rate", [5, 1e30])
@pytest.mark.parametrize("loss", LOSSES)
def test_a_diverging_run_gives_no_vectors(topics, loss, rate):
    with pytest.raises(TrainingError, match=r"diverged.*Lower training\.rate"):
        train(topics, loss=loss, rate=rate)


@pytest.mark.parametrize(
    ("tokens", "starts", "changes", "message"),
    [
        ([0, 1, 2], [0, 3], {}, "0 word.* lower training.min_count"),
        ([0, 1] * 5, [0, 10], {"input": "senses"}, "senses alone"),
        ([0, 1] * 5, range(11), {}, "not a list of words"),
    ],
)
def test_text_that_cannot_teach_anything_is_refused(links_of, tokens, starts, changes, message):
    lexicon = SimpleNamespace(sense_synsets=np.arange(3))
    with pytest.raises(TrainingError, match=message):
        train(([links_of(tokens, starts)], lexicon), **changes)


def test_weights_too_large_for_the_machine_are_refused():
    with pytest.raises(ConfigError, match=r"Lower training\.dimensions"):
        guards.check_memory(10**10, 4096)
