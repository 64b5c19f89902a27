"""Collecting an inventory one synset at a time, for every kind of source."""

import gc
from array import array
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import ArrayLike

from sw2v.arrays import run_starts
from sw2v.io.strings import Strings
from sw2v.lexicon.lexicon import Borrowed, Inventory


@contextmanager
def without_collection() -> Iterator[None]:
    """Millions of lists without a cycle would have the collector scan them again and again."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


def _integers() -> "array[int]":
    return array("i")


@dataclass
class InventoryBuilder:
    """A synset's senses are added right after it. Relations may point ahead."""

    names: list[str] = field(default_factory=list)
    aliases: list[str] = field(default_factory=list)
    pos: bytearray = field(default_factory=bytearray)
    classes: list[str] = field(default_factory=list)
    definitions: list[str] = field(default_factory=list)
    examples: list[str] = field(default_factory=list)
    sense_synsets: "array[int]" = field(default_factory=_integers)
    spellings: list[str] = field(default_factory=list)
    ranks: "array[int]" = field(default_factory=_integers)
    tag_counts: "array[int]" = field(default_factory=_integers)
    keys: list[str] = field(default_factory=list)
    irregular: list[tuple[str, str, int]] = field(default_factory=list)
    """Form, lemma and part of speech."""
    relations: list[tuple[str, np.ndarray, np.ndarray]] = field(default_factory=list)
    """Name, sources and targets."""
    borrowed: Borrowed | None = None

    @classmethod
    def of(cls, inventory: Inventory) -> "InventoryBuilder":
        """A builder that goes on from an inventory."""
        class_names = [*inventory.class_names, ""]
        irregular = (inventory.irregular_forms, inventory.irregular_lemmas, inventory.irregular_pos)
        return cls(
            names=list(inventory.synset_names),
            aliases=list(inventory.synset_aliases),
            pos=bytearray(inventory.synset_pos),
            classes=[class_names[code] for code in inventory.synset_classes.tolist()],
            definitions=list(inventory.definitions),
            examples=list(inventory.examples),
            sense_synsets=array("i", inventory.sense_synsets.tobytes()),
            spellings=list(inventory.sense_spellings),
            ranks=array("i", inventory.sense_ranks.tobytes()),
            tag_counts=array("i", inventory.sense_tag_counts.tobytes()),
            keys=list(inventory.sense_keys),
            irregular=list(zip(*irregular, strict=True)),
            relations=[(name, *inventory.relations(name)) for name in inventory.relation_names],
            borrowed=inventory.borrowed,
        )

    def add_synset(
        self,
        name: str,
        pos: int,
        definition: str = "",
        examples: Iterable[str] = (),
        alias: str = "",
        class_name: str = "",
    ) -> None:
        self.names.append(name)
        self.pos.append(pos)
        self.definitions.append(definition)
        self.examples.append("\n".join(examples))
        self.aliases.append(alias)
        self.classes.append(class_name)

    def add_sense(self, spelling: str, rank: int = 0, key: str = "", tag_count: int = 0) -> None:
        """Ranks need only put a lemma's senses in order; ties keep the order of the synsets."""
        self.sense_synsets.append(len(self.names) - 1)
        self.spellings.append(spelling.replace("_", " "))
        self.ranks.append(rank)
        self.keys.append(key)
        self.tag_counts.append(tag_count)

    def add_relations(self, name: str, sources: ArrayLike, targets: ArrayLike) -> None:
        """Add pairs of synsets, each once. Those within one synset are dropped."""
        pairs = np.sort(np.asarray(sources, np.int64) << 32 | np.asarray(targets, np.int64))
        first, second = (pairs >> 32).astype(np.int32), pairs.astype(np.int32)
        kept = run_starts(pairs) & (first != second)
        if kept.any():
            self.relations.append((name, first[kept], second[kept]))

    def build(self, title: str, licence: str, language: str) -> Inventory:
        class_names = sorted(set(self.classes) - {""})
        class_codes = {name: code for code, name in enumerate(["", *class_names], -1)}
        relation_names = list(dict.fromkeys(name for name, _, _ in self.relations))
        types = np.array([relation_names.index(name) for name, _, _ in self.relations], np.uint8)
        none = np.zeros(0, np.int32)
        return Inventory(
            title=title,
            licence=licence,
            language=language,
            source_synsets=len(self.names),
            user_synsets=0,
            synset_names=Strings.of(self.names, searchable=True),
            synset_aliases=Strings.of(self.aliases, searchable=True),
            synset_pos=np.array(self.pos, np.uint8),
            synset_classes=np.fromiter(map(class_codes.__getitem__, self.classes), np.int16),
            class_names=class_names,
            definitions=Strings.of(self.definitions),
            examples=Strings.of(self.examples),
            sense_synsets=np.array(self.sense_synsets, np.int32),
            sense_spellings=Strings.of(self.spellings),
            sense_ranks=np.array(self.ranks, np.int32),
            sense_tag_counts=np.array(self.tag_counts, np.int32),
            sense_keys=Strings.of(self.keys, searchable=True),
            irregular_forms=Strings.of(form for form, _, _ in self.irregular),
            irregular_lemmas=Strings.of(lemma for _, lemma, _ in self.irregular),
            irregular_pos=np.array([pos for _, _, pos in self.irregular], np.uint8),
            relation_sources=np.concatenate([none, *(ends for _, ends, _ in self.relations)]),
            relation_targets=np.concatenate([none, *(ends for _, _, ends in self.relations)]),
            relation_types=np.repeat(types, [len(ends) for _, ends, _ in self.relations]),
            relation_names=relation_names,
            borrowed=self.borrowed,
        )
