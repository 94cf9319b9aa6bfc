"""Fetches pinned packages with the `npm` client, checks them, and caches them."""

import shutil
import subprocess
import tarfile
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

from platformdirs import user_cache_path

from wiles.export.pins import Package
from wiles.files import make_folder, write_file


class ToolError(Exception):
    """npm or Node.js is missing or has failed. The message says what to do."""

    def __init__(self, cause: str) -> None:
        super().__init__(
            f"{cause}\nWith --online no tool is needed, and the page fetches Python from a public"
            " CDN whenever it is opened."
        )


def cache_folder() -> Path:
    return user_cache_path("wiles", appauthor=False) / "export"


def fetch(package: Package) -> Path:
    """Returns the folder that holds the package's pinned files, which match their hashes."""
    folder = cache_folder() / package.spec
    if not all(_matches(folder / name, digest) for name, digest in package.files.items()):
        for name, data in _download(package).items():
            make_folder((folder / name).parent)
            write_file(folder / name, data)
    return folder


def run_tool(name: str, *arguments: str | Path, folder: Path, purpose: str) -> None:
    program = shutil.which(name)
    if program is None:
        raise ToolError(
            f"Exporting needs `{name}` to {purpose}, and it is not on the PATH. It comes with"
            " Node.js 20 or later (https://nodejs.org)."
        )
    result = subprocess.run(
        [program, *arguments], cwd=folder, stdin=subprocess.DEVNULL, capture_output=True
    )
    if result.returncode:
        lines = result.stderr.decode(errors="replace").strip().splitlines()
        said = "".join(f"\n  {line[:200]}" for line in lines[-8:])
        raise ToolError(f"`{name}` could not {purpose}:{said}")


def _matches(path: Path, digest: str) -> bool:
    return path.is_file() and sha256(path.read_bytes()).hexdigest() == digest


def _download(package: Package) -> dict[str, bytes]:
    files = {}
    with TemporaryDirectory() as scratch:
        # `pack` only downloads: unlike `install`, it runs nothing from the package.
        words = "pack", package.spec, "--loglevel=error"
        run_tool("npm", *words, folder=Path(scratch), purpose=f"download {package.spec}")
        for archive in Path(scratch).glob("*.tgz"):
            with tarfile.open(archive) as tar:
                for member in tar:
                    name = member.name.removeprefix("package/")
                    if name in package.files and (file := tar.extractfile(member)):
                        files[name] = file.read()
    for name, digest in package.files.items():
        if sha256(files.get(name, b"")).hexdigest() != digest:
            raise ToolError(
                f"npm's copy of {package.spec} is not the one that Wiles was tested with: {name}"
                " differs. Nothing was written. Check which registry npm uses."
            )
    return files
