from pathlib import Path

from sw2v.jobs import job
from sw2v.report.explorer import write_explorer
from sw2v.report.glossary import Glossaries
from sw2v.usage.tagged_corpus import TaggedCorpus

with job(snakemake.log[0]):
    write_explorer(
        snakemake.output.page,
        TaggedCorpus.open(snakemake.input.model),
        Glossaries.read(snakemake.input.extracted, snakemake.input.own),
        Path(snakemake.input.gaps),
    )
