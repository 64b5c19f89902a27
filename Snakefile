from snakemake.utils import min_version

min_version("9.15")


configfile: workflow.current_basedir.join("config/config.yaml").get_path_or_uri(secret_free=True)


include: "workflow/rules/common.smk"
include: "workflow/rules/download.smk"
include: "workflow/rules/corpus.smk"
include: "workflow/rules/lexicon.smk"
include: "workflow/rules/connect.smk"
include: "workflow/rules/train.smk"
include: "workflow/rules/complete.smk"
include: "workflow/rules/usage.smk"
include: "workflow/rules/scores_common.smk"
include: "workflow/rules/definitions_common.smk"
include: "workflow/rules/definitions.smk"
include: "workflow/rules/glossary.smk"
include: "workflow/rules/bootstrap.smk"
include: "workflow/rules/study.smk"
include: "workflow/rules/evaluate.smk"
include: "workflow/rules/report.smk"


rule all:
    default_target: True
    input:
        rules.model.input,
        rules.usage.input,
        rules.glossary.input,
        TERMS,
        rules.evaluate.input,
        rules.report.input,
