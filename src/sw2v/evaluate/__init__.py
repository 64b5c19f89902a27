"""Benchmarks of a model's quality."""
