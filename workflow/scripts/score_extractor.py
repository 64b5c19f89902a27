from sw2v.definitions.extractor import Extractor
from sw2v.evaluate.definitions import evaluate_extractor
from sw2v.evaluate.metrics import write_metrics
from sw2v.jobs import job

with job(snakemake.log[0]):
    extractor = Extractor.load(snakemake.input.extractor)
    write_metrics(snakemake.output.scores, evaluate_extractor(extractor, snakemake.params.tests))
