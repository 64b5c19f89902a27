rule train:
    """Train words and senses together, on one node."""
    input:
        links=of_system(links_of),
        lexicon=of_system(lexicon_of),
        checked=ancient(lambda wildcards: stage_of(wildcards.system, "language")),
    output:
        trained=directory(f"{WORK}/trained/{{system}}"),
    log:
        f"{LOGS}/train/{{system}}.log",
    benchmark:
        f"{TIMINGS}/train/{{system}}.tsv"
    conda:
        ENVIRONMENT
    threads: ALL_THREADS
    resources:
        mem_mb=8000,
        runtime=720,
    params:
        settings=setting("training", "seed"),
        # Not an output, which Snakemake would delete when the job fails.
        checkpoint=lambda wildcards, output: f"{output.trained}.checkpoint",
        code=code_of("train"),
    script:
        "../scripts/train.py"
