"""The listener itself, which takes the four steps. The microphone and `narrator hear` both feed it."""

from collections.abc import Iterator
from dataclasses import dataclass, field

import numpy as np

from narrator.speech.listening import meaning
from narrator.speech.listening.echo import Canceller
from narrator.speech.listening.engines import Engines
from narrator.speech.listening.judging import Judge, Setting, Verdict
from narrator.speech.listening.loudness import PAUSE, RANGE, Loudness, Voice
from narrator.speech.listening.meaning.meanings import SURE
from narrator.speech.listening.own_voice import OwnVoice
from narrator.speech.listening.phrases import NOTHING, SILENCE, UNSURE, WAKE, Heard
from narrator.speech.listening.reading import Stretch
from narrator.speech.listening.sound import RATE, Sound, Tape
from narrator.speech.listening.waking import LEAD, Glimpse, Waking
from narrator.speech.listening.weights import HOPELESS

BREATH = RATE // 3  # after a pause, before a sentence is answered with anything but obedience
IMPATIENCE = RATE  # of talk with no pause, after which a short command is looked for
LONGEST = 11 * RATE // 2  # that is read at once
WINDOW = 5 * RATE  # for a command, after the wake phrase alone or a push
CHIME = 5 * RATE // 4  # by then the chime that opens a window has come back through the microphone
NEAR = 8.0  # dB; a voice further below the wake phrase does not finish the host's sentence

# The probability from which a command is obeyed, instead of `SURE`. A wrong pause is mended with one word,
# but at night a wrong jump can show a player what they must not see.
WHILE_SPEAKING = {"pause": 0.6}
AT_NIGHT = WHILE_SPEAKING | dict.fromkeys(("next", "back", "repeat", "resume"), 0.9)
WORTH_ASKING = 0.3


@dataclass
class _Call:
    """Someone may be addressing the narrator."""

    listed: tuple[str, ...]
    start: int  # of what is still to be understood
    closes: int
    glimpse: Glimpse | None = None  # None after a push or a question
    peak: float | None = None  # of the wake phrase
    head: Sound = field(default_factory=lambda: np.zeros(0, np.float32))  # that phrase, if it stood alone
    opened: int | None = None  # when the table was told that the narrator listens
    glimpsed: int = 0  # by when the wake phrase had been said
    read: int = 0  # where the last reading ended
    verdict: Verdict | None = None  # and what came of it
    settled: int = 0  # and the last that came at a pause
    reply: Heard | None = None  # for when it closes


