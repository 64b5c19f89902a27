from pathlib import Path

from sw2v.glossary.entries import read_glossary, write_glossary
from sw2v.glossary.publish import publish
from sw2v.jobs import job

with job(snakemake.log[0]):
    entries = publish(read_glossary(snakemake.input.extracted), Path(snakemake.output.glossary))
    write_glossary(snakemake.output.corrected, entries)
