"""Users' documents, read into shards of tokens.

Start at `build.py`; `files.py` finds the files, `read.py` opens them with the readers in
`formats/`, and `shard.py` is the result.
"""
