"""Writing and reading small audio files."""

import numpy as np
import soundfile

from wiles.sounds.decoder import CHANNELS, decode


def write_tone(path, seconds=0.5, hertz=440, rate=22_050, channels=1, **options):
    """A sine at half of full scale, in the format of the path's suffix."""
    wave = 0.5 * np.sin(np.arange(round(seconds * rate)) * 2 * np.pi * hertz / rate)
    path.parent.mkdir(parents=True, exist_ok=True)
    soundfile.write(path, np.tile(wave[:, None], channels), rate, **options)
    return path


def samples_of(path):
    """What the game decodes, from -1 to 1, with one row a frame."""
    pcm = decode(path, "tune")
    return np.frombuffer(pcm.samples, np.int16).reshape(-1, CHANNELS) / 32_768
