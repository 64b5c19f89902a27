TAGS = lambda wildcards: [f"{WORK}/tags/{plan}" for plan in range(len(plans_of("default")))]
SENSES_TABLE = f"{RESULTS}/senses.tsv"
GAPS_TABLE = f"{RESULTS}/gaps.tsv"
TAGS_TABLE = f"{RESULTS}/tags.parquet"


rule tag:
    """Give every mention in some shards its sense."""
    input:
        model=model_of(),
        shards=lambda wildcards: shards_of()[int(wildcards.plan)],
    output:
        tags=directory(f"{WORK}/tags/{{plan}}"),
    log:
        f"{LOGS}/tag/{{plan}}.log",
    benchmark:
        f"{TIMINGS}/tag/{{plan}}.tsv"
    conda:
        ENVIRONMENT
    threads:
        lambda wildcards: (
            ALL_THREADS
            if len(plans_of("default")) == 1
            else plans_of("default")[int(wildcards.plan)].threads
        )
    resources:
        mem_mb=lambda wildcards, threads: 2000 + 300 * threads,
        runtime=120,
    params:
        code=code_of("tag"),
    script:
        "../scripts/tag.py"


rule count_senses:
    """List how often the corpus uses each sense, and the words that fit none of theirs."""
    input:
        model=model_of(),
        tags=TAGS,
    output:
        senses=update(SENSES_TABLE),
        gaps=update(GAPS_TABLE),
    log:
        f"{LOGS}/count_senses.log",
    benchmark:
        f"{TIMINGS}/count_senses.tsv"
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=2000,
        runtime=30,
    params:
        code=code_of("count_senses"),
    script:
        "../scripts/count_senses.py"


rule tags_table:
    """Write every tag, with its place and its record's fields."""
    input:
        model=model_of(),
        tags=TAGS,
    output:
        table=update(TAGS_TABLE),
    log:
        f"{LOGS}/tags_table.log",
    benchmark:
        f"{TIMINGS}/tags_table.tsv"
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=2000,
        runtime=120,
    params:
        code=code_of("tags_table"),
    script:
        "../scripts/tags_table.py"


rule tags:
    input:
        model_of(),
        TAGS,
        SENSES_TABLE,
        GAPS_TABLE,
        TAGS_TABLE,


rule usage:
    input:
        model_of(),
        TAGS,
        SENSES_TABLE,
        GAPS_TABLE,
        # Once made, it is kept in step with the model.
        lambda wildcards: [TAGS_TABLE] if wanted("tags", TAGS_TABLE) else [],
