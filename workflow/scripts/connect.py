from pathlib import Path

from sw2v.connect.settings import ConnectSettings
from sw2v.connect.shallow import connect
from sw2v.corpus.shard import Shard, shard_folders
from sw2v.jobs import job
from sw2v.lexicon.lexicon import Lexicon
from sw2v.lexicon.network import Network

with job(snakemake.log[0]):
    settings = ConnectSettings(**snakemake.params.settings["connect"])
    lexicon, network = Lexicon.load(snakemake.input.lexicon), Network.load(snakemake.input.network)
    folder = Path(snakemake.output.links)
    folder.mkdir(exist_ok=True)
    for part in shard_folders(snakemake.input.shards):
        connect(Shard.load(part), lexicon, network, settings).save(folder / part.name)
