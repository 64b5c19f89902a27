"""Vectors for words and their senses in one space."""
