# What definitions.smk, glossary.smk, bootstrap.smk and report.smk ask of the run.

from sw2v.glossary.editions import CORRECTIONS, was_changed


def with_bootstrap(files):
    """An input function: these files if the run has the paper's experiment."""
    return lambda wildcards: (
        files if SETTINGS.is_english and wanted("bootstrap", BOOTSTRAP_TABLES[0]) else []
    )


def english_only(files):
    if not SETTINGS.is_english:
        sys.exit(f"Error: the target bootstrap reads English only, not {SETTINGS.language!r}.")
    return files


def extracted_glossary(wildcards):
    """With new senses off, asking for the report alone extracts no glossary."""
    asked = wanted("all", GLOSSARY) or wanted("glossary", GLOSSARY)
    return GLOSSARY if SETTINGS.is_english and (SETTINGS.new_senses or asked) else []


@cache
def corrections_digest():
    """Covers edits to glossary.tsv before they are recorded, so recording them redoes nothing."""
    if not (was_changed(Path(GLOSSARY)) or Path(RESULTS, CORRECTIONS).exists()):
        return ""
    from sw2v.glossary.publish import digest_of_corrections  # loads numpy

    with one_message():
        return digest_of_corrections(Path(GLOSSARY))


def model_if_asked(wildcards):
    """glossary.tsv shows the model's synsets, but asking for it alone trains no model."""
    return model_of() if asked_targets() & {"all", "model", "evaluate", "report"} else []
