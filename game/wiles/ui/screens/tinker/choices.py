"""What the player has chosen on the Tinker screen, with its history."""

from wiles.authoring.tinker.sliders import Slider, subjects_of
from wiles.authoring.tinker.tweaking import tweaked
from wiles.sim.core.stage import Stage
from wiles.sim.load.puzzles import is_puzzle


class Choices:
    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        """With the changes so far."""
        self.subjects = subjects_of(tweaked(stage, ()))
        self._history = [stage.tweaks[:count] for count in range(len(stage.tweaks))]
        self._last_moved: Slider | None = None

    @property
    def can_undo(self) -> bool:
        return bool(self._history)

    def move(self, slider: Slider, notch: int) -> None:
        """Moves of one slider in a row are one change. Raises a Refusal, as `tweaked` does."""
        before = self.stage.tweaks
        # A puzzle allows one change, so a new one replaces the last.
        others = () if is_puzzle(self.stage.level) else before
        self.stage = tweaked(self.stage, slider.moved(others, notch))
        if slider is not self._last_moved:
            self._history.append(before)
        self._last_moved = slider

    def undo(self) -> None:
        if self._history:
            self.stage, self._last_moved = tweaked(self.stage, self._history.pop()), None

    def undo_all(self) -> None:
        """It can be undone in its turn."""
        if self.stage.tweaks:
            self._history.append(self.stage.tweaks)
            self.stage, self._last_moved = tweaked(self.stage, ()), None
