"""An inventory of senses, compiled to arrays and matched in text.

Start at `lexicon.py`; `compile.py` picks the reader for a source.
"""
