from sw2v.evaluate.vectors import Vectors
from sw2v.jobs import job
from sw2v.lexicon.lexicon import Lexicon
from sw2v.study.retrofit import retrofit
from sw2v.study.word2vec import save_vectors

with job(snakemake.log[0]):
    vectors = Vectors.read(snakemake.input.vectors)
    words = list(vectors.rows)
    table = retrofit(words, vectors.table, Lexicon.load(snakemake.input.lexicon))
    save_vectors(words, table, snakemake.output.vectors)
