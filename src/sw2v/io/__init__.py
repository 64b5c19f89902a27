"""Plumbing that every stage shares: atomic writes, stored arrays and users' tables.

Start at `storage.py`, the base of every stage's output.
"""
