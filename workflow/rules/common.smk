# Names that every rule file uses. What a stage reads comes from src/sw2v/config/stages.py.

import os
import sys
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from snakemake.settings.types import DeploymentMethod

from sw2v.bundle import ROOT
from sw2v.config.files import as_written
from sw2v.config.settings import Settings
from sw2v.config.stages import named_sources, stage_named, stage_settings
from sw2v.config.systems import Systems, left_out
from sw2v.data.catalogue import find, is_catalogued
from sw2v.data.locate import resolve
from sw2v.errors import Sw2vError
from sw2v.io.code_hash import code_hash
from sw2v.jobs import CONSOLE, supervise_jobs
from sw2v.workflow.kept_results import keep_results_in
from sw2v.workflow.plans import plan_corpus, stamp, users_files


@contextmanager
def one_message():
    """Stop with a user's error as it stands; Snakemake would add a traceback."""
    try:
        yield
    except Sw2vError as error:
        sys.exit(f"Error: {error}")


with one_message():
    WRITTEN = as_written(config, workflow.configfiles, workflow.config_settings.config_args)
    SETTINGS = Settings.parse(WRITTEN)
    SYSTEMS = Systems(SETTINGS)

supervise_jobs()

RESULTS = f"results/{SETTINGS.name}"
WORK = f"{RESULTS}/work"
LOGS = f"{RESULTS}/logs"
TIMINGS = f"{RESULTS}/timings"
GLOSSARY = f"{RESULTS}/glossary.tsv"
EXTRACTOR = f"{RESULTS}/extractor"
LEFT_OUT = left_out(SETTINGS)

# Outputs that users open are flagged `update`: each stays until its successor is whole.
keep_results_in(RESULTS)
logger.info(f"Results go to {RESULTS}/", extra={"results": RESULTS})

# With --sdm conda, jobs activate the environment that holds sw2v. Otherwise it is not named, since
# Snakemake would call conda after every job to record it.
USE_CONDA = DeploymentMethod.CONDA in workflow.deployment_settings.deployment_method
ENVIRONMENT = lambda wildcards: sys.prefix if USE_CONDA else None
# Snakemake lowers this to --cores, or to the cluster profile's max-threads.
ALL_THREADS = 32


wildcard_constraints:
    system="[^/]+",
    plan=r"\d+",


def needs(*sources):
    """The inputs for catalogue names and users' files. Scripts open them with `resolve`."""
    inputs = []
    for source in sources:
        if not is_catalogued(source):
            with one_message():
                inputs.append(str(resolve(source)))
        elif find(source, cached=False) is None:
            inputs.append(ancient(f"{WORK}/downloads/{source}"))
    return inputs


def code_of(script, *modules):
    """A param that changes with the script and with all the code that it imports."""
    return lambda wildcards: code_hash(ROOT / "workflow" / "scripts" / f"{script}.py", *modules)


def asked_targets():
    """Without the prefix that they have in a module."""
    return {name.removeprefix("sw2v_") for name in workflow.dag_settings.targets} or {"all"}


def wanted(target, product):
    """Whether this run has the optional `target`: asked for now, or its `product` made earlier."""
    return target in asked_targets() or Path(product).exists()


def system_of(wildcards):
    return wildcards.get("system", "default")


def settings_of(wildcards):
    with one_message():
        return SYSTEMS[system_of(wildcards)]


def setting(*keys):
    """A param: the job's system's settings of these top-level names, as plain values."""
    return lambda wildcards: settings_of(wildcards).model_dump(include=set(keys))


def recipe(stage, script):
    """A param with all that should redo a stage: its settings, its code and its users' files."""
    declared = stage_named(stage)
    code = code_of(script, declared.make.partition(":")[0])
    return lambda wildcards: {
        "stage": stage,
        "settings": stage_settings(settings_of(wildcards), stage),
        "code": code(wildcards),
        "files": stamp(declared.sources(settings_of(wildcards))),
    }


def upstream(stage):
    """An input function: the results that a stage reads, by name, and its other `sources`."""
    declared = stage_named(stage)

    def inputs(wildcards):
        found = {name: result_of(system_of(wildcards), name) for name in declared.upstream}
        if declared.in_parts:
            found["shards"] = found["shards"][int(wildcards.plan)]
        return found | {"sources": needs(*declared.sources(settings_of(wildcards)))}

    return inputs


def maker_of(system, stage):
    with one_message():
        return SYSTEMS.maker(system, stage)


def result_of(system, stage):
    """The path of a stage's result; several for one in parts, none for one that does not apply."""
    if (maker := maker_of(system, stage)) is None:
        return []
    system, stage = maker
    if (system, stage) == ("default", "extractor"):
        return EXTRACTOR
    path = f"{WORK}/{stage}/{system}{'.tsv' if stage == 'glossary' else ''}"
    if stage_named(stage).in_parts:
        return [f"{path}/{plan}" for plan in range(len(plans_of(system)))]
    return path


@cache
def plans_of(system):
    if (owner := maker_of(system, "shards")[0]) != system:
        return plans_of(owner)
    not_text = [source for name in SYSTEMS.named for source in named_sources(SYSTEMS[name])]
    with one_message():
        texts = Path(WORK, "texts", system)
        return plan_corpus(SYSTEMS[system].corpus, texts, {*not_text, *workflow.configfiles})


def background_stamps(settings):
    """A param that changes with the user's files of a background."""
    with one_message():
        return [part.stamp for part in plan_corpus(settings.background_sources, Path())]


def plan_of(wildcards):
    return plans_of(wildcards.system)[int(wildcards.plan)]


def plan_inputs(wildcards):
    """Users' files are tracked by the plan's stamp: Snakemake is slow with 100,000 inputs."""
    plan = plan_of(wildcards)
    if plan.nltk:
        return f"{WORK}/texts/{wildcards.system}"
    return needs(plan.download) if plan.download else []


def shards_of(system="default"):
    return result_of(system, "shards")


def lexicon_of(system="default"):
    """The lexicon with its new senses, if it has any."""
    return result_of(system, "senses")


def network_of(system="default"):
    return result_of(system, "network")


def links_of(system="default"):
    return result_of(system, "links")


def model_of(system="default"):
    return f"{RESULTS}/model" if system == "default" else f"{RESULTS}/models/{system}"


def of_system(path_of):
    """An input function: `of_system(model_of)` is the model of the job's system."""
    return lambda wildcards: path_of(system_of(wildcards))


onstart:
    for note in LEFT_OUT:
        logger.warning(note)


onsuccess:
    if CONSOLE not in os.environ:  # `sw2v run` sums up even when there was nothing to do.
        from sw2v.workflow.summary import closing_summary

        logger.info(closing_summary(RESULTS))
