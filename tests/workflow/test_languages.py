"""`language` alone chooses the wordnet."""

AUTO = "--config", "lexicon=auto", "new_senses=false"


def test_the_languages_wordnet_is_downloaded(fresh):
    nowhere = {"SW2V_DATA": "", "SW2V_CACHE": str(fresh.folder / "cache")}
    plan = fresh.run("-n", "model", *AUTO, "language=it", env=nowhere)
    assert "downloads/omw-it" in plan


def test_a_language_without_one_gets_the_list(fresh):
    output = fresh.run("-n", "model", *AUTO, "language=de", succeeds=False)
    assert "no wordnet for the language 'de'" in output and "it (Italian)" in output
    assert "Traceback" not in output
