from click.testing import CliRunner

from wiles.cli import main
from wiles.content import TILED_MAPS


def test_the_scenarios_of_its_own_scripts_pass():
    tested = CliRunner().invoke(main, ["test", str(TILED_MAPS / "paint" / "behaviours")])
    assert tested.exit_code == 0, tested.output
