"""Loading and querying a model. It imports no trainer, spaCy or Snakemake, and so starts fast.

Start at `model.py`.
"""
