"""Finding definitions in text.

Start at `find.py`, which turns what `tagger/` marks into scored candidates. `extractor.py` scores
whole sentences and `adapt.py` fits it to a user's seeds. `paper/` holds the replication.
"""
