"""`terms.tsv`: a corpus's terms, each with its sense and whether the text defines it."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from sw2v.glossary.entries import Entry
from sw2v.glossary.terms import Term, phrase_key
from sw2v.io.tables import write_table
from sw2v.model.model import Model


def write_term_list(
    path: str | Path, terms: Sequence[Term], entries: Iterable[Entry], model: Model
) -> None:
    defined = {
        phrase_key(name)
        for entry in entries
        if entry.definition
        for name in (entry.term, *entry.variants)
    }
    lexicon, senses = model.lexicon, model.most_common_senses((one.term, "n") for one in terms)
    rows = (
        (
            *term,
            lexicon.synset_names[lexicon.sense_synsets[sense]] if sense >= 0 else "",
            "yes" if phrase_key(term.term) in defined else "no",
        )
        for term, sense in zip(terms, senses, strict=True)
    )
    write_table(path, (*Term._fields, "sense", "defined"), rows)
