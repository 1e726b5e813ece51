import io
import itertools

import numpy as np
import pytest
import soundfile

from narrator.speech.speaking.clips import RATE
from narrator.speech.speaking.sounds import ACKNOWLEDGEMENTS, BEDS, EFFECTS, SOUNDS, sound_wav


def sound(name):
    samples, rate = soundfile.read(io.BytesIO(sound_wav(name)))
    assert rate == RATE
    return samples


def power_between(samples, low, high):
    pitches = np.fft.rfftfreq(len(samples), 1 / RATE)
    return (
        (np.abs(np.fft.rfft(samples)[(low <= pitches) & (pitches < high)]) ** 2).sum() * 2 / len(samples) ** 2
    )


@pytest.mark.parametrize("name", EFFECTS)
def test_an_effect_is_short_starts_at_once_and_never_clicks_or_clips(name):
    samples = sound(name)
    assert len(samples) / RATE <= (0.4 if name in ACKNOWLEDGEMENTS else 2.5)
    assert (0.1 if name == "dawn" else 0.2) < np.abs(samples).max() < 0.9  # words are spoken over the dawn
    assert np.abs(samples[: RATE // 20]).max() > 0.01
    assert max(abs(samples[0]), abs(samples[-1])) < 0.001


@pytest.mark.parametrize("name", SOUNDS)
def test_a_laptops_small_speaker_can_play_it(name):
    assert power_between(sound(name), 250, 8000) > power_between(sound(name), 0, RATE) / 5


def test_no_two_effects_look_alike():
    def picture(name):
        frames = np.resize(np.pad(sound(name), (0, 3 * RATE)), (24, RATE // 10))
        strengths = np.abs(np.fft.rfft(frames * np.hanning(RATE // 10))).ravel()
        return strengths / np.linalg.norm(strengths)

    pictures = {name: picture(name) for name in EFFECTS}
    assert [(a, b) for a, b in itertools.combinations(EFFECTS, 2) if pictures[a] @ pictures[b] > 0.7] == []


@pytest.mark.parametrize("name", BEDS)
def test_a_bed_never_lets_up_where_sleeves_rustle(name):
    for moment in sound(name).reshape(-1, RATE // 5):
        for low in (1000, 2000, 4000):
            assert 10 * np.log10(power_between(moment, low, 2 * low)) > -42


@pytest.mark.parametrize("name", BEDS)
def test_a_beds_loop_has_no_seam_and_never_clips(name):
    bed = sound(name)
    assert np.abs(bed).max() < 0.9
    across = np.roll(bed, 1000)[:2000]
    assert abs(bed[0] - bed[-1]) < 3 * np.diff(bed).std()
    assert across.std() == pytest.approx(bed.std(), rel=0.25)
