rule compile_lexicon:
    input:
        unpack(upstream("lexicon")),
    output:
        lexicon=directory(f"{WORK}/lexicon/{{system}}"),
    log:
        f"{LOGS}/compile_lexicon/{{system}}.log",
    benchmark:
        f"{TIMINGS}/compile_lexicon/{{system}}.tsv"
    priority: 1  # with the network, the longest path to training
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=4000,
        runtime=120,
    params:
        recipe=recipe("lexicon", "compile_lexicon"),
    script:
        "../scripts/compile_lexicon.py"


rule add_senses:
    """Enlarge the lexicon with the extracted glossary and the user's own."""
    input:
        unpack(upstream("senses")),
    output:
        lexicon=directory(f"{WORK}/senses/{{system}}"),
    log:
        f"{LOGS}/add_senses/{{system}}.log",
    benchmark:
        f"{TIMINGS}/add_senses/{{system}}.tsv"
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=4000,
        runtime=60,
    params:
        recipe=recipe("senses", "add_senses"),
    script:
        "../scripts/add_senses.py"


rule build_network:
    input:
        unpack(upstream("network")),
    output:
        network=directory(f"{WORK}/network/{{system}}"),
    log:
        f"{LOGS}/build_network/{{system}}.log",
    benchmark:
        f"{TIMINGS}/build_network/{{system}}.tsv"
    priority: 1
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=4000,
        runtime=60,
    params:
        recipe=recipe("network", "build_network"),
    script:
        "../scripts/build_network.py"
