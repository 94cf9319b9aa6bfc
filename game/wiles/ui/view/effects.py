"""Particles, pop-ups and screen shake. None of it affects the simulation."""

from collections import deque
from dataclasses import dataclass
from math import cos, sin, tau
from random import Random
from typing import NamedTuple

from wiles.maps.level import Colour
from wiles.sim.core.display import Happening
from wiles.sim.motion.maze.mover import DROP_TICKS
from wiles.ui.drawing.painter import Quad, Rect, block
from wiles.ui.drawing.palette import GOLD, GREEN, MIST, ORANGE, PAPER, PINK, RED, TEAL, faded
from wiles.ui.drawing.text import set_line
from wiles.ui.view.camera import to_pixels
from wiles.ui.view.figures import FigureCache
from wiles.ui.view.styling import tint_named

MOST_PARTICLES = 300
POP_UP_TICKS = 55
CRY_TICKS = 100


class Burst(NamedTuple):
    shape: str | Colour
    """A look, or the colour of a plain speck."""
    number: int
    speed: float
    """In pixels a tick, as are `rise` and, for each tick, `gravity`."""
    ticks: int
    rise: float = 0.0
    gravity: float = 0.0
    below: int = 0
    """How far under the happening it starts: dust comes from the feet."""
    clearing: int = 9
    """How far from the spot it starts, so that it does not hide what happened there."""


class Feel(NamedTuple):
    bursts: tuple[Burst, ...] = ()
    shake: float = 0.0
    pause: int = 0
    """Ticks of hit pause, during which play is frozen."""
    squash: float = 0.0
    """Flattens the player, or stretches them if it is negative."""
    cry: str = ""
    """An announcement, written large where it happened."""


_PAINT = "gloss_splash"
"""A grey look, which takes the colour of the level's paint."""
_DUST = Burst("dust", 2, 0.45, 14, rise=0.15, below=6, clearing=5)
_POOF = Burst("dust", 7, 0.7, 18)
_STARS = Burst("star", 3, 1.9, 20, rise=0.7, gravity=0.09)
_SPARKS = Burst("spark", 4, 0.8, 18)
_GLITTER = Burst(GOLD, 10, 1.3, 24, rise=0.6, gravity=0.06)
_EMBERS = Burst(ORANGE, 6, 0.9, 18, rise=0.5)
_BLAST = Burst("explosion", 1, 0, 22, clearing=0)
_CONFETTI = tuple(Burst(c, 14, 2.2, 75, 2.0, 0.07) for c in (GOLD, PINK, TEAL, PAPER, GREEN))

