"""For tests that need what only some file systems and accounts can do."""

import errno
import sys
from pathlib import Path

import pytest

unix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs Unix files or signals")
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux files")


def link(path: Path, target: Path) -> Path:
    try:
        path.symlink_to(target, target_is_directory=target.is_dir())
    except OSError:
        pytest.skip("this account cannot make symbolic links")
    if not path.is_symlink():
        pytest.skip("this file system has no symbolic links")
    return path


def deny_listing(monkeypatch: pytest.MonkeyPatch, folder: Path) -> None:
    """Real permissions would not stop root, and differ on Windows."""
    folder.mkdir()
    iterdir = Path.iterdir

    def guarded(path: Path):
        if path == folder:
            raise PermissionError(errno.EACCES, "Permission denied", str(path))
        return iterdir(path)

    monkeypatch.setattr(Path, "iterdir", guarded)
