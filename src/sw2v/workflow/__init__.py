"""What the Snakemake rules need, and `sw2v run`.

`stages.py` runs the table of stages, `plans.py` divides a corpus into jobs, and `launch.py` starts
Snakemake with `console.py` for its output.
"""
