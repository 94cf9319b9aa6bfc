"""The running program: a stack of screens, the clock, sound, controls and saves.

It does not know what it runs on. platform.py says how a window, a browser or a test drives it.
"""

from collections import deque
from collections.abc import Callable
from pathlib import Path

from wiles.problems import Problem
from wiles.space import TICKS_PER_SECOND
from wiles.ui.audio.mixer import Mixer
from wiles.ui.drawing.painter import CANVAS, HEIGHT, WIDTH, Painter, Rect, View, block, letterbox
from wiles.ui.drawing.palette import GOLD, INK, faded
from wiles.ui.drawing.text import LINE_HEIGHT, MIDDLE, text_width, wrapped, write_in
from wiles.ui.input.controls import Controls
from wiles.ui.input.keys import Key, Modifiers
from wiles.ui.input.mouse import Hotspots
from wiles.ui.open_games import OpenGames
from wiles.ui.platform import Platform
from wiles.ui.storage.saves import Saves

LONGEST_FRAME = 6
"""In ticks. After a longer stall, play goes on from where it was rather than leap ahead."""
WIPE_TICKS = 14
JUMP_GUARD_TICKS = 60
"""How long jump must be left alone before it confirms on a screen that interrupts play."""


class Screen:
    """A menu, a dialog or a level. The top of the stack gets the ticks and the input."""

    caption = ""
    """Goes in the window's title."""
    see_through = False
    """Whether the screen beneath shows, frozen."""
    interrupts = False
    """Whether it comes up by itself during play, when the player may still be tapping jump."""
    seats = 1
    """How many people share the controls while it is on the stack."""

    def __init__(self, app: "App") -> None:
        self.app = app
        self.age = 0
        """Ticks spent on top."""

    @property
    def pace(self) -> float:
        """Its tick rate, as a fraction of the usual one."""
        return 1.0

    @property
    def map_path(self) -> Path | None:
        """The map whose author's sounds and tunes are used while this screen is on the stack."""
        return None

    def enter(self) -> None:
        """Called each time that it becomes the top screen."""

    def on_frame(self) -> None:
        """Called every frame, whatever its pace, and even while other screens cover it."""

    def tick(self) -> None: ...

    def frame(self, width: int, height: int) -> View:
        """Where the canvas goes in a window of this size."""
        return letterbox(width, height)

    def draw(self, painter: Painter, alpha: float) -> None:
        """Draws on the canvas. `alpha` is how much of the time to the next tick has passed."""

    def draw_over(self, painter: Painter, frame: View) -> None:
        """Draws in the window's own pixels, over the canvas that `frame` shows."""

    def on_command(self, command: str) -> None:
        """A direction, `accept`, `back` or `pause`, from the keyboard or a controller."""

    def on_key(self, key: Key, modifiers: Modifiers) -> bool:
        """Gets every key first, by its printed name. Returns whether it used the key."""
        return False

    def on_key_release(self, key: Key) -> None: ...

    def on_mouse_move(self) -> None: ...

    def on_click(self, x: float, y: float) -> None:
        """In the window's pixels, from the top-left corner."""

    def on_scroll(self, notches: float) -> None: ...

    def on_blur(self) -> None:
        """The window has lost the keyboard."""

    def on_pad_lost(self) -> None:
        """A pad was unplugged, or went to sleep."""