FEELS: dict[str, Feel] = {
    "die": Feel((Burst("star", 6, 1.7, 30, clearing=20), Burst(RED, 12, 2.2, 22)), shake=5),
    "respawn": Feel((_POOF,)),
    "win": Feel(_CONFETTI),
    "extra_life": Feel((Burst("heart", 5, 0.8, 44, rise=0.7),), cry="Extra life!"),
    "hurry": Feel(shake=2, cry="Hurry!"),
    "low_time": Feel(cry="Time is short!"),
    "paint": Feel((Burst(_PAINT, 2, 0.5, 16, 0.5, 0.05, below=3, clearing=7),)),
    "roll": Feel((Burst(_PAINT, 2, 0.7, 14, clearing=6),)),
    "crush": Feel((Burst(_PAINT, 6, 1.4, 22), _STARS), shake=3, pause=4),
    "catch": Feel((_STARS, _GLITTER), pause=4),
    "dot": Feel((Burst(GOLD, 2, 0.6, 10),)),
    "power": Feel((Burst("spark", 10, 2.0, 24),), shake=2),
    "eat": Feel((_STARS,), shake=2),
    "fruit": Feel((_SPARKS, _GLITTER)),
    "fruit_appears": Feel((_SPARKS,)),
    "revive": Feel((_POOF,)),
    "split": Feel((_POOF,)),
    "door_open": Feel((_DUST,)),
    "door_shut": Feel((_DUST,)),
    "fall": Feel((Burst("puff", 1, 0, 18, clearing=0),)),
    "rumble": Feel((Burst("ripple", 1, 0, DROP_TICKS + 3, clearing=0),)),
    "emerge": Feel((_POOF,)),
    "bounce": Feel(squash=-0.3),
    "snap": Feel((Burst(MIST, 10, 1.5, 30, rise=1.0, gravity=0.15),), shake=3),
    "stun": Feel((_STARS,), shake=2, pause=3),
    "wave": Feel((Burst("spark", 5, 1.8, 20, clearing=14),), shake=3),
    "sweep": Feel((_STARS,), shake=2),
    "loot": Feel((_SPARKS, _GLITTER)),
    "twin": Feel((_STARS, _GLITTER)),
    "jump": Feel((_DUST,), squash=-0.25),
    "land": Feel((_DUST,), squash=0.3),
    "skid": Feel((_DUST,)),
    "stomp": Feel((_STARS,), shake=1.5, pause=3, squash=0.3),
    "kick": Feel((_SPARKS,), pause=2),
    "bump": Feel((Burst(PAPER, 3, 0.8, 10),)),
    "break": Feel((Burst("debris", 4, 1.4, 50, rise=2.8, gravity=0.22), _POOF), shake=2.5),
    "sprout": Feel((_SPARKS,)),
    "grow": Feel((_SPARKS, _GLITTER), squash=-0.35),
    "shrink": Feel((_POOF,), shake=3, pause=4, squash=0.35),
    "throw": Feel((Burst(ORANGE, 3, 0.7, 10),)),
    "knock": Feel((_STARS,), shake=1.5, pause=2),
    "coin": Feel((_SPARKS,)),
    "checkpoint": Feel((_STARS, _GLITTER)),
    "flag": Feel((_STARS, _GLITTER)),
    "shoot": Feel((Burst(PAPER, 3, 0.6, 8, clearing=6),)),
    "sword": Feel((Burst(PAPER, 3, 1.1, 8),)),
    "fire": Feel((_EMBERS,)),
    "fuse": Feel((Burst(GOLD, 3, 0.6, 12, rise=0.6, below=-6, clearing=1),)),
    "explode": Feel((_BLAST, _POOF, _EMBERS), shake=4),
    "hurt": Feel((Burst(RED, 6, 1.4, 14), _STARS), shake=2, pause=2),
    "warning": Feel(shake=2),
    "boss_hit": Feel((_STARS, Burst(PAPER, 10, 2.2, 14)), shake=4, pause=5),
    "boss_down": Feel(
        (Burst("explosion", 7, 0.8, 22, clearing=14), Burst("star", 10, 2.4, 40), *_CONFETTI),
        shake=9,
        pause=12,
    ),
    "pickup": Feel((_SPARKS,)),
    "key": Feel((_SPARKS, _GLITTER)),
    "unlock": Feel((_POOF, _GLITTER), shake=1.5),
    "switch": Feel((_SPARKS,)),
    "crumble": Feel((Burst("debris", 3, 0.6, 36, gravity=0.2, clearing=4), _DUST)),
    "teleport": Feel((_SPARKS, Burst(TEAL, 12, 0.7, 24, rise=0.6))),
    "hatch": Feel((Burst(PAPER, 7, 1.1, 22, rise=1.2, gravity=0.14, clearing=3),)),
    "splash": Feel((Burst(TEAL, 10, 1.0, 26, rise=1.6, gravity=0.14, clearing=3),)),
    "thunder": Feel(shake=5),
    "secret": Feel((_STARS, _SPARKS, _GLITTER), cry="Secret!"),
    "medal": Feel((_STARS, _GLITTER)),
    "join": Feel((_POOF, _SPARKS)),
}


@dataclass(slots=True)
class _Particle:
    burst: Burst
    x: float
    y: float
    dx: float
    dy: float
    born: int
    tint: Colour


class _PopUp(NamedTuple):
    text: str
    x: float
    y: float
    colour: Colour
    size: int
    born: int
    ticks: int


