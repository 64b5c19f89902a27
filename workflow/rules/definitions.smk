from sw2v.config.sections.definitions import DefinitionSettings

DEFINITIONS = SETTINGS.definitions
EXTRACTOR_SCORES = f"{SCORES}/definitions/default.tsv"

# A run whose seeds need no download does not fetch the default test sets either.
EXTRACTOR_TESTS = DEFINITIONS.tests
if EXTRACTOR_TESTS == DefinitionSettings().tests and not {"wcl", "deft"} & set(DEFINITIONS.seeds):
    EXTRACTOR_TESTS = [name for name in EXTRACTOR_TESTS if find(name)]


rule extractor:
    """Save the shipped sentence scorer, adapted to any seeds."""
    input:
        unpack(upstream("extractor")),
    output:
        extractor=update(directory(EXTRACTOR)),
    log:
        f"{LOGS}/extractor.log",
    benchmark:
        f"{TIMINGS}/extractor.tsv"
    conda:
        ENVIRONMENT
    threads: 2
    resources:
        mem_mb=3000,
        runtime=30,
    params:
        recipe=recipe("extractor", "extractor"),
    script:
        "../scripts/extractor.py"


use rule extractor as variant_extractor with:
    output:
        extractor=directory(f"{WORK}/extractor/{{system}}"),
    log:
        f"{LOGS}/extractor/{{system}}.log",
    benchmark:
        f"{TIMINGS}/extractor/{{system}}.tsv"


rule score_extractor:
    input:
        extractor=EXTRACTOR,
        tests=lambda wildcards: needs(*EXTRACTOR_TESTS),
    output:
        scores=EXTRACTOR_SCORES,
    log:
        f"{LOGS}/score_extractor.log",
    benchmark:
        f"{TIMINGS}/score_extractor.tsv"
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=1500,
        runtime=10,
    params:
        tests=EXTRACTOR_TESTS,
        files=stamp(EXTRACTOR_TESTS),
        code=code_of("score_extractor"),
    script:
        "../scripts/score_extractor.py"
