"""What the Snakemake rules need, and `sw2v run`.

`plans.py` divides a corpus into jobs, and `launch.py` starts Snakemake.
"""
