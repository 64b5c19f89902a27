"""What a text does with each sense.

`spacy_component.py` tags the documents of a spaCy pipeline.
"""
