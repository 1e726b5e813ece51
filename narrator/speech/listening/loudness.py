"""Step 1: where the nearest voice begins and stops.

It goes by level against the room's own noise. A detector of speech would call a whole crowd speech.
"""

from typing import NamedTuple

import numpy as np

from narrator.speech.listening.sound import FRAME, RATE, Sound

MEMORY = 400  # frames
PAUSE = 8 * RATE // 25  # of quiet, after which a voice has stopped
DEPTH = 17.0  # dB under a voice's peak that count as quiet, in a room that leaves so much
SHARE = 0.55  # in one that does not, this share of the way from its noise up to the peak
FAINT = 0.32  # the same share for a voice that has begun, since a sentence sinks towards its end
CONTRAST = 9.0  # dB by which a voice must stand out
RANGE = 30.0  # dB under a voice, beyond which it does not matter how quiet a room is
LULL = 250  # frames in which nothing stirs
STIR = 4.0  # dB over the noise; in a crowd no one voice stands out, but the level is never steady

_WINDOW = np.hanning(2 * FRAME).astype(np.float32)
_BAND = slice(8, 200)  # 200 to 5,000 Hz


class Voice(NamedTuple):
    start: int
    end: int
    faded: int  # until here it may have gone on under a crowd


class Meter:
    """The power of a stream in the band of speech."""

    def __init__(self) -> None:
        self._last = np.zeros(FRAME, np.float32)

    def power(self, frame: Sound) -> float:
        band = np.fft.rfft(np.concatenate([self._last, frame]) * _WINDOW)[_BAND]
        self._last = frame
        return float(np.vdot(band, band).real) / FRAME**2


class Loudness:
    """The levels of the last seconds, in dB. Places are sample numbers."""

    def __init__(self) -> None:
        self._meter, self._powers = Meter(), [0.0, 0.0, 0.0]
        self._levels = np.full(MEMORY, -np.inf)
        self._frames = 0
        self.noise = 0.0

    def feed(self, frame: Sound, masked: float = 0) -> None:
        """Up to `masked` of the frame's power is known to be no voice."""
        self._frames += 1
        self._powers[self._frames % 3] = max(self._meter.power(frame) - masked, masked / 10)
        self._levels[:-1] = self._levels[1:]
        self._levels[-1] = 10 * np.log10(sum(self._powers) / 3 + 1e-14)
        if self._frames % 5 == 1:
            levels = self._levels[-self._frames :]
            self.noise = float(np.partition(levels, len(levels) // 5)[len(levels) // 5])

    def peak(self, start: int, stop: int | None = None) -> float:
        return float(self._between(start, stop).max(initial=-np.inf))

    def stands_out(self, peak: float) -> bool:
        return peak - self.noise > CONTRAST

    @property
    def is_lull(self) -> bool:
        return float(self._levels[-LULL:].max()) - self.noise < STIR

    def voice(self, start: int, peak: float) -> Voice | None:
        """From where to where, since `start`, a voice with this peak has been heard."""
        levels = self._between(start)
        places = (np.arange(len(levels)) + self._frames - len(levels)) * FRAME
        loud, faint = (places[levels > self._quiet(peak, share)].tolist() for share in (SHARE, FAINT))
        return Voice(loud[0], loud[-1] + FRAME, faint[-1] + FRAME) if loud and faint else None

    def stir(self, at: int) -> float:
        """By how many dB the room failed to fall quiet just before the voice at some place."""
        before = self._between(at - RATE // 5, at + RATE // 10)
        return max(0, float(before.min(initial=np.inf)) - max(self.noise, self.peak(at) - RANGE))

    def _quiet(self, peak: float, share: float) -> float:
        return max(peak - DEPTH, self.noise + share * (peak - self.noise))

    def _between(self, start: int, stop: int | None = None) -> np.ndarray:
        first = MEMORY - self._frames
        return self._levels[
            max(0, first + start // FRAME) : None if stop is None else max(0, first + stop // FRAME)
        ]
