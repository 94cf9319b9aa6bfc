import gc
import os
import signal
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing
from pathlib import Path

import pytest

from real_window import RealWindow, virtual_screen
from tiled_files import Desk
from workshop import Workshop


@pytest.fixture
def desk(tmp_path: Path) -> Desk:
    return Desk(tmp_path)


@pytest.fixture
def workshop(tmp_path: Path) -> Workshop:
    return Workshop(tmp_path / "workshop")


@pytest.fixture(scope="session")
def display() -> Iterator[str]:
    with virtual_screen() as name:
        yield name


@pytest.fixture
def launch(display: str, tmp_path: Path) -> Iterator[Callable[..., RealWindow]]:
    """Runs `wiles` with the given arguments, in `tmp_path` and on a virtual screen."""
    with ExitStack() as stack:
        yield lambda *words: stack.enter_context(closing(RealWindow(display, tmp_path, *words)))


def pytest_sessionstart() -> None:
    """A background job ignores some signals, and the games that tests start would inherit that.

    A handler is not inherited, so one that does nothing takes the place of each.
    """
    for number in signal.Signals:
        if number.name in ("SIGINT", "SIGHUP") and signal.getsignal(number) == signal.SIG_IGN:
            signal.signal(number, lambda *_: None)


def pytest_collection_finish() -> None:
    """Spares the garbage collector from searching every module and test, over and over."""
    gc.freeze()
    gc.set_threshold(50_000, 10, 10)


def pytest_sessionfinish(session: pytest.Session) -> None:
    """Where everything should be installed, a skipped test means that something is not."""
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if os.environ.get("WILES_NO_SKIPS") == "1" and reporter.stats.get("skipped"):
        reporter.write_line("\nWILES_NO_SKIPS is set, so a skipped test fails the run.", red=True)
        session.exitstatus = session.exitstatus or pytest.ExitCode.TESTS_FAILED
