"""espeak-ng's consonants are so faint beside its vowels that "ouvrez" is heard as "où met"."""

import numpy as np

from narrator.speech.samples import Samples

TREBLE = 0.8
MOST_LIFT = 10**0.6  # 12 dB


def sharpened(samples: Samples, rate: int) -> Samples:
    """With more treble, and with each quiet moment turned up towards the loud ones."""
    samples = samples - TREBLE * np.pad(samples, (1, 0))[:-1]
    step = rate // 200
    levels = np.sqrt(
        (np.pad(samples, (step, step + -len(samples) % step)).reshape(-1, step) ** 2).mean(axis=1)
    )
    around = np.maximum.reduce([levels[:-2], levels[1:-1], levels[2:]]) + 1e-6
    lift = np.minimum((np.percentile(around, 90) / around) ** 0.6, MOST_LIFT)
    lifted: Samples = samples * np.interp(np.arange(len(samples)), (np.arange(len(lift)) + 0.5) * step, lift)
    return lifted
