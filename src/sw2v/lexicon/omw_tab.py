"""The Open Multilingual Wordnet's tab files, which give lemmas for WordNet 3.0's offsets."""

import re
from collections import defaultdict
from functools import cache
from pathlib import Path
from typing import NamedTuple
from unicodedata import normalize

from sw2v.config.languages import language_code
from sw2v.errors import InputError
from sw2v.io.tables import open_text
from sw2v.lexicon.builder import InventoryBuilder
from sw2v.lexicon.lexicon import POS_CODES, Inventory
from sw2v.lexicon.tsv import distinct_spellings, one_line

ROW = re.compile(
    r"^(\d{8})-([nvars]) *\t *(?:([\w-]+):)??(lemma\b[\w:]*|def|exe|count|pron) *\t(.*)", re.M
)
"""Offset, part of speech, language, kind and content."""
_GAPS = ("GAP!", "PSEUDOGAP!")
"""These say that the language has no word for a meaning."""
_ANNOTATION = re.compile(r'^!|^"|"$|(?<=[\u4e00-\u9fff]) ?\+.*')
"""Some Hebrew lemmas are flagged, and a Chinese one may name the particle that follows it."""


class _Row(NamedTuple):
    synset: str
    language: str
    kind: str
    text: str


def read_omw_tab(path: Path, language: str) -> Inventory:
    """The first line may be `# NAME<tab>LANGUAGE<tab>ADDRESS<tab>LICENCE`.

    Of rows in several languages, those in `language` are read.
    """
    header, rows = _read_rows(path)
    title, stated, address, licence = header or (path.name, "", "", "")
    languages = sorted({row.language for row in rows if row.kind == "lemma"} - {""})
    if len(languages) > 1 and language_code(language) not in languages:
        raise InputError.at(path, None, f"set `language` to one of {', '.join(languages)}.")
    code = language_code(language if languages else stated or language)
    if len(languages) == 1:
        code = languages[0]

    builder = InventoryBuilder()
    synsets: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    for name, written_in, kind, text in rows:
        if written_in in ("", code):
            synset = synsets[name]
            if kind == "lemma:brokenplural" and synset["lemma"]:
                builder.irregular.append((text, synset["lemma"][-1], POS_CODES[name[-1]]))
            elif text and text not in _GAPS:
                synset[kind].append(text)
    for name, synset in synsets.items():
        builder.add_synset(name, POS_CODES[name[-1]], "; ".join(synset["def"]), synset["exe"])
        lemmas = (_ANNOTATION.sub("", lemma).replace("_", " ") for lemma in synset["lemma"])
        for spelling in distinct_spellings(list(filter(None, lemmas))):
            builder.add_sense(spelling, key=f"{code}-{spelling.replace(' ', '_')}-{name}")
    if licence == "wordnet":
        licence = "a licence of its own, modelled on WordNet's"
    return builder.build(one_line(title), f"{licence} ({address})" if address else licence, code)


def _read_rows(path: Path) -> tuple[list[str], list[_Row]]:
    """Rows of a kind that is not known here are passed over."""
    header: list[str] = []
    rows: list[_Row] = []
    code_of = cache(language_code)
    with open_text(path) as file:
        for number, line in enumerate(file, 1):
            if line.startswith("#") and line.count("\t") >= 3 and not (header or rows):
                header = [cell.strip() for cell in line[1:].split("\t")[:4]]
            elif row := ROW.match(normalize("NFC", line)):
                offset, pos, language, kind, content = row.groups("")
                cells = content.strip().split("\t")
                text = one_line(cells[-1] if kind in ("def", "exe") else cells[0])
                rows.append(
                    _Row(f"{offset}-{pos.replace('s', 'a')}", code_of(language), kind, text)
                )
            elif line.strip() and not re.match(r"#|\d{8}-[a-z] *\t", line):
                raise InputError.at(
                    path, number, "expected a row such as `02084071-n<tab>ita:lemma<tab>cane`."
                )
    return header, rows
