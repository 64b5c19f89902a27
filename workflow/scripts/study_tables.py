from sw2v.config.settings import Settings
from sw2v.config.study_variants import BEST
from sw2v.evaluate.metrics import read_metrics
from sw2v.io.atomic import write_text
from sw2v.jobs import job
from sw2v.model.model import Model
from sw2v.report.study_tables import StudyTables
from sw2v.report.table import as_markdown, write_tables
from sw2v.study.linker_trial import read_costs

with job(snakemake.log[0]):
    layout = StudyTables(
        read_metrics(*snakemake.input.scores), Settings.parse(snakemake.params.settings)
    )
    models = dict(zip((BEST, "default"), map(Model.load, snakemake.input.models), strict=True))
    tables = layout.all(read_costs(snakemake.input.links), models)
    write_tables(snakemake.output.json, tables)
    write_text(snakemake.output.markdown, as_markdown(tables))
