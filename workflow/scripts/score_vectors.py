from sw2v.config.sections.evaluation import EvaluationSettings
from sw2v.evaluate.metrics import write_metrics
from sw2v.evaluate.suite import evaluate_vectors
from sw2v.jobs import job
from sw2v.lexicon.lexicon import Lexicon

with job(snakemake.log[0]):
    settings = EvaluationSettings(**snakemake.params.evaluation)
    system, lexicon = snakemake.wildcards.system, Lexicon.load(snakemake.input.lexicon)
    metrics = evaluate_vectors(snakemake.input.vectors, settings, system, lexicon)
    write_metrics(snakemake.output.scores, metrics)
