from sw2v.jobs import job
from sw2v.usage.tagged_corpus import TaggedCorpus
from sw2v.usage.tags_table import write_tags

with job(snakemake.log[0]):
    write_tags(TaggedCorpus.open(snakemake.input.model), snakemake.output.table)
