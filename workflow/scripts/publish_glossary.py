from functools import partial
from pathlib import Path

from sw2v.glossary.entries import read_glossary
from sw2v.glossary.publish import publish
from sw2v.jobs import job
from sw2v.model.model import Model
from sw2v.new_senses.add import synsets_of

with job(snakemake.log[0]):
    entries, target = read_glossary(snakemake.input.extracted), Path(snakemake.output.glossary)
    # An earlier run's model still knows the entries that have not changed.
    if Path(snakemake.params.model, "manifest.json").exists():
        lexicon = Model.load(snakemake.params.model).lexicon
        publish(entries, target, partial(synsets_of, lexicon=lexicon))
    else:
        publish(entries, target)
