METRICS = f"{RESULTS}/metrics.tsv"
EVALUATED_MODELS = [model_of(system) for system in EVALUATION.systems]


rule score_model:
    """Score a system's model, and the baselines, on every benchmark that applies."""
    input:
        model=of_system(model_of),
        data=lambda wildcards: needs(*evaluation_of(wildcards.system).inputs()),
    output:
        scores=f"{SCORES}/models/{{system}}.tsv",
    log:
        f"{LOGS}/score_model/{{system}}.log",
    benchmark:
        f"{TIMINGS}/score_model/{{system}}.tsv"
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=3000,
        runtime=30,
    params:
        evaluation=lambda wildcards: scoring(evaluation_of(wildcards.system)),
        files=lambda wildcards: stamp(evaluation_of(wildcards.system).inputs()),
        code=code_of("score_model"),
    script:
        "../scripts/score_model.py"


rule score_vectors:
    """Score a file of vectors in word2vec's format on word similarity."""
    input:
        vectors=lambda wildcards: VECTORS[wildcards.system][0],
        lexicon=lambda wildcards: lexicon_of(VECTORS[wildcards.system][1]),
        data=needs(*EVALUATION.for_words().inputs()),
    output:
        scores=f"{SCORES}/vectors/{{system}}.tsv",
    log:
        f"{LOGS}/score_vectors/{{system}}.log",
    benchmark:
        f"{TIMINGS}/score_vectors/{{system}}.tsv"
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=6000,
        runtime=60,
    params:
        evaluation=scoring(EVALUATION.for_words()),
        files=lambda wildcards: stamp([*EVALUATION.pairs, *own_vectors(wildcards.system)]),
        code=code_of("score_vectors"),
    script:
        "../scripts/score_vectors.py"


rule metrics:
    """Join all the scores of this run."""
    input:
        scores_of(*EVALUATION.systems, *EVALUATION.vectors),
        [EXTRACTOR_SCORES] if SETTINGS.is_english and EXTRACTOR_TESTS else [],
        GLOSSARY_SCORES,
        with_study(STUDY_SCORES),
        with_bootstrap([BOOTSTRAP_SCORES]),
    output:
        metrics=update(METRICS),
    log:
        f"{LOGS}/metrics.log",
    benchmark:
        f"{TIMINGS}/metrics.tsv"
    localrule: True
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=500,
        runtime=5,
    script:
        "../scripts/metrics.py"


rule evaluate:
    input:
        EVALUATED_MODELS,
        METRICS,