class Effects:
    def __init__(self) -> None:
        self.pause = 0
        """Ticks left of a hit pause."""
        self.squash = 0.0
        self.jolt = 0, 0
        """How far the shaking has moved the picture, in pixels."""
        self._shake = 0.0
        self._clock = 0
        self._random = Random(0)
        self._particles: deque[_Particle] = deque(maxlen=MOST_PARTICLES)
        self._pop_ups: deque[_PopUp] = deque(maxlen=MOST_PARTICLES // 10)

    def notice(self, happening: Happening, by_player: bool, paint: str = "") -> None:
        feel, now = FEELS.get(happening.kind, Feel()), self._clock
        x, y = to_pixels(happening.x), to_pixels(happening.y)
        if points := happening.points:
            colour = GOLD if points >= 1000 else PAPER
            self._pop_ups.append(_PopUp(str(points), x, y - 8, colour, 1, now, POP_UP_TICKS))
        if feel.cry:
            self._pop_ups.append(_PopUp(feel.cry, x, y - 22, GOLD, 2, now, CRY_TICKS))
        self._shake = max(self._shake, feel.shake, happening.shake)
        self.pause = max(self.pause, feel.pause)
        if feel.squash and by_player:
            self.squash = feel.squash
        for burst in feel.bursts:
            tint = happening.tint or (paint if burst.shape == _PAINT else "")
            self._scatter(burst, x, y + burst.below, tint_named(tint))

    def _scatter(self, burst: Burst, x: float, y: float, tint: Colour) -> None:
        first = self._random.uniform(-0.6, 0.6)
        for index in range(burst.number):
            angle = first + tau * index / burst.number
            speed = burst.speed * self._random.uniform(0.55, 1.0)
            dx, dy = cos(angle) * speed, sin(angle) * speed - burst.rise
            start = x + cos(angle) * burst.clearing, y + sin(angle) * burst.clearing
            self._particles.append(_Particle(burst, *start, dx, dy, self._clock, tint))

    def tick(self) -> None:
        self._clock += 1
        self.pause = max(0, self.pause - 1)
        self.squash *= 0.82
        self._shake *= 0.85
        reach = round(self._shake)
        self.jolt = self._random.randint(-reach, reach), self._random.randint(-reach, reach)
        alive = [each for each in self._particles if self._clock - each.born < each.burst.ticks]
        self._particles = deque(alive, MOST_PARTICLES)
        for particle in alive:
            particle.x += particle.dx
            particle.y += particle.dy
            particle.dy += particle.burst.gravity
        while self._pop_ups and self._clock - self._pop_ups[0].born >= self._pop_ups[0].ticks:
            self._pop_ups.popleft()

    def quads(self, figures: FigureCache, seen: Rect, alpha: float, zoom: float = 1) -> list[Quad]:
        quads: list[Quad] = []
        for particle in self._particles:
            shape, age = particle.burst.shape, self._clock - particle.born
            x, y = particle.x + particle.dx * alpha, particle.y + particle.dy * alpha
            opacity = (particle.burst.ticks - age) / 6
            if isinstance(shape, str):
                figure = figures[shape, "right"]
                corner = x - figure.width / 2, y - figure.height / 2
                size = figure.width, figure.height
                quads.append((figure.sprite(age), *corner, *size, faded(particle.tint, opacity)))
            else:
                quads.append(block(Rect(x - 1, y - 1, 2, 2), faded(shape, opacity)))
        for text, x, y, colour, scale, born, ticks in self._pop_ups:
            sprite, age = set_line(text, edged=True), self._clock - born
            if zoom > 1:  # A cry is large enough already, and would hide what it is about.
                scale = 1
            width, height = sprite.width * scale, sprite.height * scale
            left = min(max(x - width / 2, seen.left), seen.right - width)
            top = max(y - height - 12 * (1 - 0.88**age), seen.top)
            quads.append((sprite, left, top, width, height, faded(colour, (ticks - age) / 10)))
        return quads
