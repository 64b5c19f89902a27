"""Joint training of words and senses.

Start at `trainer.py`. `planner.py` decides every step of a chunk, and `kernel.py` takes them.
"""
