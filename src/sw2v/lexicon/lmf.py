"""Wordnets of any language in WN-LMF, read through the `wn` package."""

import shutil
import tempfile
from collections import defaultdict
from pathlib import Path
from typing import Any

from sw2v.errors import InputError
from sw2v.io.tables import open_text
from sw2v.lexicon.builder import InventoryBuilder
from sw2v.lexicon.lexicon import OTHER, POS_CODES, Inventory, lemma_of
from sw2v.lexicon.wordnet import RELATIONS

_UNNAMED_ILIS = ("", "in")


def read_lmf(path: Path, language: str) -> Inventory:
    """The file's lexicons in `language`, or all of them if they share one language."""
    lexicons = _choose(path, _load(path), language)
    builder = InventoryBuilder()
    members: dict[str, list[tuple[int, str, Any]]] = defaultdict(list)
    sense_synsets = {}
    entry_pos = {}
    for entry in (entry for lexicon in lexicons for entry in lexicon.get("entries", ())):
        spelling = entry["lemma"]["writtenForm"]
        pos = POS_CODES.get(entry["lemma"]["partOfSpeech"], OTHER)
        builder.irregular += [(f["writtenForm"], spelling, pos) for f in entry.get("forms", ())]
        for number, sense in enumerate(entry.get("senses", ()), 1):
            members[sense["synset"]].append((sense.get("n") or number, spelling, sense))
            sense_synsets[sense["id"]] = sense["synset"]
            entry_pos[sense["synset"]] = pos

    links: dict[str, list[tuple[int, str]]] = defaultdict(list)
    for synset in (synset for lexicon in lexicons for synset in lexicon.get("synsets", ())):
        name = synset["id"]
        builder.add_synset(
            name,
            POS_CODES.get(synset.get("partOfSpeech"), entry_pos.get(name, OTHER)),
            "; ".join(_texts(synset, "definitions")),
            _texts(synset, "examples"),
            "" if synset.get("ili", "") in _UNNAMED_ILIS else synset["ili"],
            synset.get("lexfile", ""),
        )
        relations = list(synset.get("relations", ()))
        lemmas = set()
        for rank, spelling, sense in members.pop(name, ()):
            relations += sense.get("relations", ())
            if lemma_of(spelling) not in lemmas:
                lemmas.add(lemma_of(spelling))
                key = (sense.get("meta") or {}).get("identifier") or sense["id"]
                count = sum(count["value"] for count in sense.get("counts", ()))
                builder.add_sense(spelling, rank, key, count)
        for relation in relations:
            target = sense_synsets.get(relation["target"], relation["target"])
            links[_relation_name(relation)].append((len(builder.names) - 1, target))
    if members:
        raise InputError.at(
            path, None, f"a sense belongs to the synset {next(iter(members))!r}, which is missing."
        )

    # A relation may lead into a lexicon of another language, or of another file.
    synsets = {name: synset for synset, name in enumerate(builder.names)}
    for name, pairs in links.items():
        inside = [(at, to) for at, to in pairs if to in synsets]
        builder.add_relations(name, [at for at, _ in inside], [synsets[to] for _, to in inside])
    first = lexicons[0]
    return builder.build(
        f"{first['label']} {first['version']}", first["license"], first["language"]
    )


def _texts(element: Any, kind: str) -> list[str]:
    return [" ".join(child["text"].split()) for child in element.get(kind, ())]


def _relation_name(relation: Any) -> str:
    """A relation that WN-LMF lacks is `other`, with its name in `dc:type`."""
    kind = (relation.get("meta") or {}).get("type")
    return kind if kind in ("gloss", "related", *RELATIONS.values()) else relation["relType"]


def _load(path: Path) -> list[Any]:
    import wn.lmf

    # `wn` reads only plain files without a byte-order mark.
    with tempfile.TemporaryDirectory() as folder:
        plain = Path(folder) / "lexicon.xml"
        with open_text(path) as source, plain.open("w", encoding="utf-8") as copy:
            shutil.copyfileobj(source, copy)
        try:
            return list(wn.lmf.load(plain, progress_handler=None)["lexicons"])
        except (wn.lmf.LMFError, AssertionError, KeyError, ValueError) as error:
            cause = str(error.__cause__ or error) or "a required attribute is missing"
            raise InputError.at(path, None, f"this is not valid WN-LMF ({cause}).") from error


def _choose(path: Path, lexicons: list[Any], language: str) -> list[Any]:
    if not lexicons or any(lexicon.get("extends") for lexicon in lexicons):
        raise InputError.at(path, None, "expected a whole wordnet, not an extension of one.")
    languages = sorted({lexicon["language"] for lexicon in lexicons})
    if len(languages) == 1:
        return lexicons
    if language not in languages:
        raise InputError.at(path, None, f"set `language` to one of {', '.join(languages)}.")
    return [lexicon for lexicon in lexicons if lexicon["language"] == language]
