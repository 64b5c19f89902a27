"""The report, the explorer and the glossary page.

Start at `report.py`; `pages/` holds the templates and scripts.
"""
