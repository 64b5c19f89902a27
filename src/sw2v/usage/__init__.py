"""What a corpus does with each sense: tags, counts, concordances, comparisons and gaps.

Start at `tagged_corpus.py`, which opens a run's shards with their `tags.py`. `concordance.py` and
`compare.py` ask it questions. `spacy_component.py` tags the documents of a spaCy pipeline.
"""
