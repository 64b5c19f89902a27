import json
from dataclasses import dataclass

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sw2v.errors import StorageError
from sw2v.io.atomic import atomic_path, write_text
from sw2v.io.storage import Stored
from sw2v.io.strings import Strings


@dataclass(frozen=True)
class Part(Stored):
    KIND = "part"

    numbers: np.ndarray


@dataclass(frozen=True)
class Whole(Stored):
    KIND = "whole"

    names: Strings
    part: Part
    notes: dict


@pytest.fixture
def saved(tmp_path):
    names = Strings.of(["ice cream", "", "naïve\xa0\n"], searchable=True)
    Whole(names, Part(np.arange(1000)), {"a": [1]}).save(tmp_path / "saved")
    return tmp_path / "saved"


@settings(derandomize=True)
@given(st.lists(st.text(max_size=3)), st.text(max_size=2))
def test_strings_behave_as_a_list(values, wanted):
    strings = Strings.of(values, searchable=True)
    assert list(strings) == [strings[at] for at in range(len(strings))] == values
    for value in [*values, wanted]:
        assert strings.find(value) == (values.index(value) if value in values else -1)


def test_what_is_saved_loads_whole_and_can_be_saved_over_itself(saved):
    Whole.load(saved).save(saved)
    whole = Whole.load(saved)
    assert list(whole.names) == ["ice cream", "", "naïve\xa0\n"] and whole.names.find("") == 1
    assert whole.part.numbers.tolist() == list(range(1000)) and whole.notes == {"a": [1]}
    assert [path.name for path in saved.parent.iterdir()] == ["saved"]


@pytest.mark.parametrize("file", ["manifest.json", "names.data.npy", "part/numbers.npy"])
@pytest.mark.parametrize("kept", [0, 0.5, 0.99, None])
def test_a_cut_or_missing_file_is_reported(saved, file, kept):
    content = (saved / file).read_bytes()
    (saved / file).unlink()
    if kept is not None:
        (saved / file).write_bytes(content[: int(kept * len(content))])
    with pytest.raises(StorageError, match=r"damaged|has no manifest"):
        Whole.load(saved)


def test_another_kind_or_a_newer_format_is_reported(saved):
    with pytest.raises(StorageError, match="holds a whole, not a part"):
        Part.load(saved)
    manifest = json.loads((saved / "manifest.json").read_text())
    (saved / "manifest.json").write_text(json.dumps(manifest | {"version": 2}))
    with pytest.raises(StorageError, match="Upgrade sw2v"):
        Whole.load(saved)


def test_saving_never_replaces_a_folder_of_other_files(tmp_path):
    (tmp_path / "thesis.txt").write_text("mine")
    with pytest.raises(StorageError, match="Choose another folder"):
        Part(np.arange(3)).save(tmp_path)
    assert (tmp_path / "thesis.txt").read_text() == "mine"


def test_saving_again_keeps_what_the_user_put_in_the_folder(saved):
    (saved / "notes.txt").write_text("mine")
    Whole.load(saved).save(saved)
    assert (saved / "notes.txt").read_text() == "mine"


def test_a_failed_write_leaves_the_old_file_and_nothing_else(tmp_path):
    target = tmp_path / "table.tsv"
    write_text(target, "old")
    with pytest.raises(StorageError, match="No space left"), atomic_path(target) as draft:
        draft.write_text("half")
        raise OSError(28, "No space left on device")
    assert target.read_text() == "old" and list(tmp_path.iterdir()) == [target]
