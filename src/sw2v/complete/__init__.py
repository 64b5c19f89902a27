"""A vector for every sense of the lexicon."""
