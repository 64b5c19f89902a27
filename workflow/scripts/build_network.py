from sw2v.jobs import job
from sw2v.lexicon.lexicon import Lexicon
from sw2v.lexicon.network import build_network
from sw2v.lexicon.settings import NetworkSettings
from sw2v.resources import resolve

with job(snakemake.log[0]):
    settings = NetworkSettings(**snakemake.params.settings["network"])
    edge_files = [resolve(source) for source in settings.edges]
    network = build_network(Lexicon.load(snakemake.input.lexicon), settings, edge_files)
    network.save(snakemake.output.network)
