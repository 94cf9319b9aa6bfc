"""The quarry's three settings. They have the same tile numbers, and differ in their rock."""

from functools import partial
from typing import NamedTuple

from art.brush import Brush, Ink, centred, glowing, grain, hazed, inked, mix, thin
from art.scenery.terrain import Setting, Spot
from art.sheet import Picture, draw, flip, mirror, outline, recolour, upright


class Rock(NamedTuple):
    floor: Ink
    cliff: tuple[Ink, Ink, Ink]
    """From light to dark."""
    growth: str
    """The keys of the tufts or crystals on the cliffs."""


SETTINGS = {
    "open_cut": Rock(mix("B", "b", 0.55), (mix("o", "e"), mix("O", "a", 0.3), mix("B", "R")), "hg"),
    "adit": Rock(mix("F", "n"), (mix("q", "m"), mix("T", "s", 0.6), mix("n", "T", 0.4)), "qt"),
    "deeps": Rock(mix("n", "B", 0.4), (mix("x", "m"), mix("v", "s", 0.65), mix("n", "V")), "fp"),
}
_FOSSIL = draw("..eeee.. .e....e. e..ee..e e.e..e.e e.e.ee.e e..e...e .e..eee. ..ee....")
_LAMP = draw("..ss.. .s..s. .ssss. slwlys slllys syyyos .ssss.")
_PICK = draw(".mccm... m..bcm.. ...b.cm. ..b...m. ..b..... .b...... .b......")
_TUFT = draw("...h.... h..h..g. .h.hg.g. .hghggg. ..gggg..")


def boulder(keys: str = "eab") -> Picture:
    light, face, shade = tuple(keys)
    brush = Brush().shape(
        shade, (1, 6), (4, 1), (11, 1), (14, 5), (14, 12), (12, 14), (2, 14), (1, 12)
    )
    brush.shape(face, (1, 6), (4, 1), (11, 1), (13, 5), (12, 10), (7, 12), (2, 10))
    brush.shape(light, (2, 6), (4, 2), (10, 2), (8, 5), (5, 7))
    return outline(brush.line(shade, (11, 4), (9, 7), (10, 9)).line(shade, (9, 7), (6, 9)).picture)


def _cliff(spot: Spot, rock: Rock) -> Ink:
    light, face, shade = rock.cliff
    depth = spot.depth(2)
    if depth <= 1:
        return "k" if depth > 0 else "."
    if spot.below <= 7:
        is_band = (spot.below + spot.x // 5 % 2) % 3 == 0
        return mix(shade, face, 0.5) if is_band else mix(shade, "k", 0.2)
    if min(spot.above, spot.left) <= 2 or spot.below == 8:
        return light
    speck = grain(spot.x // 3, spot.y // 2)
    # The rock falls away into shadow behind its rim, in two rough steps.
    step = min(2, int((spot.depth() + 3 * speck) // 7)) if spot.below > 11 else 0
    return mix(face, shade, 0.1 + 0.28 * step + 0.14 * (speck < 0.14 or spot.right <= 2))


def _pillar(rock: Rock) -> Picture:
    """Square and dark, so that it is never taken for a boulder."""
    light, face, shade = rock.cliff
    brush = Brush().fill("k").box(mix(shade, "k", 0.2), 1, 1, 14, 14).box(face, 1, 1, 14, 9)
    brush.box(light, 1, 1, 14).box(light, 1, 1, 1, 9).box(mix(shade, face), 1, 12, 14)
    return brush.box(shade, 4, 4, 2).box(shade, 10, 6, 2).picture


def _floor(rock: Rock, variant: int) -> Picture:
    """Odd variants are darker. Laid as a chequer, they help to count a flame's reach."""
    ground = mix(rock.floor, "k", 0.14 * (variant % 2))
    brush = Brush().fill(ground)
    for pebble in range(3):
        x, y = (int(14 * grain(variant, pebble, axis)) for axis in "xy")
        brush.box(mix(ground, "e", 0.1), x, y, 2).box(mix(ground, "k", 0.2), x, y + 1, 2)
    return brush.picture


def _rails() -> dict[str, Picture]:
    straight = Brush()
    for x in (1, 6, 11):
        straight.box(mix("b", "a", 0.2), x, 2, 3, 12)
    straight.box("m", 0, 4, 16).box("m", 0, 11, 16).box("n", 0, 5, 16).box("n", 0, 12, 16)
    bend = Brush().shape(mix("b", "a", 0.2), (4, 6), (6, 4), (14, 12), (12, 14))
    bend.line("m", (15, 4), (9, 4), (4, 9), (4, 15)).line(
        "m", (15, 11), (13, 11), (11, 13), (11, 15)
    )
    return {
        "rails_across": straight.picture,
        "rails_down": upright(straight.picture),
        "rails_down_right": bend.picture,
        "rails_down_left": mirror(bend.picture),
        "rails_up_right": flip(bend.picture),
        "rails_up_left": flip(mirror(bend.picture)),
    }


def setting(name: str, rock: Rock) -> Setting:
    made = Setting(name)
    made.add_terrain("cliffs", partial(_cliff, rock=rock))
    made.add("pillar", _pillar(rock), kind="wall")
    made.add("boulder", boulder(), kind="brick")
    for variant in range(6):
        made.add(f"floor_{variant}", _floor(rock, variant))
    made.add("shadow", Brush().box(thin("k", 0.35), 0, 0, 16, 3).picture)
    for piece, picture in _rails().items():
        made.add(piece, picture)
    lamp = centred(inked(_LAMP))
    made.add("lamp", glowing(lamp, "y", 16), glowing(lamp, "y", 14))
    made.add("pick", centred(inked(_PICK)))
    made.add("tuft", centred(recolour(_TUFT, "hg", rock.growth)))
    made.add("fossil", centred(hazed(_FOSSIL, rock.cliff[2], 0.55)))
    return made
