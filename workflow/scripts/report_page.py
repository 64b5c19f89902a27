from pathlib import Path

from sw2v.config.settings import Settings
from sw2v.connect.links import load_links
from sw2v.evaluate.metrics import read_metrics
from sw2v.jobs import job
from sw2v.model.model import Model
from sw2v.report.glossary import Glossaries
from sw2v.report.report import Run, write_report
from sw2v.report.table import read_tables
from sw2v.usage.tagged_corpus import TaggedCorpus

with job(snakemake.log[0]):
    inputs = snakemake.input
    others = [path for path in [*inputs.evaluated, *inputs.studied] if path != inputs.model]
    run = Run(
        corpus=TaggedCorpus.open(inputs.model),
        links=load_links(*inputs.links),
        settings=Settings.parse(snakemake.params.settings),
        other_models={Path(path).name: Model.load(path) for path in others},
        metrics=read_metrics(inputs.metrics),
        study=read_tables(inputs.study) if inputs.study else [],
        glossaries=Glossaries.read(inputs.extracted, inputs.own),
        terms=Path(inputs.terms[0]) if inputs.terms else None,
        gaps=Path(inputs.gaps),
        bootstrap=Path(inputs.bootstrap[0]).parent if inputs.bootstrap else None,
        corpus_files=snakemake.params.corpus,
    )
    write_report(snakemake.output.page, run)
