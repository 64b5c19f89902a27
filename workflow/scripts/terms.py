from sw2v.glossary.entries import read_glossary
from sw2v.glossary.own_file import with_own_file
from sw2v.glossary.terms import read_terms
from sw2v.jobs import job
from sw2v.model.model import Model
from sw2v.usage.term_list import write_term_list

with job(snakemake.log[0]):
    extracted, own = with_own_file(read_glossary(snakemake.input.glossary), snakemake.params.own)
    terms, model = read_terms(snakemake.input.terms), Model.load(snakemake.input.model)
    write_term_list(snakemake.output.terms, terms, [*extracted, *own], model)
