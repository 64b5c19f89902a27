from sw2v.config.settings import Settings
from sw2v.corpus.shard import load_shards
from sw2v.io.atomic import write_text
from sw2v.jobs import job
from sw2v.lexicon.language import check_language
from sw2v.lexicon.lexicon import Lexicon

with job(snakemake.log[0]):
    shards, lexicon = load_shards(*snakemake.input.shards), Lexicon.load(snakemake.input.lexicon)
    fit = check_language(shards, lexicon, Settings.parse(snakemake.params.settings))
    write_text(snakemake.output.fit, f"{fit}\n")
