from sw2v.config.sections.evaluation import EvaluationSettings
from sw2v.evaluate.metrics import write_metrics
from sw2v.evaluate.suite import evaluate_model
from sw2v.jobs import job
from sw2v.model.model import Model

with job(snakemake.log[0]):
    settings = EvaluationSettings(**snakemake.params.evaluation)
    model = Model.load(snakemake.input.model)
    write_metrics(
        snakemake.output.scores, evaluate_model(model, settings, snakemake.wildcards.system)
    )
