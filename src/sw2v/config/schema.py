"""`make schema`: write the config's schema and reference from the settings classes."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

from sw2v.bundle import ROOT
from sw2v.config.settings import Settings
from sw2v.io.atomic import write_text

MARKER = "<!-- Written by `make schema` from here on. -->\n"
_BOUNDS = {"minimum": "≥", "exclusiveMinimum": ">", "maximum": "≤", "exclusiveMaximum": "<"}


def generated_files() -> dict[Path, str]:
    schema = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
    schema |= Settings.model_json_schema()
    readme = ROOT / "config" / "README.md"
    introduction = readme.read_text(encoding="utf-8").partition(MARKER)[0]
    return {
        ROOT / "workflow" / "schemas" / "config.schema.yaml": (
            "# Written by `make schema` from src/sw2v/config/settings.py.\n"
            + yaml.safe_dump(schema, sort_keys=False, allow_unicode=True, width=100)
        ),
        readme: introduction + MARKER + "\n".join(_reference("Top level", schema, schema)) + "\n",
    }


def _reference(title: str, section: dict[str, Any], schema: dict[str, Any]) -> Iterator[str]:
    yield f"\n## {title}\n\n{_prose(section)}\n"
    yield "| Key | Default | Allowed | Meaning |\n| --- | --- | --- | --- |"
    inner = {}
    for key, field in section["properties"].items():
        if "$ref" in field:
            inner[key] = schema["$defs"][field["$ref"].rpartition("/")[2]]
        else:
            default = json.dumps(field.get("default")).replace('"', "")
            yield f"| `{key}` | `{default}` | {_allowed(field)} | {_prose(field)} |"
    for key, fields in inner.items():
        yield from _reference(f"`{key}`", fields, schema)


def _allowed(field: dict[str, Any]) -> str:
    choices = field.get("enum") or field.get("items", {}).get("enum", [])
    bounds = [f"{sign} {field[key]}" for key, sign in _BOUNDS.items() if key in field]
    return ", ".join([*(f"`{choice}`" for choice in choices), *bounds])


def _prose(field: dict[str, Any]) -> str:
    return " ".join(field.get("description", "").split()).replace("|", "\\|")


if __name__ == "__main__":
    for path, text in generated_files().items():
        write_text(path, text)
