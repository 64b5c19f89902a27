"""The shipped network that marks terms and their definitions in a sentence.

Start at `tagging.py`. The scripts in `fitting/definitions/` make everything in `weights/`.
"""
