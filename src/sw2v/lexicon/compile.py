"""Compiling a semantic network to arrays."""

import logging
from dataclasses import replace
from pathlib import Path

from sw2v.config.languages import is_english, language_code
from sw2v.errors import ConfigError, InputError
from sw2v.io.tables import open_text
from sw2v.lexicon import inflection
from sw2v.lexicon.borrowing import borrow
from sw2v.lexicon.builder import without_collection
from sw2v.lexicon.indexing import index_inventory
from sw2v.lexicon.lexicon import Inventory, Lexicon
from sw2v.lexicon.lmf import read_lmf
from sw2v.lexicon.omw_tab import ROW, read_omw_tab
from sw2v.lexicon.packed import unpacked
from sw2v.lexicon.tsv import read_tsv
from sw2v.lexicon.wordnet import read_wordnet

log = logging.getLogger(__name__)


def compile_lexicon(
    source: str | Path = "wordnet", language: str = "en", lowercase: bool = True
) -> Lexicon:
    """`source` is "wordnet", or a WN-LMF file, OMW tab file or table of synsets, packed or not."""
    with without_collection():
        inventory = _read(source, language)
        if not len(inventory.sense_synsets):
            raise InputError.at(source, None, "the network has no lemmas. Check the file.")
        if _differ(inventory.language, language):
            raise ConfigError(
                f"The language is {language!r}, but the lexicon {inventory.title} is in "
                f"{inventory.language!r}. Set `language` and `lexicon` to match."
            )
        if not is_english(language):
            inventory = _for_language(inventory, language)
        lexicon = index_inventory(inventory, lowercase)
    log.info(
        f"{lexicon.title}: {lexicon.synset_count:,} synsets, {lexicon.sense_count:,} senses, "
        f"{len(lexicon.forms):,} forms, {len(lexicon.relation_types):,} relations"
    )
    return lexicon


def _read(source: str | Path, language: str) -> Inventory:
    if source == "wordnet":
        return read_wordnet()
    with unpacked(Path(source), language) as path:
        with open_text(path) as file:
            opening = file.read(10_000)
        if opening.lstrip().startswith(("<?xml", "<!", "<LexicalResource")):
            return read_lmf(path, language)
        return (read_omw_tab if ROW.search(opening) else read_tsv)(path, language)


def _differ(first: str, second: str) -> bool:
    """A longer code that is not known here may be another name for any language but English."""
    codes = {language_code(first), language_code(second)}
    return len(codes) > 1 and ("en" in codes or max(map(len, codes)) == 2)


def _for_language(inventory: Inventory, language: str) -> Inventory:
    if language_code(inventory.language) != language_code(language):
        inventory = replace(inventory, language=language)  # The corpus is tokenised as that.
    inventory = borrow(inventory)
    if not inflection.dictionary_of(language):
        if language_code(language) != "zh":  # It has no inflection.
            log.warning(f"No lemmatiser knows {language!r}, so only the listed forms are matched.")
    elif inflection.LICENCE not in inventory.licence:
        stated = inventory.licence.removesuffix(".") or "Not stated by its source"
        inventory = replace(inventory, licence=f"{stated}. {inflection.LICENCE}")
    return inventory
