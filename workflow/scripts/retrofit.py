from sw2v.evaluate.vector_files import read_vectors, write_vectors
from sw2v.jobs import job
from sw2v.lexicon.lexicon import Lexicon
from sw2v.study.retrofit import retrofit

with job(snakemake.log[0]):
    vectors = read_vectors(snakemake.input.vectors)
    table = retrofit(vectors, Lexicon.load(snakemake.input.lexicon))
    write_vectors(snakemake.output.vectors, list(vectors), table)
