"""The arcade window, which passes time and input to the app and shows what it draws."""

import sys
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path

import arcade
import pyglet
from arcade.application import NoOpenGLException

from wiles.content import ASSETS
from wiles.space import TICKS_PER_SECOND
from wiles.ui.app import App
from wiles.ui.desktop import NoWindow, resume_collector
from wiles.ui.desktop.display import first_window_size, wheel_notches
from wiles.ui.desktop.editor import open_editor
from wiles.ui.desktop.gamepads import Gamepads
from wiles.ui.desktop.gl_painter import GLPainter
from wiles.ui.desktop.keyboard import PhysicalKeys, key_of, modifiers_of
from wiles.ui.desktop.shutdown import before_macos_quits, catching_signals
from wiles.ui.desktop.speaker import PygletSpeaker
from wiles.ui.desktop.storage import FileStorage, data_folder
from wiles.ui.desktop.watching import FolderWatch
from wiles.ui.drawing.painter import HEIGHT, WIDTH
from wiles.ui.platform import Platform


class Window(PhysicalKeys):
    def __init__(self, folder: Path | None = None) -> None:
        """`folder` holds the saves, in place of the user's data folder."""
        monitor = pyglet.display.get_display().get_default_screen()
        size = first_window_size((monitor.width, monitor.height), monitor.get_scale(), sys.platform)
        # arcade skips a frame that is slightly early for `draw_rate`, so that is set very short.
        super().__init__(
            *size, "Wiles", resizable=True, antialiasing=False, vsync=True,
            update_rate=1 / 1000, draw_rate=1 / 1000, enable_polling=False,
        )  # fmt: skip
        mode = monitor.get_mode()
        self.set_update_rate(1 / max(TICKS_PER_SECOND, (mode and mode.rate) or 0))
        self.set_minimum_size(WIDTH, HEIGHT)
        if sys.platform == "win32":  # where a new window is cascaded, perhaps over the edge
            width, height = self.get_framebuffer_size()
            self.set_location((monitor.width - width) // 2, (monitor.height - height) // 2)
        self._losing_focus = False
        self._painter = GLPainter(self.ctx)
        self._set_icon()
        self._stopping = self._has_drawn = False
        folder = folder or data_folder()
        storage, layout = FileStorage(folder), self.read_layout()
        speaker, levels = PygletSpeaker(), folder / "levels"
        self.app = App(
            Platform(storage, speaker, FolderWatch, layout, levels, open_editor=open_editor)
        )
        self._gamepads = Gamepads(self.app.controls.pads)
        self._gamepads.watch()

    def stop(self) -> None:
        """Closes the window before the next frame."""
        self._stopping = True

    def set_vsync(self, vsync: bool) -> None:
        super().set_vsync(vsync)
        # On Windows, pyglet turns it off again unless the window is full screen.
        self.context.set_vsync(vsync)

    def _set_icon(self) -> None:
        icon = arcade.load_image(ASSETS / "icon.png")
        self.set_icon(pyglet.image.ImageData(*icon.size, "RGBA", icon.tobytes(), -4 * icon.width))

    def on_update(self, delta_time: float) -> None:
        if self._losing_focus:
            self._losing_focus = False
            self.forget_pressed_keys()
            self.app.blur()
        # The first frame does not wait for sounds to be decoded, or for files to be watched.
        if self._has_drawn:
            resume_collector()
            self.app.advance(delta_time)
        if self._stopping or not self.app.screens:
            self.close()
            return
        if self.app.settings.fullscreen != self.fullscreen:
            self.set_fullscreen(self.app.settings.fullscreen)
            # A key released during the change is never reported.
            self.app.controls.release_keyboard()
        caption = " - ".join(filter(None, ("Wiles", self.app.screens[-1].caption)))
        if caption != self.caption:
            self.set_caption(caption)

    def on_draw(self) -> None:
        if not self.app.screens:
            return
        with self._painter.on_canvas():
            self.app.draw(self._painter)
        size = self.get_framebuffer_size()
        frame = self.app.backmost.frame(*size)
        with self._painter.on_window(size, frame, self.app.settings.scanlines):
            self.app.backmost.draw_over(self._painter, frame)
        self._has_drawn = True

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        self.set_mouse_visible(False)
        if key := key_of(symbol):
            self.app.key_down(key, modifiers_of(modifiers))

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        if key := key_of(symbol):
            self.app.key_up(key)

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        self.set_mouse_visible(True)
        self.app.mouse_move(*self._in_pixels(x, y))

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        if button == arcade.MOUSE_BUTTON_LEFT:
            self.app.click(*self._in_pixels(x, y))
        elif button == arcade.MOUSE_BUTTON_RIGHT:
            self.app.command("back")

    def on_mouse_drag(self, x: int, y: int, dx: int, dy: int, buttons: int, modifiers: int) -> None:
        if buttons & arcade.MOUSE_BUTTON_LEFT:
            self.app.drag(*self._in_pixels(x, y))

    def _in_pixels(self, x: int, y: int) -> tuple[float, float, tuple[int, int]]:
        size = self.get_framebuffer_size()
        ratio = size[0] / self.width
        return x * ratio, (self.height - y) * ratio, size

    def on_mouse_scroll(self, x: int, y: int, scroll_x: float, scroll_y: float) -> None:
        self.app.scroll(wheel_notches(scroll_y, sys.platform))

    # Focus can leave and come straight back, as it does on going full screen.
    def on_deactivate(self) -> None:
        self._losing_focus = True

    def on_activate(self) -> None:
        self._losing_focus = False


def run(begin: Callable[[App], object], cleanup: ExitStack | None = None) -> None:
    """Opens the window, lets `begin` put up the first screen, and returns when it is closed.

    `cleanup` is closed at the end, even where the system ends the process without a return.
    """
    window, cleanup = _open(), cleanup or ExitStack()
    cleanup.callback(window.app.close)
    if sys.platform == "darwin":
        before_macos_quits(cleanup.close)
    with catching_signals(window.stop), cleanup:
        begin(window.app)
        window.run()


def _open() -> Window:
    try:
        pyglet.display.get_display()
    except Exception as error:  # each platform has an exception of its own for this
        raise NoWindow(f"there is no display ({error})") from None
    try:
        return Window()
    except (NoOpenGLException, pyglet.gl.ContextException, pyglet.gl.ConfigException) as error:
        raise NoWindow(f"the graphics driver has no OpenGL 3.3 ({error})") from None
