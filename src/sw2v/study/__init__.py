"""The rivals and linkers of the SW2V paper's experiments.

`config/study_variants.py` names the systems, and `report/study_tables.py` lays out the scores.
"""
