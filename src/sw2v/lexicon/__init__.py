"""Semantic networks, compiled to arrays."""
