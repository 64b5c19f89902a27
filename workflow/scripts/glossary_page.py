from sw2v.jobs import job
from sw2v.report.glossary import Glossaries, write_glossary_page

with job(snakemake.log[0]):
    glossaries = Glossaries.read(snakemake.input.extracted, snakemake.input.own)
    write_glossary_page(snakemake.output.page, snakemake.params.name, glossaries)
