"""`wiles check`."""

import json

import pytest
from click.testing import CliRunner

from wiles.cli import main


@pytest.mark.parametrize(
    ("name", "code"),
    [("", "nothing-to-check"), ("gone.foe", "unreadable"), ("gone.tmx", "missing-file")],
)
def test_json_is_a_list_even_when_there_is_nothing_to_read(tmp_path, name, code):
    result = CliRunner().invoke(main, ["check", str(tmp_path / name), "--json"])
    (problem,) = json.loads(result.stdout)
    assert (result.exit_code, problem["code"]) == (1, code)
    assert list(problem) == ["file", "line", "column", "severity", "code", "message"]
