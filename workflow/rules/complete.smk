rule complete:
    """Give every sense of the lexicon a vector, and save the model."""
    input:
        trained=of_system(trained_of),
        lexicon=of_system(lexicon_of),
        network=of_system(network_of),
        links=of_system(links_of),
    output:
        model=directory(f"{RESULTS}/models/{{system}}"),
    log:
        f"{LOGS}/complete/{{system}}.log",
    benchmark:
        f"{TIMINGS}/complete/{{system}}.tsv"
    conda:
        ENVIRONMENT
    threads: ALL_THREADS
    resources:
        mem_mb=6000,
        runtime=120,
    params:
        name=SETTINGS.name,
        settings=lambda wildcards: stage_settings(settings_of(wildcards), "model"),
        code=code_of("complete"),
    script:
        "../scripts/complete.py"


use rule complete as complete_default with:
    output:
        model=directory(model_of("default")),
    log:
        f"{LOGS}/complete/default.log",
    benchmark:
        f"{TIMINGS}/complete/default.tsv"


rule model:
    input:
        model_of("default"),
