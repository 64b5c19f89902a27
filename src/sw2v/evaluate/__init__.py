"""Benchmarks of a model's quality, each beside its baselines.

Start at `suite.py`.
"""
