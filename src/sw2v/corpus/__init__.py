"""Users' documents, read into shards of tokens.

Start at `build.py`; `read.py` opens each format, and `shard.py` is the result.
"""
