from itertools import count, islice

import numpy as np
import pytest

from sw2v.errors import ConfigError
from sw2v.io.iterables import checked_rows, checked_texts


def test_texts_are_read_lazily():
    assert list(islice(checked_texts(map(str, count())), 2)) == ["0", "1"]


@pytest.mark.parametrize(
    ("texts", "cause"),
    [("a bank", "one string"), (b"a", "one string"), ({"a": "b"}, "dict"), (None, "is None")],
)
def test_what_is_no_collection_of_texts_is_refused_at_once(texts, cause):
    with pytest.raises(ConfigError, match=cause):
        checked_texts(texts)


@pytest.mark.parametrize(
    ("item", "shown"), [(None, "None"), (np.nan, "NaN"), (np.float32("nan"), "NaN"), (7, "7")]
)
def test_a_bad_item_is_named_with_its_position(item, shown):
    with pytest.raises(ConfigError, match=f"Item 1 of `texts`.* {shown},"):
        list(checked_texts(["a", item]))


def test_a_word_of_two_letters_is_no_pair():
    with pytest.raises(ConfigError, match=r"Item 0 of `pairs`.*'ox'"):
        list(checked_rows(("ox", "ax"), "pairs", range(2, 3)))
