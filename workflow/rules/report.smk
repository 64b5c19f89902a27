report: "../report/workflow.rst"


OWN_GLOSSARY = needs(SETTINGS.glossary)[0] if SETTINGS.glossary else []
OWN_GLOSSARY_STAMP = stamp(filter(None, [SETTINGS.glossary]))


rule glossary_page:
    input:
        extracted=extracted_glossary,
        own=OWN_GLOSSARY,
    output:
        page=report(
            update(f"{RESULTS}/glossary.html"),
            caption="../report/glossary.rst",
            category="Pages",
            labels={"page": "glossary"},
        ),
    log:
        f"{LOGS}/glossary_page.log",
    benchmark:
        f"{TIMINGS}/glossary_page.tsv"
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=1000,
        runtime=10,
    params:
        name=SETTINGS.name,
        files=OWN_GLOSSARY_STAMP,
        code=code_of("glossary_page"),
    script:
        "../scripts/glossary_page.py"


rule explorer_page:
    input:
        model=model_of(),
        shards=lambda wildcards: shards_of(),
        tags=TAGS,
        gaps=GAPS_TABLE,
        extracted=extracted_glossary,
        own=OWN_GLOSSARY,
    output:
        page=report(
            update(f"{RESULTS}/explorer.html"),
            caption="../report/explorer.rst",
            category="Pages",
            labels={"page": "explorer"},
        ),
    log:
        f"{LOGS}/explorer_page.log",
    benchmark:
        f"{TIMINGS}/explorer_page.tsv"
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=3000,
        runtime=30,
    params:
        files=OWN_GLOSSARY_STAMP,
        code=code_of("explorer_page"),
    script:
        "../scripts/explorer_page.py"


rule report_page:
    """Report on whatever this run has."""
    input:
        # The report links to these, and gives their time and memory.
        rules.glossary_page.output,
        rules.explorer_page.output,
        rules.usage.input,
        model=model_of(),
        evaluated=EVALUATED_MODELS,
        studied=STUDY_MODELS,
        shards=lambda wildcards: shards_of(),
        links=lambda wildcards: links_of(),
        tags=TAGS,
        gaps=GAPS_TABLE,
        metrics=METRICS,
        study=STUDY_TABLES,
        extracted=extracted_glossary,
        own=OWN_GLOSSARY,
        terms=lambda wildcards: TERMS if extracted_glossary(wildcards) else [],
        exported=lambda wildcards: (
            rules.export_glossary.output if extracted_glossary(wildcards) else []
        ),
        bootstrap=BOOTSTRAP_FILES,
    output:
        page=report(
            update(f"{RESULTS}/report.html"),
            caption="../report/report.rst",
            category="Pages",
            labels={"page": "report"},
        ),
    log:
        f"{LOGS}/report_page.log",
    benchmark:
        f"{TIMINGS}/report_page.tsv"
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=3000,
        runtime=30,
    params:
        settings=SETTINGS.model_dump(mode="json"),
        corpus=lambda wildcards: [file for plan in plans_of("default") for file in plan.files],
        files=OWN_GLOSSARY_STAMP,
        code=code_of("report_page"),
    script:
        "../scripts/report_page.py"


rule report:
    input:
        # Snakemake remakes a deleted model only if a target names it.
        EVALUATED_MODELS,
        STUDY_MODELS,
        model_of(),
        METRICS,
        rules.glossary_page.output,
        rules.explorer_page.output,
        rules.report_page.output,
