"""The stage `lexicon`."""

from sw2v.config.settings import Settings
from sw2v.data.locate import lexicon_source
from sw2v.lexicon.compile import compile_lexicon
from sw2v.lexicon.lexicon import Lexicon


def make_lexicon(settings: Settings, threads: int) -> Lexicon:
    source = lexicon_source(settings.lexicon_name)
    return compile_lexicon(source, settings.language, settings.text.lowercase)
