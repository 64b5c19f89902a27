"""The graph over synsets: relations, edges from glosses, and users' edges.

Start at `build.py`; `graph.py` is its result.
"""
