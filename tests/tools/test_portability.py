"""One Unix-only import at the top of a file stops pytest from collecting anything on Windows."""

import ast
from pathlib import Path

ROOT = Path(__file__).parents[2]
UNIX_MODULES = {"curses", "fcntl", "grp", "pty", "pwd", "resource", "termios", "tty"}


def unguarded_imports(source):
    for node in ast.parse(source).body:
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield node.module


def test_no_file_imports_a_unix_module_unguarded():
    files = [file for name in ("game", "tools", "tests") for file in (ROOT / name).rglob("*.py")]
    found = {file: UNIX_MODULES & set(unguarded_imports(file.read_bytes())) for file in files}
    assert len(found) > 100
    assert {file: names for file, names in found.items() if names} == {}
