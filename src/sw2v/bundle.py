"""Where the workflow's own files are, in a checkout or in an installed wheel."""

import hashlib
from functools import cache
from pathlib import Path

PACKAGE = Path(__file__).resolve().parent
INSTALLED = (PACKAGE / "bundled").is_dir()
ROOT = PACKAGE / "bundled" if INSTALLED else PACKAGE.parents[1]
"""The folder that holds the Snakefile, `workflow/`, `config/`, `profiles/` and `resources/`."""
SNAKEFILE = ROOT / "Snakefile"


@cache
def source_hash(*parts: str) -> str:
    """A digest of sub-packages and modules, such as `"corpus", "tables.py"`.

    Snakemake does not see edits to imported code, so each rule has this in its `params`.
    """
    digest = hashlib.sha256()
    for part in ("storage.py", "strings.py", *parts):
        path = PACKAGE / part
        for file in sorted(path.rglob("*")) if path.is_dir() else [path]:
            if file.suffix and not file.name.startswith(".") and "__pycache__" not in file.parts:
                digest.update(file.read_bytes())
    return digest.hexdigest()[:16]
