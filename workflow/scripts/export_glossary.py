from sw2v.glossary.entries import read_glossary
from sw2v.glossary.export import write_skos, write_tbx
from sw2v.glossary.own_file import with_own_file
from sw2v.jobs import job
from sw2v.new_senses.choice import choose_entries

with job(snakemake.log[0]):
    settings = snakemake.params.settings
    extracted, own = with_own_file(read_glossary(snakemake.input.glossary), settings["glossary"])
    written, confident = choose_entries(extracted, own)
    entries = sorted([*written, *confident], key=lambda entry: entry.term.casefold())
    write_skos(snakemake.output.skos, entries, settings["name"], settings["language"])
    write_tbx(snakemake.output.tbx, entries, settings["name"], settings["language"])
