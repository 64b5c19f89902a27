from sw2v.config.sections.evaluation import EvaluationSettings
from sw2v.config.study_variants import NETWORKS
from sw2v.evaluate.metrics import write_metrics
from sw2v.jobs import job
from sw2v.lexicon.lexicon import Lexicon
from sw2v.network.graph import Network
from sw2v.study.linker_scores import score_pagerank, sweep

with job(snakemake.log[0]):
    settings = EvaluationSettings(**snakemake.params.evaluation)
    lexicon = Lexicon.load(snakemake.input.lexicon)
    networks = dict(zip(NETWORKS, map(Network.load, snakemake.input.networks), strict=True))
    metrics = [
        *score_pagerank(lexicon, networks["gloss-edges"], settings),
        *sweep(lexicon, networks, snakemake.params.deltas, settings),
    ]
    write_metrics(snakemake.output.scores, metrics)
