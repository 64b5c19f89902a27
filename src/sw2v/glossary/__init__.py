"""A corpus's definitions merged into ranked entries, and the files that hold them.

Start at `build.py`.
"""
