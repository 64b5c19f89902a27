"""This release, and where the workflow's own files are in a checkout or an installed wheel."""

from pathlib import Path

RELEASE = "0.1.0"
PACKAGE = Path(__file__).resolve().parent
INSTALLED = (PACKAGE / "bundled").is_dir()
ROOT = PACKAGE / "bundled" if INSTALLED else PACKAGE.parents[1]
"""The folder that holds the Snakefile, `workflow/`, `config/`, `profiles/` and `resources/`."""
SNAKEFILE = ROOT / "Snakefile"
