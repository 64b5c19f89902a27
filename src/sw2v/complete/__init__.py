"""From trained vectors to a model with a vector for every sense of the lexicon.

Start at `build.py`; `recipe.py` names the weights.
"""
