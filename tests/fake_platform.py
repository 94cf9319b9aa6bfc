"""A platform for tests, with no window, sound device or save file, and a player to work it."""

from contextlib import nullcontext

from fake_speaker import FakeSpeaker
from wiles.ui.app import App
from wiles.ui.desktop.watching import FolderWatch
from wiles.ui.drawing.painter import ImagePainter
from wiles.ui.platform import Platform
from wiles.ui.screens.campaign import Campaign


class MemoryStorage:
    location = "memory"

    def __init__(self, data=None):
        self.data = data

    def read(self):
        return self.data

    def lock(self):
        return nullcontext()

    def write(self, data):
        self.data = data

    def back_up(self, data):
        return "a copy"


def fake_app(storage=None, layout=None):
    """Its files are watched for real, so that tests can edit scripts."""
    return App(Platform(storage or MemoryStorage(), FakeSpeaker(), FolderWatch, layout or {}))


def begin(app, *maps, recorder=None):
    campaign = Campaign(app, maps, 0, recorder)
    campaign.load()
    return campaign


def wait(app, ticks):
    for _ in range(ticks):
        app.advance(1 / 60)


def tap(app, *keys):
    for key in keys:
        app.key_down(key)
        app.key_up(key)
        wait(app, 1)


def reach(app, caption, tapping="RIGHT"):
    """Taps a key until that screen is up, and draws it."""
    for _ in range(3000):
        if app.screens[-1].caption == caption:
            app.draw(ImagePainter())
            return
        tap(app, tapping)
    raise AssertionError(f"still on '{app.screens[-1].caption}'")


def pick(app, label):
    """Moves down the top screen's menu to an item, and chooses it."""
    menu = app.screens[-1].menu
    steps = ([item.label for item in menu.items].index(label) - menu.index) % len(menu.items)
    tap(app, *["DOWN"] * steps, "ENTER")
