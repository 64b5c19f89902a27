from sw2v.config.sections.evaluation import EvaluationSettings
from sw2v.evaluate.metrics import write_metrics
from sw2v.jobs import job
from sw2v.lexicon.lexicon import Lexicon
from sw2v.study.antonyms import analyse_antonyms

with job(snakemake.log[0]):
    metrics = analyse_antonyms(
        dict(zip(snakemake.params.systems, snakemake.input.products, strict=True)),
        Lexicon.load(snakemake.input.lexicon),
        EvaluationSettings(**snakemake.params.evaluation),
    )
    write_metrics(snakemake.output.scores, metrics)
