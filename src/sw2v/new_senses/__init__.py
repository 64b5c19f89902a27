"""Glossary entries as senses of the lexicon.

Start at `add.py`.
"""
