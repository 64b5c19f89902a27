from sw2v.glossary.entries import read_glossary
from sw2v.jobs import job
from sw2v.lexicon.lexicon import Lexicon
from sw2v.new_senses.add import add_senses

with job(snakemake.log[0]):
    extracted, own = (
        [entry for path in paths for entry in read_glossary(path)]
        for paths in (snakemake.input.extracted, snakemake.input.own)
    )
    ordered = snakemake.params.settings["network"]["gloss_edges"] != "unordered"
    lexicon = add_senses(Lexicon.load(snakemake.input.lexicon), extracted, own, ordered)
    lexicon.save(snakemake.output.lexicon)
