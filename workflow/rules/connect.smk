rule connect:
    """Link the mentions in some shards to senses."""
    input:
        shards=lambda wildcards: shards_of(wildcards.system)[int(wildcards.plan)],
        lexicon=of_system(lexicon_of),
        network=of_system(network_of),
    output:
        links=directory(f"{WORK}/links/{{system}}/{{plan}}"),
    log:
        f"{LOGS}/connect/{{system}}/{{plan}}.log",
    benchmark:
        f"{TIMINGS}/connect/{{system}}/{{plan}}.tsv"
    conda:
        ENVIRONMENT
    threads: lambda wildcards: min(plan_of(wildcards).threads, ALL_THREADS)
    resources:
        mem_mb=lambda wildcards, threads: 1000 + 1000 * threads,
        runtime=120,
    params:
        settings=setting("connect"),
        code=code_of("connect"),
    script:
        "../scripts/connect.py"
