# Both papers' experiments: snakemake --cores 8 all study bootstrap --configfile config/paper.yaml
name: paper
corpus: wikitext103

definitions:
  seeds: [wcl, deft]
  paper_seeds: wcl

evaluation:
  systems: [default, strict]
  benchmarks: [simlex, ws353, men, ws-sim, rg65, simverb, scws, wic, semcor, wsd, ontonotes]
