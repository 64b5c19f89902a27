# `make all` runs the starter and `make test` the tests. Each first sets up .conda/ if need be.
# Further arguments for Snakemake or pytest: make all ARGS='--config name=mine corpus=my/texts'

CORES ?= all
CONDA ?= $(firstword $(foreach tool,micromamba mamba conda,$(shell command -v $(tool))) $(MAMBA_EXE) $(CONDA_EXE))
BIN := .conda/bin
# Named on the command line: `env create` cannot be kept to conda-forge in every conda and mamba.
PACKAGES = $(shell sed -n '/^dependencies:/,$$s/^  - \(.*\)/"\1"/p' environment.yaml)

.PHONY: all test lint setup data schema

all: data
	@$(BIN)/sw2v run --cores $(CORES) all $(ARGS)

test: data
	$(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist loadfile $(ARGS)

lint: setup
	$(BIN)/ruff format --check .
	$(BIN)/ruff check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache
	$(BIN)/snakefmt --check Snakefile workflow
	$(BIN)/snakemake --lint

# Rewrites the config's schema and reference from the settings classes.
schema: setup
	$(BIN)/python -m sw2v.config.schema

# Fetches NLTK's corpora ahead of the run, unless they are at hand.
data: setup
	@$(BIN)/python -m sw2v.download

setup: .conda/.installed

.conda/.installed: .conda/.created pyproject.toml
	$(BIN)/python -m pip install --quiet --editable '.[dev,study]'
	@touch $@

.conda/.created: environment.yaml
ifeq ($(CONDA),)
	$(error No micromamba, mamba or conda found. Install Miniforge (https://conda-forge.org/download/), or see docs/install.md for the pip route)
endif
	rm -rf .conda
	"$(CONDA)" create --yes --quiet --prefix "$(CURDIR)/.conda" --override-channels --channel conda-forge $(PACKAGES)
	@touch $@
