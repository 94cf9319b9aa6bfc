"""A run in which each level opens on the Tinker screen."""

from wiles.ui.screens.campaign import Campaign
from wiles.ui.screens.play import PlayScreen


class Tinkering(Campaign):
    def load(self) -> None:
        super().load()
        if isinstance(self._app.screens[-1], PlayScreen):
            self.tinker()
