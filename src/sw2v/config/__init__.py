"""Settings, the systems that vary them, and the table of stages.

Start at `settings.py`; `stages.py` says which settings and stages each stage depends on.
"""
