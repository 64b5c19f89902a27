"""The stage `trained`."""

from dataclasses import replace
from pathlib import Path

from sw2v.config.settings import Settings
from sw2v.connect.enough import require_senses
from sw2v.connect.links import Links
from sw2v.lexicon.lexicon import Lexicon
from sw2v.training.trained import Trained
from sw2v.training.trainer import train


def make_trained(
    settings: Settings,
    threads: int,
    language: str,
    links: list[Links],
    background: list[Links] | None,
    senses: Lexicon,
    checkpoint: Path | None = None,
) -> Trained:
    """`language` is upstream only so that a corpus which fails its check is never trained on."""
    require_senses(links, senses, has_background=bool(background))
    general = [
        replace(part, link_senses=senses.from_source(part.link_senses)) for part in background or ()
    ]
    return train(
        links,
        senses,
        settings.training,
        seed=settings.seed,
        threads=threads,
        checkpoint=checkpoint,
        background=general,
    )
