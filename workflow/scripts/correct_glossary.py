from pathlib import Path

from sw2v.glossary.corrections import apply_corrections
from sw2v.glossary.entries import read_glossary, write_glossary
from sw2v.glossary.publish import corrections_of
from sw2v.jobs import job

with job(snakemake.log[0]):
    recorded, new = corrections_of(Path(snakemake.params.glossary))
    entries = apply_corrections(read_glossary(snakemake.input.extracted), recorded + new)
    write_glossary(snakemake.output.corrected, entries)
