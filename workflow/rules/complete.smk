rule complete:
    """Give every sense of the lexicon a vector, and save the model."""
    input:
        unpack(upstream("model")),
    output:
        model=update(directory(f"{RESULTS}/models/{{system}}")),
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
        recipe=recipe("model", "complete"),
    script:
        "../scripts/complete.py"


use rule complete as complete_default with:
    output:
        model=update(directory(model_of("default"))),
    log:
        f"{LOGS}/complete/default.log",
    benchmark:
        f"{TIMINGS}/complete/default.tsv"


rule model:
    input:
        model_of("default"),
