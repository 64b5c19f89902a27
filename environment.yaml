# Python and the spaCy model come from conda-forge; pyproject.toml lists everything else.
channels:
  - conda-forge
dependencies:
  - python =3.12
  - pip
  - spacy >=3.8,<3.9
  - spacy-model-en_core_web_sm
