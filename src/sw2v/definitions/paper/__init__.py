"""The replication of Espinosa-Anke, Ronzano and Saggion (2015).

Start at `system.py`; `experiment.py` makes the paper's curves and tables.
"""
