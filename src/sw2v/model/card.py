"""The README that a model folder carries."""

import json
from collections.abc import Sequence
from typing import Any

import numpy as np

from sw2v.model.space import Space

_CARD = """\
# {name}

{notes}Vectors for words and their senses in one space, made by sw2v {release}
(model format {format}).
This folder holds all that it needs, its lexicon included.

| | |
| --- | --- |
| Corpus | {raw_tokens:,} tokens |
| Lexicon | {lexicon}, language `{language}` |
| Dimensions | {dimensions} |
| Words | {words:,} |
| Senses learned from the corpus | {learned:,} |
| Senses inferred from the lexicon | {inferred:,} |
| Senses without a vector | {missing:,} |
| Synsets added from a glossary | {added:,} |

## Use

```python
import sw2v

model = sw2v.load("path/to/this/folder")
model.most_similar({example!r})
```

The vectors reflect the corpus, its biases included.

{sections}## Settings

```json
{settings}
```

## The lexicon's licence

{licence}
"""
_BACKGROUND = """## Background text

The corpus was trained together with these texts, whose licences may bind the model's use."""
_JOINED = """## Definitions that the lexicon already had

These terms of the glossaries mean a sense of the lexicon, and so got no new one."""
_JOIN = "{term}: `{synset}`"


def _section(heading: str, items: Sequence[str]) -> str:
    return f"{heading}\n\n" + "".join(f"- {item}\n" for item in items) + "\n" if items else ""


def model_card(model: Space, info: dict[str, Any]) -> str:
    """Markdown that says what the model is, how it was made and how to load it."""
    lexicon = model.lexicon
    learned = np.count_nonzero(model.sense_learned)
    missing = np.count_nonzero(model.sense_rows < 0)
    settings = info["provenance"] or {key: info[key] for key in ("text", "training", "completion")}
    return _CARD.format(
        name=info["name"],
        release=info["release"],
        format=model.VERSION,
        raw_tokens=info["raw_tokens"],
        lexicon=lexicon.title,
        language=lexicon.language,
        dimensions=model.dimensions,
        words=len(model.words),
        learned=learned,
        inferred=lexicon.sense_count - learned - missing,
        missing=missing,
        added=lexicon.synset_count - lexicon.source_synsets,
        example=model.row_key(len(model.vectors) // 1000),
        notes="".join(f"**{note}**\n\n" for note in info.get("notes", ())),
        sections=_section(_BACKGROUND, info.get("background", ()))
        + _section(_JOINED, [_JOIN.format(**join) for join in lexicon.joined]),
        settings=json.dumps(settings, indent=2, ensure_ascii=False),
        licence=lexicon.licence or "Not stated by its source.",
    )
