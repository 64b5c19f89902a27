"""Keeping the user's glossary apart from the one that a run writes."""

from pathlib import Path

from sw2v.errors import ConfigError


def refuse_to_overwrite(own: str | None, extracted: str) -> None:
    if own is not None and Path(own).resolve() == Path(extracted).resolve():
        raise ConfigError(
            f"The glossary {own} is the file that this run writes, so your changes would be lost. "
            "Copy it out of results/ and set `glossary` to the copy."
        )
