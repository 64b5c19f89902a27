"""The stage `senses`: the lexicon, enlarged with the extracted glossary and the user's own."""

from sw2v.config.settings import Settings
from sw2v.glossary.entries import Entry
from sw2v.glossary.own_file import with_own_file
from sw2v.lexicon.lexicon import Lexicon
from sw2v.new_senses.add import add_senses


def make_senses(
    settings: Settings, threads: int, lexicon: Lexicon, glossary: list[Entry] | None
) -> Lexicon:
    extracted, own = with_own_file(glossary or [], settings.glossary)
    return add_senses(lexicon, extracted, own, settings.network.gloss_edges != "unordered")
