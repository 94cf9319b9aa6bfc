"""Writes effects and tunes. Run `uv run python -m tools.sound [NAME]...` in the checkout."""

from pathlib import Path
from typing import Final

import click
import numpy as np
import soundfile

from .effects import EFFECTS
from .quarry_effects import QUARRY_EFFECTS, QUARRY_SOUNDS
from .render import render_effect, render_tune
from .score import SCORES, Score, read_score
from .synth import RATE

ROOT: Final = Path(__file__).resolve().parents[2]
COMPRESSION: Final = 0.75
"""libsndfile's scale, from 0 to 1. This is Vorbis quality 2.5."""
EFFECTS_BY_FOLDER: Final = {"game/wiles/assets/sounds": EFFECTS, QUARRY_SOUNDS: QUARRY_EFFECTS}


@click.command()
@click.argument("names", metavar="[NAME]...", nargs=-1)
def main(names: tuple[str, ...]) -> None:
    """Write the named effects and tunes, or with no name all of them."""
    scores = {path.stem: path for path in sorted(SCORES.glob("*.toml"))}
    known = dict.fromkeys([*EFFECTS, *QUARRY_EFFECTS, *scores])
    for name in names or known:
        if name not in known:
            raise click.BadParameter(f"there is no effect or score named '{name}'")
        for folder, effects in EFFECTS_BY_FOLDER.items():
            if name in effects:
                samples = np.round(render_effect(effects[name]) * 32767).astype(np.int16)
                soundfile.write(ROOT / folder / f"{name}.wav", samples, RATE)
        if name in scores:
            score = read_score(scores[name])
            _write_tune(ROOT / score.file, score)


def _write_tune(path: Path, score: Score) -> None:
    samples = render_tune(score)
    path.parent.mkdir(parents=True, exist_ok=True)
    with soundfile.SoundFile(path, "w", RATE, 2, compression_level=COMPRESSION) as file:
        file.comment = score.digest
        # libsndfile's Vorbis encoder overflows the stack when it is given too much at once.
        for start in range(0, len(samples), RATE):
            file.write(samples[start : start + RATE])
    click.echo(f"{path.name}: {score.seconds:.0f} s, {path.stat().st_size // 1000} kB")


if __name__ == "__main__":
    main()
