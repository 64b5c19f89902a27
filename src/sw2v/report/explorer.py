"""The explorer: one offline page on which to look up words, read their uses and compare groups."""

import os
from pathlib import Path

from sw2v.new_senses.add import synsets_of
from sw2v.report.about import read_gaps
from sw2v.report.ambiguous import ambiguous_words
from sw2v.report.comparisons import comparisons
from sw2v.report.glossary import Glossaries
from sw2v.report.page import pack_vectors, write_page
from sw2v.report.quotes import Quotes
from sw2v.report.vocabulary import PageWords
from sw2v.text.tokeniser import normalise_all
from sw2v.usage.tagged_corpus import TaggedCorpus


def write_explorer(
    target: str | os.PathLike[str],
    corpus: TaggedCorpus,
    glossaries: Glossaries,
    gaps: Path | None = None,
) -> None:
    model, lexicon, entries = corpus.model, corpus.lexicon, glossaries.listing()
    entries["word"] = normalise_all(entries["term"], lexicon.lowercase, lexicon.text_language)
    entries["synset"] = synsets_of(glossaries.shown, lexicon)
    held, quotes = PageWords.of(model, corpus.counts, entries["word"]), Quotes.of(corpus)
    data = {
        **held.tables(),
        **quotes.tables(held.senses),
        "comparisons": comparisons(quotes, held.senses),
        "gaps": read_gaps(gaps),
        "entries": entries,
        "suggested": ambiguous_words(model, 8),
        "run": f"results/{model.info['name']}",
    }
    write_page(
        target,
        "explorer.html",
        name=model.info["name"],
        held=held,
        quotes=quotes,
        data=data,
        vectors=pack_vectors(held.vectors()),
        glossaries=glossaries,
    )
