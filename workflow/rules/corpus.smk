rule nltk_text:
    """Write the corpora that come from NLTK as plain text."""
    input:
        lambda wildcards: needs(*plans_of(wildcards.system)[0].nltk),
    output:
        texts=directory(f"{WORK}/texts/{{system}}"),
    log:
        f"{LOGS}/nltk_text/{{system}}.log",
    benchmark:
        f"{TIMINGS}/nltk_text/{{system}}.tsv"
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=1000,
        runtime=10,
    params:
        names=lambda wildcards: plans_of(wildcards.system)[0].nltk,
        code=code_of("nltk_text"),
    script:
        "../scripts/nltk_text.py"


rule tokenise:
    """Read some of the corpus's files into shards of tokens."""
    input:
        plan_inputs,
    output:
        shards=directory(f"{WORK}/shards/{{system}}/{{plan}}"),
    log:
        f"{LOGS}/tokenise/{{system}}/{{plan}}.log",
    benchmark:
        f"{TIMINGS}/tokenise/{{system}}/{{plan}}.tsv"
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=2000,
        runtime=120,
    params:
        files=lambda wildcards: plan_of(wildcards).files,
        download=lambda wildcards: plan_of(wildcards).download,
        stamp=lambda wildcards: plan_of(wildcards).stamp,
        text=lambda wildcards: plan_of(wildcards).reading(settings_of(wildcards).text).model_dump(),
        language=lambda wildcards: settings_of(wildcards).language,
        # Snakemake does not track a param that takes `output`, so other parts' files redo nothing.
        whole_corpus=lambda wildcards, output: users_files(plans_of(wildcards.system)),
        code=code_of("tokenise"),
    script:
        "../scripts/tokenise.py"


rule check_language:
    """Stop the run if the corpus and the lexicon are in different languages."""
    input:
        unpack(upstream("language")),
    output:
        fit=f"{WORK}/language/{{system}}",
    log:
        f"{LOGS}/check_language/{{system}}.log",
    benchmark:
        f"{TIMINGS}/check_language/{{system}}.tsv"
    priority: 1
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=1000,
        runtime=10,
    params:
        recipe=recipe("language", "check_language"),
    script:
        "../scripts/check_language.py"
