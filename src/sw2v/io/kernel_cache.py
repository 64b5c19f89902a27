"""A place for compiled kernels when neither the install nor the user's home can be written."""

import os
import sys
from pathlib import Path


def ensure_kernel_cache(package: Path) -> None:
    """numba tries `$NUMBA_CACHE_DIR`, the package and the user's cache, and then fails."""
    user_cache = Path(os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache"))  # noqa: PTH111 (Path's raises without a home)
    if os.environ.get("NUMBA_CACHE_DIR") or _can_write(package) or _can_write(user_cache / "numba"):
        return
    import tempfile

    folder = Path(tempfile.gettempdir(), f"sw2v-kernels-{os.getuid()}")
    folder.mkdir(mode=0o700, exist_ok=True)
    status = folder.lstat()
    # The cache holds code, so a folder that another account could fill is never used.
    if status.st_uid != os.getuid() or status.st_mode & 0o077:
        folder = Path(tempfile.mkdtemp(prefix="sw2v-kernels-"))
    os.environ["NUMBA_CACHE_DIR"] = str(folder)
    if numba := sys.modules.get("numba"):
        numba.config.reload_config()


def _can_write(folder: Path) -> bool:
    nearest = next(path for path in (folder, *folder.parents) if os.access(path, os.F_OK))
    return nearest.is_dir() and os.access(nearest, os.W_OK | os.X_OK)
