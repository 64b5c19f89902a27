"""A lexicon, with its glossary's senses, as WN-LMF."""

import re
from collections import defaultdict
from pathlib import Path
from typing import Any

import wn.constants
import wn.lmf

from sw2v.io.atomic import atomic_path
from sw2v.lexicon.builder import without_collection
from sw2v.lexicon.ili import ili_of
from sw2v.lexicon.lexicon import PARTS_OF_SPEECH, Lexicon, lemma_of

_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_NOT_IN_ID = re.compile(r"[^A-Za-z0-9_.]")


def write_lmf(lexicon: Lexicon, path: str | Path, name: str = "sw2v") -> None:
    """Write WN-LMF 1.4 with the id `name`. A synset's id is `name-bank.n.01`.

    The lexicon keeps relations between synsets only, so one that WN-LMF allows only between senses
    joins the synsets as `other`, with its name in `dc:type`.
    """
    with without_collection(), atomic_path(path) as draft:
        ids = [f"{name}-{_escape(synset)}" for synset in lexicon.synset_names]
        document: Any = {
            "id": name,
            "label": _clean(f"{lexicon.title}, as compiled by sw2v"),
            "language": lexicon.language,
            "email": "",
            "license": lexicon.licence,
            "version": "1",
            "entries": _entries(lexicon, name, ids),
            "synsets": _synsets(lexicon, ids),
        }
        wn.lmf.dump({"lmf_version": "1.4", "lexicons": [document]}, draft)


def _clean(text: str) -> str:
    return _NOT_XML.sub(" ", text)


def _escape(text: str) -> str:
    """Distinct texts give distinct XML names."""
    return _NOT_IN_ID.sub(lambda found: f"-{ord(found[0]):x}-", text)


def _entries(lexicon: Lexicon, name: str, synset_ids: list[str]) -> list[dict[str, Any]]:
    irregular = defaultdict(list)
    for form, lemma, pos in zip(
        lexicon.irregular_forms, lexicon.irregular_lemmas, lexicon.irregular_pos, strict=True
    ):
        irregular[lemma_of(lemma), PARTS_OF_SPEECH[pos]].append(form.replace("_", " "))
    entries: dict[tuple[str, str], dict[str, Any]] = {}
    spellings, keys = list(lexicon.sense_spellings), list(lexicon.sense_keys)
    for sense in lexicon.sense_ranks.argsort(kind="stable").tolist():
        synset, count = lexicon.sense_synsets[sense], int(lexicon.sense_tag_counts[sense])
        spelling, pos = spellings[sense], lexicon.pos(synset)
        if (spelling, pos) not in entries:
            forms = irregular.get((lemma_of(spelling), pos), ())
            entries[spelling, pos] = {
                "id": f"{name}-entry-{len(entries)}",
                "lemma": {"writtenForm": _clean(spelling), "partOfSpeech": pos},
                "forms": [
                    {"writtenForm": form} for form in dict.fromkeys(forms) if form != spelling
                ],
                "senses": [],
            }
        entries[spelling, pos]["senses"].append(
            {
                "id": f"{name}-sense-{sense}",
                "synset": synset_ids[synset],
                "n": int(lexicon.sense_ranks[sense]) + 1,
                "meta": {"identifier": keys[sense]} if keys[sense] else None,
                "counts": [{"value": count}] if count else [],
            }
        )
    return list(entries.values())


def _synsets(lexicon: Lexicon, ids: list[str]) -> list[dict[str, Any]]:
    class_names = [*lexicon.class_names, ""]
    synsets: list[dict[str, Any]] = [
        {
            "id": ids[synset],
            "ili": ili_of(lexicon, synset),
            "partOfSpeech": lexicon.pos(synset),
            "lexfile": class_names[lexicon.synset_classes[synset]],
            "definitions": [{"text": _clean(definition)} | ({} if own else {"language": "en"})]
            if definition
            else [],
            "examples": [{"text": _clean(text)} for text in examples.split("\n") if text.strip()],
            "relations": [],
        }
        for synset, (definition, own, examples) in enumerate(
            zip(lexicon.definitions, lexicon.own_definitions, lexicon.examples, strict=True)
        )
    ]
    for kind in lexicon.relation_names:
        allowed = kind in wn.constants.SYNSET_RELATIONS
        typed = {"relType": kind} if allowed else {"relType": "other", "meta": {"type": kind}}
        for source, target in zip(
            *(ends.tolist() for ends in lexicon.relations(kind)), strict=True
        ):
            synsets[source]["relations"].append(typed | {"target": ids[target]})
    return synsets
