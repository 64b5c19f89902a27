"""Self-contained HTML from the templates in `pages/`."""

import base64
import json
import os
import zlib
from functools import cache
from typing import Any

import numpy as np
from jinja2 import Environment, PackageLoader, StrictUndefined

from sw2v.glossary.entries import CONFIDENT
from sw2v.io.atomic import write_text


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader("sw2v.report", "pages"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":"), "ensure_ascii": False}
    environment.globals["confident"] = CONFIDENT
    environment.filters |= {"thousands": "{:,}".format, "clip": clip, "deflate": _deflate}
    return environment


def write_page(target: str | os.PathLike[str], template: str, **context: Any) -> None:
    html = _environment().get_template(template).render(context)
    # File names that are not UTF-8 arrive with lone surrogates.
    write_text(target, html.encode(errors="replace").decode())


def clip(text: str, longest: int = 400) -> str:
    """Users' text, cut short so that no one entry can swell a page."""
    return text if len(text) <= longest else text[: longest - 1] + "\N{HORIZONTAL ELLIPSIS}"


def columns(**named: np.ndarray | list[Any]) -> dict[str, list[Any]]:
    """A table for a page's script. Columns compress better than rows."""
    return {
        name: values.tolist() if isinstance(values, np.ndarray) else values
        for name, values in named.items()
    }


def _deflate(value: Any) -> str:
    """JSON in a third of the room, as `unpack` in `vectors.js` reads it."""
    packed = zlib.compress(json.dumps(value, separators=(",", ":")).encode(), level=1)
    return base64.b64encode(packed).decode()


def pack_vectors(vectors: np.ndarray) -> dict[str, Any]:
    """Four bits a number, as `vectors.js` reads them. At 300 dimensions cosines move about 0.01."""
    if vectors.shape[1] % 2:
        vectors = np.pad(vectors, ((0, 0), (0, 1)))
    largest = np.abs(vectors).max(axis=1, keepdims=True, initial=1e-30)
    levels = (vectors * (7 / largest) + 7.5).astype(np.uint8)
    packed = levels[:, ::2] << 4 | levels[:, 1::2]
    return {"dimensions": vectors.shape[1], "base64": base64.b64encode(packed.tobytes()).decode()}
