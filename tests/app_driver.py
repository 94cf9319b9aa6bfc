"""Plays a level through the app, with no window."""

import time

from wiles.authoring.recording.recorder import Recorder
from wiles.ui.drawing.painter import ImagePainter
from wiles.ui.screens.campaign import Campaign


class Game:
    def __init__(self, app, path=None):
        app.settings.warn_before_assist = False
        self.app, self.recorder = app, Recorder()
        if path:
            self.campaign = Campaign(app, [path], 0, self.recorder)
            self.campaign.load()

    @property
    def screen(self):
        return self.app.backmost

    @property
    def world(self):
        return self.screen.session.world

    def run(self, frames, holding=None):
        if holding:
            self.app.key_down(holding)
        for _ in range(frames):
            self.app.advance(1 / 60)
        if holding:
            self.app.key_up(holding)

    def tap(self, *keys):
        for key in keys:
            self.run(1, key)

    def until(self, condition):
        """Time passes for the watcher, but not for the world."""
        deadline = time.monotonic() + 20
        while not condition():
            assert time.monotonic() < deadline
            self.app.advance(0)

    def draw(self, size=(1280, 720)):
        canvas, window = ImagePainter(), ImagePainter(*size)
        self.app.draw(canvas)
        self.screen.draw_over(window, self.screen.frame(*size))
        return canvas.image, window.image
