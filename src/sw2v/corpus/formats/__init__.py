"""One reader a format, each giving a document's prose as blocks with their lines and marks.

Start at `blocks.py`. Most formats become a tree of elements, which `tree.py` walks.
"""
