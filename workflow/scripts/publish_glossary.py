from sw2v.glossary.entries import read_glossary, write_glossary
from sw2v.jobs import job

with job(snakemake.log[0]):
    write_glossary(snakemake.output.glossary, read_glossary(snakemake.input.extracted))
