"""Finding definitions in text.

Start at `define.py`; `paper/` holds the replication.
"""
