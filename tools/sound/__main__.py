"""Writes every effect and tune: `uv run python -m tools.sound`, from the top of the checkout."""

from pathlib import Path

from .effects import EFFECTS
from .score import SCORES, read_score
from .studio import as_wav, record_effect, record_tune

ASSETS = Path(__file__).resolve().parents[2] / "game" / "wiles" / "assets"


def main() -> None:
    sounds = {f"sounds/{name}": record_effect(effect) for name, effect in EFFECTS.items()}
    for path in sorted(SCORES.glob("*.toml")):
        sounds[f"tunes/{path.stem}"] = record_tune(read_score(path))
    for name, samples in sounds.items():
        path = ASSETS / f"{name}.wav"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(as_wav(samples))
    print(f"Wrote {len(sounds)} files to {ASSETS}")


if __name__ == "__main__":
    main()
