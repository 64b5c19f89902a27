from contextlib import nullcontext

import pytest

from sw2v.config.settings import Settings
from sw2v.corpus.build import build_shards
from sw2v.errors import InputError
from sw2v.lexicon.language import check_language

TEXTS = {
    "english": "The children walked along the river to their school, which was near the water.",
    "other english": "The committee agreed that this report should be printed by the council.",
    "keywords": "children walked river school building water teachers lessons money",
    "german": "Die Kinder gingen am Fluss entlang in ihre Schule, die also nahe am Wasser war.",
    "french": "Les enfants marchaient le long de la rivière vers leur école, près de la place.",
    "spanish": "Los niños caminaban a lo largo del río hacia su escuela, que no estaba lejos.",
    "dutch": "De kinderen liepen langs de rivier naar hun school, die in het dorp was.",
    "russian": "Дети шли вдоль реки в школу, которая стояла возле воды.",
}


@pytest.mark.parametrize(
    ("text", "lexicon", "language", "refusal"),
    [
        ("english", "wordnet_lexicon", "en", None),
        ("keywords", "wordnet_lexicon", "en", None),
        ("english", "tiny_lexicon", "en", None),
        ("keywords", "tiny_lexicon", "en", None),
        *[(text, "wordnet_lexicon", "en", "another language") for text in list(TEXTS)[3:]],
        ("russian", "tiny_lexicon", "de", "another language than 'de'"),
        ("dutch", "tiny_lexicon", "nl", None),  # A small network knows few words: here, "school".
        ("other english", "tiny_lexicon", "de", "seems to be in English"),
    ],
)
def test_a_corpus_must_fit_its_lexicon(text, lexicon, language, refusal, request, tmp_path):
    (tmp_path / "text.txt").write_text(f"{TEXTS[text]}\n" * 20, encoding="utf-8")
    settings = Settings(language=language)
    shards = list(build_shards([tmp_path / "text.txt"], settings.text))
    with pytest.raises(InputError, match=refusal) if refusal else nullcontext():
        assert "longer words" in check_language(
            settings, 1, shards, request.getfixturevalue(lexicon)
        )
