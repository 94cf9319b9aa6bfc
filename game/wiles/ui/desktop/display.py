"""Where pyglet's idea of the screen and the mouse wheel differs between systems."""

from math import ceil, floor

from wiles.ui.drawing.painter import HEIGHT, WIDTH

# Room left for the window's side borders, and for its title bar and a taskbar, at 100% scaling.
_BORDERS, _BARS = 16, 80


def first_window_size(screen: tuple[int, int], scale: float, platform: str) -> tuple[int, int]:
    """The size to ask pyglet for, so that the window is large and yet fits on the screen.

    pyglet multiplies that size by the screen's `scale`. It reports the screen in real pixels,
    except on macOS, where the scale is already divided out.
    """
    if platform == "darwin":
        scale = 1
    width, height = screen
    zoom = min((width - _BORDERS * scale) / WIDTH, (height - _BARS * scale) / HEIGHT)
    # A whole zoom keeps the canvas's pixels even. On a small screen, size matters more.
    zoom = floor(zoom) if zoom >= 2 else max(1, floor(zoom * 4) / 4)
    return ceil(WIDTH * zoom / scale), ceil(HEIGHT * zoom / scale)


def wheel_notches(scroll_y: float, platform: str) -> float:
    """Positive scrolls towards the top. pyglet's Cocoa view reverses the system's sign."""
    return -scroll_y if platform == "darwin" else scroll_y
