"""Step 2: where in the talk the wake phrase may have been said."""

from typing import NamedTuple

from narrator.speech.listening.loudness import PAUSE, Loudness
from narrator.speech.listening.phrases import seconds_for
from narrator.speech.listening.reading import Reader, Spot
from narrator.speech.listening.sound import FRAME, RATE, Tape
from narrator.speech.listening.weights import Evidence, log_odds, probability

LEAD = RATE // 6  # before a voice is loud, it has begun softly
WORTH_READING = 0.03  # a reading takes a moment, and a missed call cannot be mended by any later step


class Glimpse(NamedTuple):
    start: int
    wake: str
    probability: float
    evidence: Evidence  # that a reading of the stretch alone cannot have


class Waking:
    def __init__(self, wake: str, tape: Tape, loudness: Loudness, reader: Reader) -> None:
        self.length = round(seconds_for(wake) * RATE) // FRAME * FRAME
        self._tape, self._loudness, self._reader = tape, loudness, reader
        self._searched = self._found = 0

    def search(self) -> Glimpse | None:
        """Once a frame. Talk is searched when it pauses, or has gone on for as long as the phrase takes."""
        now, loudness = self._tape.end, self._loudness
        since = max(self._searched, now - self.length)
        voice = loudness.voice(since, peak) if loudness.stands_out(peak := loudness.peak(since)) else None
        if not voice or (now - voice.end < PAUSE and now - voice.start < self.length - FRAME):
            return None
        # The phrase may have begun in talk that was searched before, so the searches overlap.
        earliest = max(voice.start - self.length, self._found)
        start = max(earliest, (loudness.voice(earliest, peak) or voice).start - 3 * LEAD)
        self._searched = now
        spots = [self._placed(spot, start) for spot in self._reader.spot(self._tape.cut(start, now))]
        weighed = [(self.weigh(self._reader.name, spot), spot) for spot in spots]
        chance, spot = max(weighed, key=lambda pair: pair[0], default=(0, None))
        if not spot or chance < WORTH_READING:
            return None
        if chance >= 1 / 2:
            self._found = spot.end
        evidence = {"spot": log_odds(chance), "stir": spot.evidence["stir"]}
        return Glimpse((spot.start - LEAD) // FRAME * FRAME, spot.wake, chance, evidence)

    def _placed(self, spot: Spot, searched_from: int) -> Spot:
        start, end = searched_from + spot.start, searched_from + spot.end
        return Spot(spot.wake, start, end, spot.evidence | {"stir": self._loudness.stir(start) / 10})

    def weigh(self, reader: str, spot: Spot) -> float:
        return probability(f"{reader}.spot", spot.evidence)
