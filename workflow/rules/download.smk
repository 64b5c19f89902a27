rule download:
    """Fetch an entry of the catalogue into the cache, which all runs share."""
    output:
        receipt=f"{WORK}/downloads/{{source}}",
    log:
        f"{LOGS}/download/{{source}}.log",
    benchmark:
        f"{TIMINGS}/download/{{source}}.tsv"
    localrule: True  # a cluster's nodes may have no network
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=500,
        runtime=60,
    script:
        "../scripts/download.py"
