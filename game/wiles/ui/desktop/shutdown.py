"""Catches the ways in which the system ends a program, so that scores and recordings are kept."""

import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib import import_module

# SIGHUP is a terminal closing. Windows lacks it, and has SIGBREAK for Ctrl+Break.
_SIGNALS = [
    number
    for number in signal.Signals
    if number.name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")
]


@contextmanager
def catching_signals(stop: Callable[[], object]) -> Iterator[None]:
    """Calls `stop` on a signal to end, and exits with that signal's status after the block.

    Enter it after the window has opened: on macOS pyglet sets handlers that end the process at
    once. `stop` should only ask the loop to end, so that no tick is left half recorded.
    """
    caught: list[int] = []

    def handle(number: int, _: object) -> None:
        if number == signal.SIGINT and caught:  # A second Ctrl+C does not wait for the loop.
            raise KeyboardInterrupt
        caught.append(number)
        stop()

    # A signal that is being ignored stays so, as `nohup` expects.
    wanted = [number for number in _SIGNALS if signal.getsignal(number) != signal.SIG_IGN]
    before = {number: signal.signal(number, handle) for number in wanted}
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
    if caught:
        sys.exit(128 + caught[0])


def before_macos_quits(save: Callable[[], object]) -> None:
    """Cmd+Q, the Dock and logging out end the process without unwinding Python's stack."""
    cocoapy = import_module("pyglet.libs.darwin.cocoapy")

    class Implementation:
        observer = cocoapy.ObjCSubclass("NSObject", "WilesQuitObserver")

        @observer.method("v@")  # type: ignore[untyped-decorator]
        def willTerminate_(self, notification: object) -> None:
            save()

    cocoapy.ObjCClass("NSNotificationCenter").defaultCenter().addObserver_selector_name_object_(
        cocoapy.ObjCClass("WilesQuitObserver").alloc().init(),
        cocoapy.get_selector("willTerminate:"),
        cocoapy.get_NSString("NSApplicationWillTerminateNotification"),
        None,
    )
