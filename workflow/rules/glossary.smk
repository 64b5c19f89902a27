from sw2v.glossary.editions import CORRECTIONS, refuse_as_own, was_changed

with one_message():
    refuse_as_own(SETTINGS.glossary, GLOSSARY)


@cache
def corrections_digest():
    """Covers edits to glossary.tsv before they are recorded, so recording them redoes nothing."""
    if not (was_changed(Path(GLOSSARY)) or Path(RESULTS, CORRECTIONS).exists()):
        return ""
    from sw2v.glossary.publish import digest_of_corrections  # loads numpy

    with one_message():
        return digest_of_corrections(Path(GLOSSARY))


rule extract_glossary:
    """Find the terms that the corpus defines."""
    input:
        unpack(upstream("glossary")),
    output:
        glossary=f"{WORK}/extracted/{{system}}.tsv",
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
    """Record the edits to glossary.tsv as corrections, and write it anew with them."""
    input:
        extracted=f"{WORK}/extracted/default.tsv",
    output:
        glossary=update(GLOSSARY),
        corrected=f"{WORK}/glossary/default.tsv",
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
        corrections=lambda wildcards: corrections_digest(),
        code=code_of("publish_glossary"),
    script:
        "../scripts/publish_glossary.py"


rule correct_glossary:
    """Apply the run's corrections to the glossary of a variant that extracts its own."""
    input:
        extracted=f"{WORK}/extracted/{{system}}.tsv",
    output:
        corrected=f"{WORK}/glossary/{{system}}.tsv",
    log:
        f"{LOGS}/correct_glossary/{{system}}.log",
    benchmark:
        f"{TIMINGS}/correct_glossary/{{system}}.tsv"
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=1000,
        runtime=10,
    params:
        glossary=GLOSSARY,
        corrections=lambda wildcards: corrections_digest(),
        code=code_of("correct_glossary"),
    script:
        "../scripts/correct_glossary.py"


ruleorder: publish_glossary > correct_glossary


rule glossary:
    input:
        [GLOSSARY] if SETTINGS.is_english else [],
