# Snakemake applies this profile to every run.
rerun-incomplete: true # after a kill, redo what was half written
scheduler: greedy # the default solver takes longer to start than small jobs take to run
