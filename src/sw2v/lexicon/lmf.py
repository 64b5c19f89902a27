"""Wordnets of any language in WN-LMF, read through the `wn` package."""

import re
from collections import defaultdict
from pathlib import Path
from typing import Any

from sw2v.errors import InputError
from sw2v.lexicon.builder import InventoryBuilder
from sw2v.lexicon.lexicon import OTHER, POS_CODES, Inventory, lemma_of
from sw2v.lexicon.lmf_file import load_lexicons
from sw2v.lexicon.wordnet import RELATIONS

_UNNAMED_ILIS = ("", "in")
_ESCAPED_KEY = re.compile(r"__[1-5]\.\d\d\.\d+\.")


def read_lmf(path: Path, language: str) -> Inventory:
    """The file's lexicons in `language`, or all of them if they share one language."""
    lexicons = load_lexicons(path, language)
    keys = _sense_keys(lexicons)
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
                key = (sense.get("meta") or {}).get("identifier")
                key = key or keys.get(sense["id"], sense["id"])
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


def _sense_keys(lexicons: list[Any]) -> dict[str, str]:
    """By sense id, Princeton's keys that Open English WordNet and its offshoots escape in ids."""
    from wn.compat import sensekey

    keys = {}
    for lexicon in lexicons:
        # Editions that `wn` does not list are newer than those that it does.
        flavor = sensekey.SENSE_ID_LEXICONS.get(f"{lexicon['id']}:{lexicon['version']}", "oewn-v2")
        for entry in lexicon.get("entries", ()):
            for name in (sense["id"] for sense in entry.get("senses", ())):
                if _ESCAPED_KEY.search(name):
                    escaped = name.removeprefix(f"{lexicon['id']}-")
                    keys[name] = sensekey.unescape(escaped, flavor=flavor)
    return keys
