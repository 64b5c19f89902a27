rule nltk_text:
    """Write one of NLTK's corpora as plain text."""
    input:
        lambda wildcards: needs(wildcards.source),
    output:
        text=f"{WORK}/texts/{{source}}.txt",
    params:
        code=source_hash("corpus/starter.py"),
    log:
        f"{LOGS}/nltk_text/{{source}}.log",
    benchmark:
        f"{TIMINGS}/nltk_text/{{source}}.tsv"
    threads: 1
    resources:
        mem_mb=1000,
        runtime=10,
    conda:
        ENVIRONMENT
    script:
        "../scripts/nltk_text.py"


rule tokenise:
    """Read some of the corpus's files into shards of tokens."""
    input:
        plan_inputs,
    output:
        shards=directory(f"{WORK}/shards/{{system}}/{{plan}}"),
    params:
        files=lambda wildcards: plan_of(wildcards).files,
        source=lambda wildcards: plan_of(wildcards).name,
        stamp=lambda wildcards: plan_of(wildcards).stamp,
        settings=setting("text"),
        code=source_hash("corpus", "text"),
    log:
        f"{LOGS}/tokenise/{{system}}/{{plan}}.log",
    benchmark:
        f"{TIMINGS}/tokenise/{{system}}/{{plan}}.tsv"
    threads: 1
    resources:
        mem_mb=2000,
        runtime=120,
    conda:
        ENVIRONMENT
    script:
        "../scripts/tokenise.py"
