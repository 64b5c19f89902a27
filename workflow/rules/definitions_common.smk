# What definitions.smk, bootstrap.smk and report.smk ask of the run.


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
    by_default = not workflow.dag_settings.targets
    asked = by_default or wanted("all", GLOSSARY) or wanted("glossary", GLOSSARY)
    return GLOSSARY if SETTINGS.is_english and (SETTINGS.new_senses or asked) else []
