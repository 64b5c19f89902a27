from sw2v.glossary.own_file import refuse_to_overwrite

# Checked now, since Snakemake deletes a job's outputs before it starts.
with one_message():
    refuse_to_overwrite(SETTINGS.glossary, GLOSSARY)


rule compile_lexicon:
    input:
        lambda wildcards: needs(settings_of(wildcards).lexicon),
    output:
        lexicon=directory(f"{WORK}/lexicon/{{system}}"),
    log:
        f"{LOGS}/compile_lexicon/{{system}}.log",
    benchmark:
        f"{TIMINGS}/compile_lexicon/{{system}}.tsv"
    priority: 1  # with the network, the longest path to training
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=4000,
        runtime=120,
    params:
        settings=lambda wildcards: stage_settings(settings_of(wildcards), "lexicon"),
        code=code_of("compile_lexicon"),
    script:
        "../scripts/compile_lexicon.py"


rule add_senses:
    """Enlarge the lexicon with the extracted glossary and the user's own."""
    input:
        lexicon=of_system(base_lexicon_of),
        extracted=[GLOSSARY] if SETTINGS.is_english else [],
        own=lambda wildcards: needs(*filter(None, [settings_of(wildcards).glossary])),
    output:
        lexicon=directory(f"{WORK}/senses/{{system}}"),
    log:
        f"{LOGS}/add_senses/{{system}}.log",
    benchmark:
        f"{TIMINGS}/add_senses/{{system}}.tsv"
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=4000,
        runtime=60,
    params:
        settings=setting("network"),
        code=code_of("add_senses"),
    script:
        "../scripts/add_senses.py"


rule build_network:
    input:
        lexicon=of_system(lexicon_of),
        edges=lambda wildcards: needs(*settings_of(wildcards).network.edges),
    output:
        network=directory(f"{WORK}/network/{{system}}"),
    log:
        f"{LOGS}/build_network/{{system}}.log",
    benchmark:
        f"{TIMINGS}/build_network/{{system}}.tsv"
    priority: 1
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=4000,
        runtime=60,
    params:
        settings=setting("network"),
        code=code_of("build_network"),
    script:
        "../scripts/build_network.py"
