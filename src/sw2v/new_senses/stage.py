"""The stage `senses`: the lexicon, enlarged with the extracted glossary and the user's own."""

from sw2v.config.settings import Settings
from sw2v.glossary.entries import Entry, read_glossary
from sw2v.lexicon.lexicon import Lexicon
from sw2v.new_senses.add import add_senses


def make_senses(
    settings: Settings, threads: int, lexicon: Lexicon, glossary: list[Entry] | None
) -> Lexicon:
    own = read_glossary(settings.glossary) if settings.glossary else []
    return add_senses(lexicon, glossary or [], own, settings.network.gloss_edges != "unordered")
