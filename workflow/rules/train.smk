rule train:
    """Train words and senses together, on one node."""
    input:
        unpack(upstream("trained")),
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
        recipe=recipe("trained", "train"),
        # Not an output, which Snakemake would delete when the job fails.
        checkpoint=lambda wildcards, output: f"{output.trained}.checkpoint",
    script:
        "../scripts/train.py"
