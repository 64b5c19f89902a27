from sw2v.config.sections.network import NetworkSettings
from sw2v.data.locate import resolve
from sw2v.jobs import job
from sw2v.lexicon.lexicon import Lexicon
from sw2v.network.build import build_network

with job(snakemake.log[0]):
    settings = NetworkSettings(**snakemake.params.settings["network"])
    edge_files = [resolve(source) for source in settings.edges]
    network = build_network(Lexicon.load(snakemake.input.lexicon), settings, edge_files)
    network.save(snakemake.output.network)
