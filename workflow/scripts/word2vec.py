from pathlib import Path

from sw2v.config.settings import Settings
from sw2v.corpus.shard import load_shards
from sw2v.evaluate.vector_files import write_vectors
from sw2v.jobs import job
from sw2v.study.word2vec import train_word2vec

with job(snakemake.log[0]):
    settings = Settings.parse(snakemake.params.settings)
    shards, target = load_shards(*snakemake.input.shards), Path(snakemake.output.vectors)
    words, table = train_word2vec(
        shards, settings.training, settings.seed, snakemake.threads, target.with_suffix(".txt")
    )
    write_vectors(target, words, table)
