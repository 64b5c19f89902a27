"""The one tokeniser and sentence splitter.

Start at `tokeniser.py`.
"""
