from sw2v.glossary.entries import write_glossary
from sw2v.glossary.terms import write_terms
from sw2v.jobs import job
from sw2v.workflow.stages import run_stage

with job(snakemake.log[0]):
    entries = run_stage(snakemake.params.recipe, snakemake.input, snakemake.threads)
    write_glossary(snakemake.output.glossary, entries)
    write_terms(snakemake.output.terms, entries.terms)
