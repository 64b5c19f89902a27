from sw2v.glossary.own_file import refuse_to_overwrite

# Checked before any job can overwrite it.
with one_message():
    refuse_to_overwrite(SETTINGS.glossary, GLOSSARY)


rule extract_glossary:
    """Find the terms that the corpus defines."""
    input:
        unpack(upstream("glossary")),
    output:
        glossary=f"{WORK}/glossary/{{system}}.tsv",
    log:
        f"{LOGS}/extract_glossary/{{system}}.log",
    benchmark:
        f"{TIMINGS}/extract_glossary/{{system}}.tsv"
    conda:
        ENVIRONMENT
    threads: 8
    resources:
        mem_mb=lambda wildcards, threads: 2000 + 600 * threads,
        runtime=120,
    params:
        recipe=recipe("glossary", "extract_glossary"),
    script:
        "../scripts/extract_glossary.py"


rule publish_glossary:
    input:
        extracted=lambda wildcards: result_of("default", "glossary"),
    output:
        glossary=update(GLOSSARY),
    log:
        f"{LOGS}/publish_glossary.log",
    benchmark:
        f"{TIMINGS}/publish_glossary.tsv"
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=1000,
        runtime=10,
    params:
        code=code_of("publish_glossary"),
    script:
        "../scripts/publish_glossary.py"


rule glossary:
    input:
        [GLOSSARY] if SETTINGS.is_english else [],
