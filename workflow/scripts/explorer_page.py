from sw2v.connect.links import load_links
from sw2v.corpus.shard import load_shards
from sw2v.jobs import job
from sw2v.model.model import Model
from sw2v.report.explorer import write_explorer
from sw2v.report.glossary import Glossaries

with job(snakemake.log[0]):
    write_explorer(
        snakemake.output.page,
        Model.load(snakemake.input.model),
        load_shards(*snakemake.input.shards),
        load_links(*snakemake.input.links),
        Glossaries.read(snakemake.input.extracted, snakemake.input.own),
    )
