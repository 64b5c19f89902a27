# snakemake --profile profiles/slurm all. docs/cluster.md says what to change for your site.
executor: slurm
jobs: 100
max-threads: 32 # the cores of one node: training never spans nodes
local-cores: 1
latency-wait: 60 # a shared file system may show a node's output late
