import json
import random
import shutil
from pathlib import Path

import numpy as np
import pytest

import sw2v
from sw2v.errors import StorageError


@pytest.fixture
def copy(folder, tmp_path):
    return shutil.copytree(folder, tmp_path / "model")


@pytest.fixture
def released(tmp_path):
    shutil.unpack_archive(Path(__file__).with_name("format-1.zip"), tmp_path / "released")
    return tmp_path / "released/model"


def flipped(content, bit):
    changed = bytearray(content)
    changed[bit // 8] ^= 1 << bit % 8
    return changed


def test_a_flipped_bit_in_any_array_is_reported(copy):
    rng = random.Random(0)
    for path in sorted(copy.rglob("*.npy")):
        whole, size = path.read_bytes(), np.load(path).nbytes
        if size:
            path.write_bytes(flipped(whole, 8 * len(whole) - 1 - rng.randrange(8 * size)))
            with pytest.raises(StorageError, match=f"damaged.*{path.name}"):
                sw2v.load(copy)
            path.write_bytes(whole)


@pytest.mark.parametrize("name", ["vectors.npy", "lexicon", "tagger"])
def test_a_part_of_the_same_size_from_another_run_is_refused(copy, released, name):
    if name == "vectors.npy":
        np.save(copy / name, np.load(copy / name)[::-1])
    else:
        shutil.rmtree(copy / name)
        shutil.copytree(released / name, copy / name)
    with pytest.raises(StorageError, match=f"{name}: changed, or from another run"):
        sw2v.load(copy)


def test_a_changed_weight_is_reported(copy):
    manifest = json.loads((copy / "manifest.json").read_bytes())
    manifest["values"]["word_share"] += 0.1
    (copy / "manifest.json").write_text(json.dumps(manifest))
    with pytest.raises(StorageError, match=r"manifest\.json was changed"):
        sw2v.load(copy)


@pytest.mark.parametrize("bit", [30, 31])
@pytest.mark.parametrize(
    "name",
    [
        *("lexicon/words.starts", "lexicon/word_starts", "lexicon/form_senses"),
        *("tagger/index/words.starts", "tagger/index/order", "tagger/sense_signatures"),
        *("tagger/stems", "tagger/gloss_starts", "tagger/gloss_stems"),
    ],
)
def test_without_checksums_no_kernel_gets_a_wild_index(released, name, bit):
    array = np.load(released / f"{name}.npy")
    array.view(f"u{array.itemsize}")[len(array) // 2] ^= 1 << bit
    np.save(released / f"{name}.npy", array)
    with pytest.raises(StorageError, match="damaged"):
        sw2v.load(released)


def test_saving_over_a_released_model_leaves_one_card_and_adds_checksums(released):
    sw2v.load(released).save(released)
    assert [path.name for path in released.glob("*.md")] == ["README.md"]
    np.save(released / "vectors.npy", -np.load(released / "vectors.npy"))
    with pytest.raises(StorageError, match="checksums disagree"):
        sw2v.load(released)


def test_an_edited_card_is_kept(model, copy):
    (copy / "README.md").write_text("mine")
    model.save(copy)
    model.save(copy)
    assert sorted(path.name for path in copy.glob("*.md")) == ["README.kept-1.md", "README.md"]
    assert (copy / "README.kept-1.md").read_text() == "mine"
