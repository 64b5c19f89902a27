"""spaCy's English pipeline, which is not on PyPI and so cannot be a dependency."""

import logging
import tempfile
import zipfile
from importlib.util import find_spec
from pathlib import Path

from sw2v.data import conda_forge
from sw2v.data.catalogue import cache_folder
from sw2v.data.fetch import as_last_resort, exclusively
from sw2v.data.locate import locate
from sw2v.errors import ResourceError

log = logging.getLogger(__name__)

NAME, VERSION = "en_core_web_sm", "3.8.0"


def english_pipeline() -> str | Path:
    """What `spacy.load` takes: the installed package, else a copy that is fetched once."""
    if find_spec(NAME):
        return NAME
    pipeline = cache_folder() / "pipelines" / f"{NAME}-{VERSION}"
    if not pipeline.is_dir():
        with exclusively(pipeline.parent), tempfile.TemporaryDirectory(dir=pipeline.parent) as work:
            if not pipeline.is_dir():  # Another job may have fetched it meanwhile.
                _unpack(Path(work, "package"))
                next(Path(work).rglob(f"{NAME}/{pipeline.name}")).replace(pipeline)
    return pipeline


def _unpack(folder: Path) -> None:
    try:
        with zipfile.ZipFile(locate(NAME)) as wheel:
            wheel.extractall(folder)
    except ResourceError as error:
        log.info("%s could not be had from its address. Trying conda-forge.", NAME)
        with as_last_resort(error):
            conda_forge.install(f"spacy-model-{NAME}={VERSION}", folder)
