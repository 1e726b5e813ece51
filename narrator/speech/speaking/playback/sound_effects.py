"""The project's own sounds, all in D. Good news rises and rings; bad news falls and is dull."""

from collections.abc import Callable

import numpy as np

from narrator.speech.child import Pipe
from narrator.speech.samples import Samples, to_pcm
from narrator.speech.speaking.clips import RATE
from narrator.speech.speaking.playback import beds
from narrator.speech.speaking.playback.instruments import (
    BRONZE,
    D3,
    D4,
    D5,
    D6,
    GLASS,
    HARP,
    STEEL,
    WOOD,
    Band,
    around,
)


def heard(band: Band) -> Samples:
    return band.struck(GLASS, D6, 0.14)


def wake(band: Band) -> Samples:
    """Short and high, since the host is about to speak."""
    return band.together((0, band.struck(GLASS, D5 + 7, 0.16)), (0.08, band.struck(GLASS, D6 + 2, 0.22)))


def unsure(band: Band) -> Samples:
    return band.together((0, band.struck(WOOD, D5, 0.18)), (0.13, band.struck(WOOD, D5 - 3, 0.26)))


def card_success(band: Band) -> Samples:
    return band.together((0, band.struck(HARP, D5, 0.6)), (0.025, band.struck(GLASS, D5 + 7, 0.6)))


def card_fail(band: Band) -> Samples:
    clash = band.struck(HARP, D4 - 6, 0.8) + band.struck(HARP, D4, 0.8)
    return band.together((0, band.drum(D3 - 5, 0.6)), (0, clash / 2))


def approved(band: Band) -> Samples:
    return band.together(
        *((0.09 * n, band.struck(HARP, D4 + step, 0.6)) for n, step in enumerate((7, 12, 16)))
    )


def rejected(band: Band) -> Samples:
    return band.together(*((0.17 * n, band.struck(WOOD, D4 + step, 0.45)) for n, step in enumerate((3, -2))))


def warning(band: Band) -> Samples:
    return band.together((0, band.struck(BRONZE, D4, 1.3)), (0.55, band.struck(BRONZE, D4, 1.4)))


def knife(band: Band) -> Samples:
    """A blade is drawn, rings, and a heart beats twice."""
    scrape = band.noise(0.32, around(4500, 0.5))
    return band.together(
        (0, band.shaped(scrape, 0.28, 0.03) / 4),
        (0.27, band.struck(STEEL, D6 + 12, 1.0) / 3),
        (0.7, band.drum(D3 - 7, 0.3)),
        (0.95, band.drum(D3 - 9, 0.5)),
    )


def good_wins(band: Band) -> Samples:
    call = [(0.15 * n, band.horn(D4 + step, 0.2)) for n, step in enumerate((-5, 0, 4))]
    chord = [(0.45, band.horn(D4 + step, 1.5) / 2) for step in (-12, 0, 4, 7, 12)]
    sparkle = [
        (0.45 + 0.1 * n, band.struck(GLASS, D6 + step, 1.0) / 4) for n, step in enumerate((0, 4, 7, 12))
    ]
    return band.together(*call, *chord, *sparkle)


def evil_wins(band: Band) -> Samples:
    fall = [(0.3 * n, band.horn(D4 + step, 0.4)) for n, step in enumerate((3, 1))]
    chord = [(0.6, band.horn(D3 + step, 1.6) / 2) for step in (-12, 0, 7, 12, 15)]
    return band.together(
        *fall, *chord, (0.6, band.drum(D3 - 5, 0.9)), (0.6, band.struck(BRONZE, D4, 1.6) / 4)
    )


def timer(band: Band) -> Samples:
    return band.together(
        *((0.28 * n, band.struck(GLASS, D5 + step, 0.9)) for n, step in enumerate((7, 4, 7)))
    )


def dawn(band: Band) -> Samples:
    steps = (0, 4, 7, 9, 12, 16, 19)
    return band.together(*((0.1 * n, band.struck(HARP, D4 + step, 1.3)) for n, step in enumerate(steps)))


# With each, the level of its loudest tenth of a second, in dB. The voice's is about -13.
_EFFECTS: dict[str, tuple[Callable[[Band], Samples], float]] = {
    sound.__name__: (sound, level)
    for level, sounds in {
        -21: (heard, wake, unsure),
        -18: (approved, rejected, timer),
        -16: (card_success, card_fail, warning, knife, good_wins, evil_wins),
        -23: (beds.rain, beds.fire, beds.sea, beds.crickets),
        -27: (dawn,),  # It rings all through the words that open everyone's eyes.
    }.items()
    for sound in sounds
}


def compose(name: str, rate: int) -> Samples:
    sound, level = _EFFECTS[name]
    wave, tenth = sound(Band(rate)), rate // 10
    loudest = (wave[: len(wave) // tenth * tenth].reshape(-1, tenth) ** 2).mean(axis=1).max()
    return wave * float(10 ** (level / 20) / np.sqrt(loudest))


def export(pipe: Pipe) -> None:
    """Send every sound as 16-bit PCM."""
    pipe.send({name: to_pcm(compose(name, RATE)) for name in _EFFECTS})
