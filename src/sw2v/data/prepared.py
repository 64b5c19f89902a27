"""The lexicon, network and background, which each machine prepares once and keeps in its cache.

Only what is made from the catalogue's data is kept: a user's files stay in their run's folder.
"""

import hashlib
import logging
import shutil
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from sw2v.config.settings import Settings
from sw2v.config.stages import Values, stage_named, stage_settings
from sw2v.data.catalogue import cache_folder, is_catalogued
from sw2v.errors import StorageError
from sw2v.io.code_hash import code_hash
from sw2v.io.storage import Stored

log = logging.getLogger(__name__)

_KEPT = 6
"""Of each kind, the most recently used stay. Each release and each change of settings adds one."""


def prepared[Result: Stored](
    load: Callable[[Path], Result],
    make: Callable[[], Result],
    settings: Settings,
    stage: str,
    values: Values | None = None,
) -> Result:
    """What `make` gives, from the cache if this code made it for this lexicon and `values`."""
    if not all(map(is_catalogued, stage_named("lexicon").sources(settings))):
        return make()
    modules = (stage_named(name).make.partition(":")[0] for name in ("lexicon", stage))
    recipe = stage_settings(settings, "lexicon"), values, code_hash(*modules)
    digest = hashlib.sha256(repr(recipe).encode()).hexdigest()[:16]
    folder = cache_folder() / "prepared" / stage / digest
    with suppress(StorageError):  # Missing or damaged, and so made anew.
        result = load(folder)
        with suppress(OSError):
            folder.touch()
        return result
    result = make()
    try:
        _shelve(result, folder)
    except OSError as error:
        log.info(f"The {stage} is not kept for later runs: {error}.")
    return result


def _shelve(result: Stored, folder: Path) -> None:
    """Other runs may be doing the same, so each writes under a name of its own."""
    folder.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=folder.parent, prefix="draft-") as drafts:
        result.write(Path(drafts, "result"))
        shutil.rmtree(folder, ignore_errors=True)
        Path(drafts, "result").rename(folder)
    by_use = sorted(folder.parent.iterdir(), key=lambda other: other.stat().st_mtime)
    for stale in by_use[:-_KEPT]:
        shutil.rmtree(stale, ignore_errors=True)