class Hearing:
    def __init__(self, engines: Engines) -> None:
        self.canceller, self.judge = Canceller(), Judge(engines.lang)
        self.wakeful = True  # False for push-to-talk
        self.readers = engines.readers
        self._tape, self._loudness = Tape(8), Loudness()
        self._own = OwnVoice(self.canceller, self._tape)
        self.waking = Waking(engines.wakes[0], self._tape, self._loudness, engines.readers[0])
        self._night = False
        self._call: _Call | None = None
        self._done = -RATE  # everything before this has been dealt with

    @property
    def seconds(self) -> float:
        return self._tape.end / RATE

    def saying(self, text: str | None, night: bool) -> None:
        self._own.say(text)
        self._night = night

    def push(self) -> None:
        now = self._tape.end
        self._call = _Call(self.judge.commands, now, now + WINDOW, opened=now, reply=SILENCE)

    def expect_answer(self, seconds: float) -> None:
        now = self._tape.end
        self._call = _Call(self.judge.answers, now, now + round(seconds * RATE), opened=now)

    @property
    def is_called(self) -> bool:
        return self._call is not None

    @property
    def hears_talk(self) -> bool:
        return self.wakeful and not self._loudness.is_lull

    def feed(self, frame: Sound, at: float, stale: bool = False) -> Iterator[Heard]:
        """Take the frame that was heard at some time. It is too late to obey a `stale` one."""
        frame, echo = self.canceller.cancel(frame, at)
        self._tape.add(frame)
        self._loudness.feed(frame, self._own.feed(echo))
        if self.wakeful and not stale and (glimpse := self.waking.search()):
            self._consider(glimpse)
        if self._call and (heard := self._attend(self._call, stale)):
            yield heard

    def _consider(self, glimpse: Glimpse) -> None:
        call, start, stop = self._call, glimpse.start, glimpse.start + self.waking.length
        if start < self._done or self._own.is_heard(start, stop) or self._own.has_said(glimpse.wake, start):
            return
        if call:
            rival = call.glimpse.probability if call.glimpse else 1
            overlaps = call.opened is None and start < call.start + self.waking.length
            if glimpse.probability < (rival if overlaps else min(rival, 1 / 2)):
                return
        peak, reply = (
            self._loudness.peak(start + LEAD, stop),
            SILENCE if call and call.opened is not None else None,
        )
        self._call = _Call(
            self.judge.commands, start, start + LONGEST, glimpse, peak, glimpsed=stop, reply=reply
        )

    def _attend(self, call: _Call, stale: bool) -> Heard | None:
        now, loudness = self._tape.end, self._loudness
        since = max(call.start, call.settled)
        loudest = loudness.peak(since)
        voice = loudness.voice(since, loudest if call.peak is None else call.peak)
        far = call.opened is not None and call.peak is not None and loudest < call.peak - NEAR
        if far and voice and now - voice.end >= PAUSE:
            call.start = now  # or that remark would be read with the host's next words
        if stale or not voice or far or not loudness.stands_out(loudest):
            return self._close(call) if now >= call.closes else None
        if call.opened is not None and not call.settled:
            call.start = max(call.start, voice.start - LEAD)
        full = len(call.head) + now - call.start >= LONGEST
        # In a crowd it is read when the voice sinks, and again if something faint went on after that.
        is_over = full or now - voice.faded >= PAUSE
        has_sunk = call.read < voice.end + PAUSE <= now
        talks_since = max(call.read, call.glimpsed, voice.start)
        is_late = now - IMPATIENCE >= talks_since < call.start + self.waking.length + 1.5 * RATE
        if has_sunk or is_late or (is_over and now - call.read > LEAD) or full:
            paused = is_over or now - voice.end >= PAUSE
            call.read, call.verdict = now, self._read(call, voice.end, paused, is_over)
            if call.verdict and (heard := self._obeyed(call.verdict, call)):
                self._call, self._done = None, now - self.waking.length // 2
                return heard
            if call.verdict and call.verdict.addressed < HOPELESS and call.opened is None:
                return self._close(call)
        if is_over:
            call.settled = now
            self._hesitate(call, call.verdict, voice)
        return self._close(call) if full else None

    def _read(self, call: _Call, voice_end: int, paused: bool, is_over: bool) -> Verdict | None:
        now, glimpse = self._tape.end, call.glimpse
        if self._own.is_heard(call.start, now):
            return None
        sound = np.concatenate([call.head, self._tape.cut(call.start, now)])
        stretch = Stretch(sound, glimpse.wake if glimpse else "", call.listed, paused)
        contrast = min(self._loudness.peak(call.start) - self._loudness.noise, RANGE) / 10
        seconds = max(len(call.head) + voice_end - call.start - LEAD, LEAD) / RATE
        evidence = (glimpse.evidence if glimpse else {}) | {
            "contrast": contrast,
            "sunk": paused and not is_over,
        }
        setting = Setting(glimpse.start if glimpse else call.start, now, seconds, evidence)

        return self.judge.settle(self.readers, stretch, setting)

    def _obeyed(self, verdict: Verdict, call: _Call) -> Heard | None:
        for meant, probability in verdict.guesses[:1]:
            stakes = AT_NIGHT if self._night else WHILE_SPEAKING if self._own.lines_since(call.start) else {}
            echoed = call.opened is not None and self._echoes(meant, call.start)
            if meant != meaning.NOTHING and probability >= stakes.get(meant.command, SURE) and not echoed:
                return Heard(**vars(meant))
        return None

    def _echoes(self, meant: meaning.Meaning, start: int) -> bool:
        """With no wake phrase to tell them apart, the narrator's own "next" could pass for the host's."""
        return any(self._own.has_said(phrase, start) for phrase in self.judge.phrases(meant))

    def _hesitate(self, call: _Call, verdict: Verdict | None, voice: Voice) -> None:
        """Nothing was obeyed. Choose a reply, and give the speaker a moment to go on."""
        now = self._tape.end
        is_answer = call.listed == self.judge.answers
        guesses = [guess for guess in verdict.guesses if guess.probability > WORTH_ASKING] if verdict else []
        doubts = tuple(meant for meant, _ in guesses if meant != meaning.NOTHING)
        is_early = call.opened is not None and voice.end < call.opened + CHIME and not doubts
        if is_answer or is_early or (call.opened is not None and not verdict):
            call.start, call.settled = now, 0  # that was the chime, or somebody's remark
            return
        call.closes = voice.faded + PAUSE + BREATH
        if call.opened is None and voice.end - call.start <= self.waking.length and verdict and not doubts:
            call.reply = WAKE if verdict.addressed >= SURE else call.reply
        elif guesses and guesses[0].meaning == meaning.NOTHING and guesses[0].probability > 1 / 2:
            call.reply = NOTHING
        elif verdict and verdict.addressed >= SURE:
            call.reply = Heard(UNSURE.command, doubts=doubts)
        elif call.reply == WAKE:
            call.reply = None

    def _close(self, call: _Call) -> Heard | None:
        now, reply = self._tape.end, call.reply
        if reply != WAKE:
            self._call = None
            return reply
        head, self._done = self._tape.cut(call.start, call.settled - PAUSE // 2), call.settled - PAUSE
        self._call = _Call(call.listed, now, now + WINDOW, call.glimpse, call.peak, head, now, reply=SILENCE)
        return WAKE
