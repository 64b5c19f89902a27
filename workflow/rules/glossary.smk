from sw2v.glossary.editions import refuse_as_own

with one_message():
    refuse_as_own(SETTINGS.glossary, GLOSSARY)

OWN_GLOSSARIES = [SETTINGS.glossary] if SETTINGS.glossary else []
REFERENCE_GLOSSARY = [SETTINGS.evaluation.glossary] if SETTINGS.evaluation.glossary else []


rule extract_glossary:
    """Find the terms that the corpus defines."""
    input:
        unpack(upstream("glossary")),
    output:
        glossary=f"{WORK}/extracted/{{system}}.tsv",
        terms=f"{WORK}/terms/{{system}}.tsv",
    log:
        f"{LOGS}/extract_glossary/{{system}}.log",
    benchmark:
        f"{TIMINGS}/extract_glossary/{{system}}.tsv"
    conda:
        ENVIRONMENT
    threads: 8
    resources:
        mem_mb=lambda wildcards, threads: 2500 + 100 * threads,
        runtime=120,
    params:
        recipe=recipe("glossary", "extract_glossary"),
    script:
        "../scripts/extract_glossary.py"


rule publish_glossary:
    """Record the edits to glossary.tsv as corrections, and write it anew with them."""
    input:
        extracted=f"{WORK}/extracted/default.tsv",
        model=model_if_asked,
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
        model=model_of(),
        corrections=lambda wildcards: corrections_digest(),
        code=code_of("publish_glossary"),
    script:
        "../scripts/publish_glossary.py"


rule correct_glossary:
    """Apply the run's corrections, recorded or not, for the stages that read a glossary."""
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


rule export_glossary:
    """Write the confident entries and the user's own for terminologists' tools."""
    input:
        glossary=f"{WORK}/glossary/default.tsv",
        own=lambda wildcards: needs(*OWN_GLOSSARIES),
    output:
        skos=update(f"{RESULTS}/glossary.rdf"),
        tbx=update(f"{RESULTS}/glossary.tbx"),
    log:
        f"{LOGS}/export_glossary.log",
    benchmark:
        f"{TIMINGS}/export_glossary.tsv"
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=1000,
        runtime=10,
    params:
        settings=setting("name", "language", "glossary"),
        files=lambda wildcards: stamp(OWN_GLOSSARIES),
        code=code_of("export_glossary"),
    script:
        "../scripts/export_glossary.py"


rule terms:
    """List the corpus's terms, with the sense that the model gives each."""
    input:
        terms=f"{WORK}/terms/default.tsv",
        glossary=f"{WORK}/glossary/default.tsv",
        model=model_of(),
    output:
        terms=update(f"{RESULTS}/terms.tsv"),
    log:
        f"{LOGS}/terms.log",
    benchmark:
        f"{TIMINGS}/terms.tsv"
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=2000,
        runtime=10,
    params:
        own=SETTINGS.glossary,
        files=lambda wildcards: stamp(OWN_GLOSSARIES),
        code=code_of("terms"),
    script:
        "../scripts/terms.py"


rule score_glossary:
    """Score the extracted glossary, before any corrections, against `evaluation.glossary`."""
    input:
        glossary=f"{WORK}/extracted/default.tsv",
        reference=lambda wildcards: needs(*REFERENCE_GLOSSARY),
    output:
        scores=f"{SCORES}/glossary/default.tsv",
    log:
        f"{LOGS}/score_glossary.log",
    benchmark:
        f"{TIMINGS}/score_glossary.tsv"
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=1000,
        runtime=10,
    params:
        files=lambda wildcards: stamp(REFERENCE_GLOSSARY),
        code=code_of("score_glossary"),
    script:
        "../scripts/score_glossary.py"


GLOSSARY_SCORES = rules.score_glossary.output if SETTINGS.is_english and REFERENCE_GLOSSARY else []
TERMS = rules.terms.output if SETTINGS.is_english else []


rule glossary:
    input:
        [GLOSSARY, *rules.export_glossary.output] if SETTINGS.is_english else [],
