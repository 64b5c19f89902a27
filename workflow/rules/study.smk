BEST = study_names.BEST
STUDY_SYSTEMS = study_names.study_models(SETTINGS.study) + EVALUATION.systems
COMPARED = study_names.third_table(EVALUATION, SETTINGS.study)
STUDY_SCORES = [
    *scores_of(*STUDY_SYSTEMS, *VECTORS),
    *expand(
        f"{SCORES}/linkers/{{linker}}/{{configuration}}.tsv",
        linker=study_names.LINKERS,
        configuration=SETTINGS.study.linker_configurations,
    ),
    f"{SCORES}/links.tsv",
    *([f"{SCORES}/antonyms.tsv"] if "simlex" in EVALUATION.benchmarks else []),
]
STUDY_MODELS = with_study([model_of(system) for system in STUDY_SYSTEMS])
STUDY_TABLES = with_study(f"{STUDY}/tables.json")


rule word2vec:
    """Train gensim's word2vec with the paper's settings."""
    input:
        shards=of_system(shards_of),
    output:
        vectors=f"{RIVALS}/{{system}}/word2vec.bin",
    log:
        f"{LOGS}/word2vec/{{system}}.log",
    benchmark:
        f"{TIMINGS}/word2vec/{{system}}.tsv"
    conda:
        ENVIRONMENT
    threads: ALL_THREADS
    resources:
        mem_mb=8000,
        runtime=1440,
    params:
        settings=setting("training", "seed"),
        code=code_of("word2vec"),
    script:
        "../scripts/word2vec.py"


rule retrofit:
    """Retrofit word2vec's vectors to the lexicon."""
    input:
        vectors=rules.word2vec.output.vectors,
        lexicon=of_system(lexicon_of),
    output:
        vectors=f"{RIVALS}/{{system}}/retrofitted.bin",
    log:
        f"{LOGS}/retrofit/{{system}}.log",
    benchmark:
        f"{TIMINGS}/retrofit/{{system}}.tsv"
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=6000,
        runtime=30,
    params:
        code=code_of("retrofit"),
    script:
        "../scripts/retrofit.py"


rule sensembed:
    """Train word2vec on text whose linked words are replaced by their senses."""
    input:
        links=of_system(links_of),
        lexicon=of_system(lexicon_of),
    output:
        vectors=f"{RIVALS}/{{system}}/sensembed.bin",
    log:
        f"{LOGS}/sensembed/{{system}}.log",
    benchmark:
        f"{TIMINGS}/sensembed/{{system}}.tsv"
    conda:
        ENVIRONMENT
    threads: ALL_THREADS
    resources:
        mem_mb=8000,
        runtime=720,
    params:
        settings=setting("training", "seed"),
        code=code_of("sensembed"),
    script:
        "../scripts/sensembed.py"


rule link_sample:
    """Link a part of the corpus by shallow connectivity and by PageRank, and time both."""
    input:
        shards=shards_of(BEST),
        lexicon=lexicon_of(BEST),
        network=network_of(BEST),
    output:
        links=directory(f"{WORK}/linkers"),
    log:
        f"{LOGS}/link_sample.log",
    benchmark:
        f"{TIMINGS}/link_sample.tsv"
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=4000,
        runtime=720,
    params:
        connect=SYSTEMS[BEST].connect.model_dump(),
        tokens=SETTINGS.study.linker_tokens,
        code=code_of("link_sample"),
    script:
        "../scripts/link_sample.py"


rule score_linker:
    """Train one configuration on one linker's links, and score it."""
    input:
        links=rules.link_sample.output.links,
        lexicon=lexicon_of(BEST),
        data=needs(*EVALUATION.for_words().inputs()),
    output:
        scores=f"{SCORES}/linkers/{{linker}}/{{configuration}}.tsv",
    log:
        f"{LOGS}/score_linker/{{linker}}/{{configuration}}.log",
    benchmark:
        f"{TIMINGS}/score_linker/{{linker}}/{{configuration}}.tsv"
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=3000,
        runtime=240,
    params:
        settings=trial_settings,
        files=stamp(EVALUATION.pairs),
        code=code_of("score_linker"),
    script:
        "../scripts/score_linker.py"


rule score_links:
    """Score PageRank's senses, and shallow links for each delta and unit, on tagged text."""
    input:
        lexicon=lexicon_of(BEST),
        networks=[network_of(system) for system in study_names.NETWORKS.values()],
        data=needs(*(name for name in EVALUATION.benchmarks if name in ("wsd", "semcor"))),
    output:
        scores=f"{SCORES}/links.tsv",
    log:
        f"{LOGS}/score_links.log",
    benchmark:
        f"{TIMINGS}/score_links.tsv"
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=3000,
        runtime=60,
    params:
        evaluation=scoring(EVALUATION),
        deltas=SETTINGS.study.deltas,
        code=code_of("score_links"),
    script:
        "../scripts/score_links.py"


rule score_antonyms:
    """Score Table 3's systems on SimLex-999 with and without its antonyms."""
    input:
        products=[product_of(system) for system in COMPARED],
        lexicon=lexicon_of(BEST),
    output:
        scores=f"{SCORES}/antonyms.tsv",
    log:
        f"{LOGS}/score_antonyms.log",
    benchmark:
        f"{TIMINGS}/score_antonyms.tsv"
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=6000,
        runtime=60,
    params:
        systems=COMPARED,
        files=stamp(own_vectors(*COMPARED)),
        evaluation=scoring(EVALUATION),
        code=code_of("score_antonyms"),
    script:
        "../scripts/score_antonyms.py"


rule study_tables:
    """Lay the study's scores out as the paper's tables."""
    input:
        scores=STUDY_SCORES,
        links=rules.link_sample.output.links,
        models=[model_of(BEST), model_of("default")],
    output:
        json=update(f"{STUDY}/tables.json"),
        markdown=update(f"{STUDY}/tables.md"),
    log:
        f"{LOGS}/study_tables.log",
    benchmark:
        f"{TIMINGS}/study_tables.tsv"
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=2000,
        runtime=10,
    params:
        settings=setting("evaluation", "study"),
        code=code_of("study_tables"),
    script:
        "../scripts/study_tables.py"


rule study:
    input:
        STUDY_MODELS,
        rules.study_tables.output,
        f"{RESULTS}/metrics.tsv",
