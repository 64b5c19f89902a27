# The starter run: about 7M words of NLTK's corpora, with WordNet 3.0.
# README.md beside this file lists every setting and its default.
name: starter
