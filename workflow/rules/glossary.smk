rule extract_glossary:
    """Find the terms that the corpus defines."""
    input:
        shards=lambda wildcards: shards_of(),
        lexicon=base_lexicon_of(),
        extractor=EXTRACTOR,
    output:
        glossary=GLOSSARY,
    log:
        f"{LOGS}/extract_glossary.log",
    benchmark:
        f"{TIMINGS}/extract_glossary.tsv"
    conda:
        ENVIRONMENT
    threads: 8
    resources:
        mem_mb=lambda wildcards, threads: 2000 + 600 * threads,
        runtime=120,
    params:
        settings=SETTINGS.definitions.model_dump(include={"min_score", "max_parsed"}),
        code=code_of("extract_glossary"),
    script:
        "../scripts/extract_glossary.py"


rule glossary:
    input:
        [GLOSSARY] if SETTINGS.is_english else [],
