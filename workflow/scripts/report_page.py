from pathlib import Path

from sw2v.config.settings import Settings
from sw2v.connect.links import load_links
from sw2v.corpus.shard import load_shards
from sw2v.evaluate.metrics import read_metrics
from sw2v.jobs import job
from sw2v.model.model import Model
from sw2v.report.glossary import Glossaries
from sw2v.report.report import Run, write_report
from sw2v.report.table import read_tables

with job(snakemake.log[0]):
    inputs = snakemake.input
    others = [path for path in [*inputs.evaluated, *inputs.studied] if path != inputs.model]
    run = Run(
        model=Model.load(inputs.model),
        shards=load_shards(*inputs.shards),
        links=load_links(*inputs.links),
        settings=Settings.parse(snakemake.params.settings),
        other_models={Path(path).name: Model.load(path) for path in others},
        metrics=read_metrics(inputs.metrics),
        study=read_tables(inputs.study) if inputs.study else [],
        glossaries=Glossaries.read(inputs.extracted, inputs.own),
        bootstrap=Path(inputs.bootstrap[0]).parent if inputs.bootstrap else None,
        corpus_files=snakemake.params.corpus,
        folder=Path(snakemake.output.page).parent,
    )
    write_report(snakemake.output.page, run)
