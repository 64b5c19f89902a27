"""Public data by name: the catalogue, downloads and spaCy's pipeline.

Start at `locate.py`.
"""
