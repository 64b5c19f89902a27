from sw2v.jobs import job
from sw2v.usage.gaps import write_gaps
from sw2v.usage.senses_table import write_senses
from sw2v.usage.tagged_corpus import TaggedCorpus

with job(snakemake.log[0]):
    corpus = TaggedCorpus.open(snakemake.input.model)
    write_senses(corpus, snakemake.output.senses)
    write_gaps(corpus, snakemake.output.gaps)
