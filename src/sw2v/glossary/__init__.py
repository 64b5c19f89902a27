"""Glossaries, and the senses that they add to a lexicon."""
