# Every step of the study on 0.7M words, to try it out. Its scores mean little.
# snakemake --cores 2 study --configfile config/small-study.yaml
name: small-study
corpus: abc
new_senses: false
background: none

training: {dimensions: 32, epochs: 2}
definitions: {tests: []}

evaluation:
  semcor_documents: 2
  resamples: 100

study:
  training: {dimensions: 32, epochs: 2}
  configurations: [words-words, senses-both]
  linker_configurations: [senses-both]
  linker_tokens: 30000
  deltas: [50, 100]
