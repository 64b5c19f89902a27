from concurrent.futures import ThreadPoolExecutor

from sw2v.config.sections.connect import ConnectSettings
from sw2v.connect.shallow import connect
from sw2v.corpus.shard import Shard, shard_folders
from sw2v.io.atomic import atomic_path
from sw2v.jobs import job
from sw2v.lexicon.lexicon import Lexicon
from sw2v.network.graph import Network

with job(snakemake.log[0]):
    settings = ConnectSettings(**snakemake.params.settings["connect"])
    lexicon, network = Lexicon.load(snakemake.input.lexicon), Network.load(snakemake.input.network)

    def link(part):
        connect(Shard.load(part), lexicon, network, settings).write(folder / part.name)

    with atomic_path(snakemake.output.links) as folder:
        folder.mkdir()
        with ThreadPoolExecutor(snakemake.threads) as pool:
            list(pool.map(link, shard_folders(snakemake.input.shards)))