class App:
    def __init__(self, platform: Platform) -> None:
        self.platform = platform
        self.saves = Saves.open(platform.storage, platform.layout)
        self.settings = self.saves.settings
        self.audio = Mixer(platform.speaker, self.settings, self._report_audio)
        self.controls = Controls(self.settings, platform.layout, self.command, self._on_pad_lost)
        self.games = OpenGames(self.saves, platform.open_font, self.say)
        self.hotspots = Hotspots()
        self.on_close: Callable[[], object] | None = None
        """Saves what the run in progress would lose if the program ended now."""
        self.screens: list[Screen] = []
        """From the bottom up. The game is over when there are none."""
        self._lag = 0.0
        self._wipe = 0.0
        self._jump_guard = 0.0
        self._messages: deque[str] = deque()
        self._message_age = 0.0
        self._notices_shown = 0

    @property
    def backmost(self) -> Screen:
        """The lowest screen that shows. It draws the window around the canvas."""
        return next(screen for screen in reversed(self.screens) if not screen.see_through)

    def push(self, screen: Screen) -> None:
        self.screens.append(screen)
        self._reveal(wipe=not screen.see_through)

    def pop(self) -> None:
        self._reveal(wipe=not self.screens.pop().see_through)

    def unwind(self, depth: int, then: Screen | None = None) -> None:
        """Drops all but the lowest `depth` screens, and pushes `then` if there is one."""
        self.screens[depth:] = [then] if then else []
        self._reveal(wipe=True)

    def _reveal(self, wipe: bool) -> None:
        if wipe:
            self._wipe = WIPE_TICKS
        self.controls.use_seats(max((screen.seats for screen in self.screens), default=1))
        self.controls.start_afresh()
        self.hotspots.clear()
        if self.screens:
            self._jump_guard = JUMP_GUARD_TICKS * self.screens[-1].interrupts
            self.screens[-1].enter()

    def say(self, message: str) -> None:
        """Shows a message at the foot of whatever screen is up, for long enough to read it."""
        self._messages.append(message)

    def advance(self, seconds: float) -> None:
        """Runs as many whole ticks as are due."""
        ticks = min(seconds * TICKS_PER_SECOND, LONGEST_FRAME)
        self.controls.update(ticks / TICKS_PER_SECOND)
        self._wipe = max(0.0, self._wipe - ticks)
        self._jump_guard = max(0.0, self._jump_guard - ticks)
        self._age_messages(ticks)
        self.games.update(ticks / TICKS_PER_SECOND)
        for screen in self.screens:
            screen.on_frame()
        self._lag += ticks * (self.screens[-1].pace if self.screens else 0)
        while self._lag >= 1 and self.screens:
            self._lag -= 1
            self.screens[-1].age += 1
            self.screens[-1].tick()
        maps = [screen.map_path for screen in self.screens if screen.map_path]
        self.audio.update(ticks / TICKS_PER_SECOND, maps[-1] if maps else None)

    def _report_audio(self, problem: Problem) -> None:
        self.say(f"{problem.file.parent.name}/{problem.file.name}: {problem.message}")

    def _age_messages(self, ticks: float) -> None:
        self._messages.extend(self.saves.notices[self._notices_shown :])
        self._notices_shown = len(self.saves.notices)
        if self._messages:
            self._message_age += ticks
            if self._message_age > 40 + 3 * len(self._messages[0]):
                self._messages.popleft()
                self._message_age = 0

    def draw(self, painter: Painter) -> None:
        painter.fill(CANVAS, INK)
        top = self.screens[-1]
        if top.see_through:
            self.backmost.draw(painter, 1.0)
        self.hotspots.clear()
        top.draw(painter, self._lag)
        if self._wipe:
            self._draw_wipe(painter, self._wipe / WIPE_TICKS)
        if self._messages:
            _draw_message(painter, self._messages[0])

    def _draw_wipe(self, painter: Painter, cover: float) -> None:
        if self.settings.reduced_flashing:
            painter.fill(CANVAS, faded(INK, cover))
            return
        side = 40
        for x in range(0, WIDTH, side):
            for y in range(0, HEIGHT, side):
                share = min(1.0, max(0.0, 2 * cover - 1 + (x + y) / (WIDTH + HEIGHT)))
                painter.draw([block(Rect(x, y, side, side).grown((share - 1) * side / 2), INK)])

    def key_down(self, key: Key, modifiers: Modifiers = Modifiers.NONE) -> None:
        name = self.controls.shortcut_name(key)
        used = not self.controls.capture and self.shortcut(name, modifiers)
        self.controls.key_down(key, silent=used)

    def shortcut(self, name: Key, modifiers: Modifiers = Modifiers.NONE) -> bool:
        """Offers a key to the top screen, then to the global shortcuts. Returns if it was used."""
        if self.screens and self.screens[-1].on_key(name, modifiers):
            return True
        if name == "M":
            self.settings.muted = not self.settings.muted
            self.say("Sound off" if self.settings.muted else "Sound on")
        elif name == "F11":
            self.settings.fullscreen = not self.settings.fullscreen
        else:
            return False
        self.apply_settings()
        return True

    def tap(self, name: Key) -> None:
        """Presses and releases a shortcut, for a player who chose it from a menu."""
        self.shortcut(name)
        if self.screens:
            self.screens[-1].on_key_release(name)

    def key_up(self, key: Key) -> None:
        self.controls.key_up(key)
        if self.screens:
            self.screens[-1].on_key_release(self.controls.shortcut_name(key))

    def command(self, command: str) -> None:
        """Gives the top screen a menu command, unless it is a jump left over from play."""
        if self._jump_guard and self.controls.is_jump:
            self._jump_guard = JUMP_GUARD_TICKS
        elif self.screens:
            self.screens[-1].on_command(command)

    def mouse_move(self, x: float, y: float, window: tuple[int, int]) -> None:
        """The position is in the window's pixels, from its top-left corner."""
        if self.screens:
            self.screens[-1].on_mouse_move()
            self.hotspots.hover(x, y, self.backmost.frame(*window))

    def click(self, x: float, y: float, window: tuple[int, int]) -> None:
        if self.screens and not self.hotspots.click(x, y, self.backmost.frame(*window)):
            self.screens[-1].on_click(x, y)

    def drag(self, x: float, y: float, window: tuple[int, int]) -> None:
        """The mouse has moved with its left button down."""
        if self.screens:
            self.hotspots.drag(x, y, self.backmost.frame(*window))

    def scroll(self, notches: float) -> None:
        """Positive is away from the user, which scrolls up."""
        if self.screens:
            self.screens[-1].on_scroll(notches)

    def blur(self) -> None:
        self.controls.release_keyboard()
        if self.screens:
            self.screens[-1].on_blur()

    def close(self) -> None:
        """Call it however the program ends. It saves the score of a run in progress."""
        save, self.on_close = self.on_close, None
        if save:
            save()
        self.audio.close()

    def apply_settings(self) -> None:
        self.saves.save()

    def _on_pad_lost(self) -> None:
        if self.screens:
            self.screens[-1].on_pad_lost()


def _draw_message(painter: Painter, message: str) -> None:
    lines = wrapped(message, WIDTH - 60)[:4]
    width, height = max(map(text_width, lines)), len(lines) * LINE_HEIGHT
    text = Rect((WIDTH - width) // 2, HEIGHT - 34 - height, width, height)
    painter.fill(text.grown(5), INK)
    painter.outline(text.grown(5), GOLD)
    write_in(painter, message, text._replace(top=text.top + 1), align=MIDDLE)
