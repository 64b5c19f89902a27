from pathlib import Path

from sw2v.definitions.parser import parse
from sw2v.jobs import job

with job(snakemake.log[0]):
    sentences = Path(snakemake.input.text).read_text(encoding="utf-8").splitlines()
    parse(sentences).save(snakemake.output.parsed)
