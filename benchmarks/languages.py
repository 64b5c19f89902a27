"""The share of a text's content words that a model tags.

A content word is a run of letters outside a list of stop words. Lists differ widely, so each of
three is used: spaCy's, sw2v's own, and NLTK's if its corpus `stopwords` is at hand.
"""

import argparse
import zipfile
from itertools import islice
from pathlib import Path

import numpy as np
import spacy

import sw2v
from sw2v.config.languages import OFFERED
from sw2v.config.sections.text import TextSettings
from sw2v.corpus.read import read_paragraphs
from sw2v.lexicon.function_words import stop_words
from sw2v.text.shapes import CAPITAL


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model")
    parser.add_argument("text")
    parser.add_argument("--every", type=int, default=10, help="read one paragraph in so many")
    parser.add_argument("--nltk-stopwords", type=Path, help="NLTK's stopwords.zip")
    arguments = parser.parse_args()

    model = sw2v.load(arguments.model)
    language = model.lexicon.text_language
    paragraphs = islice(read_paragraphs(arguments.text, TextSettings()), 0, None, arguments.every)
    texts = [paragraph.text for paragraph in paragraphs]
    tokens = model.lexicon.tokenise(texts)
    is_tagged = np.zeros(len(tokens.ids), bool)
    for text, start, end in zip(*model.tag_arrays(texts)[:3], strict=True):
        own = slice(*tokens.text_starts[text : text + 2])
        is_tagged[own] |= (tokens.starts[own] >= start) & (tokens.ends[own] <= end)
    is_name = tokens.shapes & CAPITAL > 0
    is_name[tokens.sentence_starts[:-1]] = False

    lists = {"spaCy": spacy.util.get_lang_class(language).Defaults.stop_words}
    lists["sw2v"] = stop_words(language)
    if arguments.nltk_stopwords:
        listed = zipfile.Path(arguments.nltk_stopwords, f"stopwords/{OFFERED[language].lower()}")
        lists["NLTK"] = listed.read_text(encoding="utf-8").split()
    print("stop words\tcontent words\ttagged\twithout capitals in mid-sentence")
    for name, words in lists.items():
        stops = {model.lexicon.normalise(word) for word in words}
        counts = [word.isalpha() and len(word) > 1 and word not in stops for word in tokens.types]
        is_content = np.array(counts)[tokens.ids]
        shares = (is_tagged[chosen].mean() for chosen in (is_content, is_content & ~is_name))
        print(name, f"{is_content.sum():,}", *(f"{share:.1%}" for share in shares), sep="\t")


if __name__ == "__main__":
    main()
