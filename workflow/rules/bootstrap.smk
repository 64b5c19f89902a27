BOOTSTRAP = f"{RESULTS}/bootstrap"
BOOTSTRAP_TABLES = expand(
    f"{BOOTSTRAP}/{{table}}.tsv", table=["curves", "picked", "information_gain"]
)
BOOTSTRAP_SCORES = f"{SCORES}/definitions/paper-bootstrap.tsv"
POOL_PARTS = range(8)


BOOTSTRAP_FILES = with_bootstrap(BOOTSTRAP_TABLES)


rule filter_pool:
    """Keep the pool's distinct, well-formed sentences."""
    input:
        shards=lambda wildcards: result_of("default", "pool"),
    output:
        parts=expand(f"{WORK}/pool/{{part}}.txt", part=POOL_PARTS),
    log:
        f"{LOGS}/filter_pool.log",
    benchmark:
        f"{TIMINGS}/filter_pool.tsv"
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=2000,
        runtime=10,
    params:
        seed=SETTINGS.seed,
        code=code_of("filter_pool"),
    script:
        "../scripts/filter_pool.py"


rule parse_pool:
    input:
        text=f"{WORK}/pool/{{part}}.txt",
    output:
        parsed=directory(f"{WORK}/parsed_pool/{{part}}"),
    log:
        f"{LOGS}/parse_pool/{{part}}.log",
    benchmark:
        f"{TIMINGS}/parse_pool/{{part}}.tsv"
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=2000,
        runtime=30,
    params:
        code=code_of("parse_pool"),
    script:
        "../scripts/parse_pool.py"


rule paper_bootstrap:
    """Run the paper's system. Its checkpoint is no output, or Snakemake would delete it."""
    input:
        pool=expand(rules.parse_pool.output.parsed, part=POOL_PARTS),
        data=lambda wildcards: needs("brown", *DEFINITIONS.bootstrap_seeds, *DEFINITIONS.tests),
    output:
        tables=[update(table) for table in BOOTSTRAP_TABLES],
        scores=BOOTSTRAP_SCORES,
    log:
        f"{LOGS}/paper_bootstrap.log",
    benchmark:
        f"{TIMINGS}/paper_bootstrap.tsv"
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=6000,
        runtime=120,
    params:
        settings=DEFINITIONS.for_bootstrap(),
        files=stamp([*DEFINITIONS.bootstrap_seeds, *DEFINITIONS.tests]),
        seed=SETTINGS.seed,
        checkpoint=lambda wildcards: f"{WORK}/bootstrap_progress.json",
        code=code_of("paper_bootstrap"),
    script:
        "../scripts/paper_bootstrap.py"


rule bootstrap:
    input:
        lambda wildcards: english_only([*BOOTSTRAP_TABLES, METRICS]),
