"""Further edges that users bring: pairs in a table, or SyntagNet's YAML."""

import logging
from array import array
from collections.abc import Iterator
from functools import cache
from pathlib import Path

import numpy as np
import yaml

from sw2v.errors import InputError
from sw2v.io.tables import Column, open_text, read_table
from sw2v.lexicon.lexicon import Lexicon
from sw2v.network.graph import Edges

log = logging.getLogger(__name__)

Pairs = Iterator[tuple[int, list[str]]]
"""A line and the two names on it."""

_YAML = {".yaml", ".yml"}
_COLUMNS = (
    Column("source", ("from", "synset1", "sense1", "id1", "head", "subject", "node1")),
    Column("target", ("to", "synset2", "sense2", "id2", "tail", "object", "node2")),
)


def read_edges(path: Path, lexicon: Lexicon) -> Edges:
    """Each end is a synset's name, offset or alias, or a sense's key or name.

    Files made for another release of a wordnet hold a few ids that this one lacks, so unknown
    ids are skipped with a warning, unless they take half of the edges.
    """
    known = lexicon.synset_names.positions()
    known |= zip(lexicon.sense_keys, lexicon.sense_synsets.tolist(), strict=True)
    search = cache(lexicon.find_synset)
    ends = array("i")
    skipped, example = 0, (0, "")
    for line, pair in _read_pairs(path):
        source, target = [known[name] if name in known else search(name) for name in pair]
        if source >= 0 and target >= 0:
            ends.extend((source, target))
            continue
        if not skipped:
            example = line, pair[source >= 0]
        skipped += 1
    total = len(ends) // 2 + skipped
    if not total:
        raise InputError.at(path, None, "there are no edges in it. Check the file.")
    if skipped:
        line, name = example
        problem = f"{name!r} is not in {lexicon.title}; {skipped:,} of {total:,} edges are like it."
        if 2 * skipped > total:
            raise InputError.at(path, line, f"{problem} Use the lexicon's own ids or sense keys.")
        log.warning(f"{path}, line {line}: {problem} They are left out.")
    return np.asarray(ends)[0::2], np.asarray(ends)[1::2]


def _read_pairs(path: Path) -> Pairs:
    if path.is_dir():
        # The catalogue's SyntagNet is a folder, with its licence.
        return (pair for file in sorted(path.glob("*.yaml")) for pair in _read_yaml(file))
    if _YAML & {suffix.lower() for suffix in path.suffixes}:
        return _read_yaml(path)
    return read_table(path, _COLUMNS, header_optional=True)


def _read_yaml(path: Path) -> Pairs:
    """`source: {relation: [target, ...]}` or `source: [target, ...]`. Nodes know their lines."""
    with open_text(path) as file:
        try:
            root = yaml.compose(file, getattr(yaml, "CBaseLoader", yaml.BaseLoader))
        except yaml.YAMLError as error:
            raise InputError.at(path, None, f"this is not valid YAML: {error}") from error
    if not isinstance(root, yaml.MappingNode):
        raise InputError.at(path, None, "expected `id: [id, ...]` or SyntagNet's layout.")
    for source, value in root.value:
        lists = [v for _, v in value.value] if isinstance(value, yaml.MappingNode) else [value]
        for node in lists:
            for target in node.value if isinstance(node, yaml.SequenceNode) else [node]:
                line, pair = target.start_mark.line + 1, [source.value, target.value]
                if not all(isinstance(name, str) for name in pair):
                    raise InputError.at(path, line, "expected an id here, not a list or mapping.")
                if target.value:
                    yield line, pair
