"""The Open Multilingual Wordnet's tab files, which give lemmas for WordNet 3.0's offsets."""

import re
from collections import defaultdict
from pathlib import Path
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
_ANNOTATION = re.compile(r'^!|^"|"$|(?<=[\u4e00-\u9fff])\+.*')
"""Some Hebrew lemmas are flagged, and a Chinese one may name the particle that follows it."""


def read_omw_tab(path: Path, language: str) -> Inventory:
    """The first line may be `# NAME<tab>LANGUAGE<tab>ADDRESS<tab>LICENCE`."""
    builder, languages = InventoryBuilder(), []
    header: list[str] = []
    synsets: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    with open_text(path) as file:
        for number, line in enumerate(file, 1):
            if line.startswith("#") and line.count("\t") >= 3 and not (header or synsets):
                header = [cell.strip() for cell in line[1:].split("\t")]
            elif row := ROW.match(normalize("NFC", line)):
                offset, pos, of_language, kind, content = row.groups()
                cells = content.strip().split("\t")
                text = one_line(cells[-1] if kind in ("def", "exe") else cells[0])
                synset = synsets[f"{offset}-{pos.replace('s', 'a')}"]
                if kind == "lemma:brokenplural" and synset["lemma"]:
                    builder.irregular.append((text, synset["lemma"][-1], POS_CODES[pos]))
                elif text and text not in _GAPS:
                    synset[kind].append(text)
                if of_language and of_language not in languages:
                    languages.append(of_language)
            elif line.strip() and not re.match(r"#|\d{8}-[a-z] *\t", line):
                raise InputError.at(
                    path, number, "expected a row such as `02084071-n<tab>ita:lemma<tab>cane`."
                )
    if len(languages) > 1:
        raise InputError.at(
            path, None, f"it mixes the languages {', '.join(languages)}. Keep the rows of one."
        )
    title, written_in, address, licence = header[:4] or (
        path.name,
        [*languages, language][0],
        "",
        "",
    )
    code = language_code(written_in or language)
    for name, synset in synsets.items():
        builder.add_synset(name, POS_CODES[name[-1]], "; ".join(synset["def"]), synset["exe"])
        lemmas = (_ANNOTATION.sub("", lemma).replace("_", " ") for lemma in synset["lemma"])
        for spelling in distinct_spellings(list(filter(None, lemmas))):
            builder.add_sense(spelling, key=f"{code}-{spelling.replace(' ', '_')}-{name}")
    if licence == "wordnet":
        licence = "a licence of its own, modelled on WordNet's"
    return builder.build(one_line(title), f"{licence} ({address})" if address else licence, code)
