# Names that every rule file uses. The paths of a system's stages come from here.

import sys
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from snakemake.settings.types import DeploymentMethod

from sw2v.bundle import ROOT
from sw2v.io.code_hash import code_hash
from sw2v.config.files import refuse_repeated_keys
from sw2v.errors import Sw2vError
from sw2v.jobs import supervise_jobs
from sw2v.workflow.plans import plan_corpus
from sw2v.data.catalogue import find, is_catalogued
from sw2v.data.locate import resolve
from sw2v.config.settings import Settings
from sw2v.config.systems import Systems, adds_senses, left_out, stage_settings


@contextmanager
def one_message():
    """Stop with a user's error as it stands; Snakemake would add a traceback."""
    try:
        yield
    except Sw2vError as error:
        sys.exit(f"Error: {error}")


with one_message():
    for file in workflow.configfiles:
        refuse_repeated_keys(file)
    SETTINGS = Settings.parse(config)
    SYSTEMS = Systems(SETTINGS)

supervise_jobs()

RESULTS = f"results/{SETTINGS.name}"
WORK = f"{RESULTS}/work"
LOGS = f"{RESULTS}/logs"
TIMINGS = f"{RESULTS}/timings"
GLOSSARY = f"{RESULTS}/glossary.tsv"
LEFT_OUT = left_out(SETTINGS)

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


def code_of(script):
    """A param that changes with the script and with all the code that it imports."""
    return lambda wildcards: code_hash(ROOT / "workflow" / "scripts" / f"{script}.py")


def wanted(target, product):
    """Whether this run has the optional `target`: asked for now, or its `product` made earlier."""
    asked = {name.removeprefix("sw2v_") for name in workflow.dag_settings.targets}  # as a module
    return target in asked or Path(product).exists()


def system_of(wildcards):
    return wildcards.get("system", "default")


def settings_of(wildcards):
    with one_message():
        return SYSTEMS[system_of(wildcards)]


def setting(*keys):
    """A param: the job's system's settings of these top-level names, as plain values."""
    return lambda wildcards: settings_of(wildcards).model_dump(include=set(keys))


def stage_of(system, stage):
    with one_message():
        return f"{WORK}/{stage}/{SYSTEMS.owner(system, stage)}"


@cache
def plans_of(system):
    with one_message():
        owner = SYSTEMS.owner(system, "shards")
        if owner != system:
            return plans_of(owner)
        runs = [work.parent for work in Path("results").glob("*/work")]
        return plan_corpus(SYSTEMS[system].corpus, Path(WORK, "texts", system), ignored=runs)


def plan_of(wildcards):
    return plans_of(wildcards.system)[int(wildcards.plan)]


def plan_inputs(wildcards):
    """Users' files are tracked by the plan's stamp: Snakemake is slow with 100,000 inputs."""
    plan = plan_of(wildcards)
    if plan.nltk:
        return f"{WORK}/texts/{wildcards.system}"
    return needs(plan.download) if plan.download else []


def planned(system, stage):
    folder = stage_of(system, stage)
    return [f"{folder}/{plan}" for plan in range(len(plans_of(system)))]


def shards_of(system="default"):
    """Folders of numbered shards, for `load_shards(*folders)`."""
    return planned(system, "shards")


def base_lexicon_of(system="default"):
    """The lexicon as compiled, without new senses."""
    return stage_of(system, "lexicon")


def lexicon_of(system="default"):
    with one_message():
        return stage_of(system, "senses" if adds_senses(SYSTEMS[system]) else "lexicon")


def network_of(system="default"):
    return stage_of(system, "network")


def links_of(system="default"):
    """Folders of numbered `Links`, for `shard_folders(*folders)`."""
    return planned(system, "links")


def trained_of(system="default"):
    return stage_of(system, "trained")


def model_of(system="default"):
    return f"{RESULTS}/model" if system == "default" else f"{RESULTS}/models/{system}"


def of_system(path_of):
    """An input function: `of_system(model_of)` is the model of the job's system."""
    return lambda wildcards: path_of(system_of(wildcards))


onstart:
    for note in LEFT_OUT:
        logger.warning(note)
