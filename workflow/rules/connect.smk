rule connect:
    """Link the mentions in some shards to senses."""
    input:
        unpack(upstream("links")),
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
        recipe=recipe("links", "connect"),
    script:
        "../scripts/connect.py"


rule background:
    """Link the general text that a small corpus is trained together with."""
    input:
        unpack(upstream("background")),
    output:
        links=directory(f"{WORK}/background/{{system}}"),
    log:
        f"{LOGS}/background/{{system}}.log",
    benchmark:
        f"{TIMINGS}/background/{{system}}.tsv"
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=4000,
        runtime=120,
    params:
        recipe=recipe("background", "connect"),
        files=lambda wildcards: background_stamps(settings_of(wildcards)),
    script:
        "../scripts/connect.py"
