from sw2v.config.settings import Settings
from sw2v.connect.links import load_links
from sw2v.evaluate.vector_files import write_vectors
from sw2v.jobs import job
from sw2v.lexicon.lexicon import Lexicon
from sw2v.study.sensembed import train_sensembed

with job(snakemake.log[0]):
    settings = Settings.parse(snakemake.params.settings)
    keys, table = train_sensembed(
        load_links(*snakemake.input.links),
        Lexicon.load(snakemake.input.lexicon),
        settings.training,
        settings.seed,
        snakemake.threads,
    )
    write_vectors(snakemake.output.vectors, keys, table)
