from sw2v.evaluate.glossary import evaluate_glossary
from sw2v.evaluate.metrics import write_metrics
from sw2v.glossary.entries import read_glossary
from sw2v.jobs import job

with job(snakemake.log[0]):
    entries = read_glossary(snakemake.input.glossary)
    write_metrics(snakemake.output.scores, evaluate_glossary(entries, snakemake.input.reference[0]))
