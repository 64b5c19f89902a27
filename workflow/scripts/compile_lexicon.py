from sw2v.data.locate import lexicon_source
from sw2v.jobs import job
from sw2v.lexicon.compile import compile_lexicon

with job(snakemake.log[0]):
    settings = snakemake.params.settings
    source = lexicon_source(settings["lexicon"])
    lexicon = compile_lexicon(source, settings["language"], settings["text"]["lowercase"])
    lexicon.save(snakemake.output.lexicon)
