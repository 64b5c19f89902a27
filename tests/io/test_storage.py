import json
import os
import resource
import sys
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from itertools import count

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


def whole_of(number):
    return Whole(Strings.of(["new"]), Part(np.array([number])), {"a": 0.25})


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("file", ["manifest.json", "numbers.npy"])
def test_no_flipped_bit_changes_what_is_loaded(tmp_path, file):
    numbers = np.arange(4, dtype=np.int32).reshape(2, 2)
    Part(numbers).save(tmp_path)
    content = (tmp_path / file).read_bytes()
    for bit in range(0, 8 * len(content), 5):
        changed = bytearray(content)
        changed[bit // 8] ^= 1 << bit % 8
        (tmp_path / file).write_bytes(changed)
        with suppress(StorageError):
            np.testing.assert_array_equal(Part.load(tmp_path).numbers, numbers, strict=True)


def test_users_files_stay_at_any_depth_and_stale_ones_go(saved):
    mine = ["part/notes.txt", "part/mine.npy", "a/b/c.txt"]
    (saved / "a/b/empty").mkdir(parents=True)
    for name in mine:
        (saved / name).write_text(name)
    (saved / "link").symlink_to("nowhere")
    whole_of(1).save(saved)
    assert [(saved / name).read_text() for name in mine] == mine
    assert (saved / "a/b/empty").is_dir() and (saved / "link").is_symlink()
    assert not (saved / "names.order.npy").exists()


def test_a_users_file_with_a_name_that_the_new_save_needs_is_kept(tmp_path):
    whole_of(1).save(tmp_path)
    (tmp_path / "names.order.npy").write_text("mine")
    replace(whole_of(1), names=Strings.of(["a"], searchable=True)).save(tmp_path)
    assert (tmp_path / "names.order.kept-1.npy").read_text() == "mine"
    assert Whole.load(tmp_path).names.find("a") == 0


def test_a_part_that_the_new_save_lacks_leaves_only_the_users_files(saved):
    (saved / "part/notes.txt").write_text("mine")
    replace(whole_of(1), part=None).save(saved)
    assert [path.name for path in (saved / "part").iterdir()] == ["notes.txt"]


def in_child(action):
    """The exit status of a fork that does this: 0, or 1 if it raises."""
    if not (child := os.fork()):
        try:
            action()
            os._exit(0)
        finally:
            os._exit(1)
    return os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])


@pytest.mark.filterwarnings("ignore:.*fork")
@pytest.mark.parametrize("can_exchange", [True, False])
@pytest.mark.parametrize("is_killed", [True, False])
def test_a_save_may_stop_at_any_step(saved, monkeypatch, can_exchange, is_killed):
    if not can_exchange:
        monkeypatch.setattr("sw2v.io.atomic._exchange", lambda *_: False, raising=False)
    (saved / "part/notes.txt").write_text("mine")

    def save_and_stop_at(step):
        steps = count()

        def stop(event, _):
            if (event == "open" or event.startswith("os.")) and next(steps) == step:
                if is_killed:
                    os._exit(2)
                raise OSError(5, "Input/output error")

        sys.addaudithook(stop)
        whole_of(2).save(saved)
        os._exit(3 if next(steps) <= step else 0)

    for step in count():
        whole_of(1).save(saved)
        assert [path.name for path in saved.parent.iterdir()] == ["saved"]
        assert (saved / "part/notes.txt").read_text() == "mine"
        status = in_child(partial(save_and_stop_at, step))
        assert Whole.load(saved).part.numbers[0] in ((2,) if status in (0, 3) else (1, 2))
        assert saved.is_dir() or is_killed
        if status == 3:
            break
    assert step > 10


@pytest.mark.filterwarnings("ignore:.*fork")
def test_a_full_disk_leaves_the_earlier_save(saved):
    def save():
        resource.setrlimit(resource.RLIMIT_FSIZE, (1500, 1500))
        with pytest.raises(StorageError, match="free space"):
            replace(whole_of(1), part=Part(np.arange(200))).save(saved)

    assert in_child(save) == 0
    assert len(Whole.load(saved).part.numbers) == 1000
    assert [path.name for path in saved.parent.iterdir()] == ["saved"]
