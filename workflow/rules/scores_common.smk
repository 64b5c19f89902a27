# Which systems are scored on what, for evaluate.smk and study.smk.

from sw2v.config import study_variants as study_names

SCORES = f"{WORK}/scores"
RIVALS = f"{WORK}/rivals"
STUDY = f"{RESULTS}/study"
EVALUATION = SETTINGS.evaluation.for_language(SETTINGS.language)

# By system: a file of vectors, and the system whose lexicon names the senses among its keys.
VECTORS = {name: (path, study_names.BEST) for name, path in EVALUATION.vectors.items()}
for corpus in (None, *SETTINGS.study.corpora):
    source = study_names.on_corpus(study_names.BEST, corpus)
    for rival in study_names.RIVALS:
        VECTORS[study_names.on_corpus(rival, corpus)] = (f"{RIVALS}/{source}/{rival}.bin", source)


def with_study(files):
    """An input function: these files if the run has the study. Parsing comes too early to know."""
    return lambda wildcards: files if wanted("study", f"{STUDY}/tables.json") else []


def evaluation_of(system):
    """Most of the study's systems are compared on word similarity alone."""
    in_full = {"default", *EVALUATION.systems, *study_names.SCORED_IN_FULL}
    return EVALUATION if system in in_full else EVALUATION.for_words()


def scoring(evaluation):
    """A param. Adding a system must not make the others be scored again."""
    return evaluation.model_dump(exclude={"systems", "vectors"})


def own_vectors(*systems):
    return [EVALUATION.vectors[system] for system in systems if system in EVALUATION.vectors]


def scores_of(*systems):
    kinds = {system: "vectors" if system in VECTORS else "models" for system in systems}
    return [f"{SCORES}/{kind}/{system}.tsv" for system, kind in kinds.items()]


def product_of(system):
    """A system's model folder or file of vectors."""
    return VECTORS[system][0] if system in VECTORS else model_of(system)


def trial_settings(wildcards):
    """A param: the settings of one of Table 2's configurations."""
    settings = SYSTEMS[f"paper-{wildcards.configuration}"]
    chosen = settings.model_dump(include={"text", "training", "completion", "seed"})
    return chosen | {"evaluation": scoring(EVALUATION.for_words())}
