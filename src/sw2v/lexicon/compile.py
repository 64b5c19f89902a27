"""Compiling a semantic network to arrays."""

import logging
from pathlib import Path

from sw2v.config.languages import is_english
from sw2v.errors import ConfigError, InputError
from sw2v.io.tables import open_text
from sw2v.lexicon.builder import without_collection
from sw2v.lexicon.indexing import index_inventory
from sw2v.lexicon.lexicon import Inventory, Lexicon
from sw2v.lexicon.lmf import read_lmf
from sw2v.lexicon.tsv import read_tsv
from sw2v.lexicon.wordnet import read_wordnet

log = logging.getLogger(__name__)


def compile_lexicon(
    source: str | Path = "wordnet", language: str = "en", lowercase: bool = True
) -> Lexicon:
    """`source` is "wordnet", a WN-LMF file or a table of synsets. Files may be compressed."""
    with without_collection():
        inventory = _read(source, language)
        if not len(inventory.sense_synsets):
            raise InputError.at(source, None, "the network has no lemmas. Check the file.")
        if is_english(inventory.language) != is_english(language):
            raise ConfigError(
                f"The language is {language!r}, but the lexicon {inventory.title} is in "
                f"{inventory.language!r}. Set `language` and `lexicon` to match."
            )
        lexicon = index_inventory(inventory, lowercase)
    log.info(
        f"{lexicon.title}: {lexicon.synset_count:,} synsets, {lexicon.sense_count:,} senses, "
        f"{len(lexicon.forms):,} forms, {len(lexicon.relation_types):,} relations"
    )
    return lexicon


def _read(source: str | Path, language: str) -> Inventory:
    if source == "wordnet":
        return read_wordnet()
    with open_text(source) as file:
        is_xml = file.read(200).lstrip().startswith(("<?xml", "<!", "<LexicalResource"))
    return (read_lmf if is_xml else read_tsv)(Path(source), language)
