"""Lines as this table says them now: with its names, in the kiosk's language and style."""

from collections.abc import Sequence

from narrator.language.phrasebook import Name, Phrasebook
from narrator.names import name_key
from narrator.narration.lines import Beat, Line, names_players
from narrator.speech.speaking.names.spoken import spoken_name, told_apart
from narrator.speech.speaking.synthesiser import Utterance
from narrator.table.ports import Voice
from narrator.table.seats.joining import BOT_NAMES
from narrator.table.state.record import Record


class Wording:
    """It keeps the names as they were, since a line may be said after the seats have changed."""

    def __init__(self, record: Record, voice: Voice) -> None:
        self._voice, self._characters = voice, _characters(record)
        self._seated, self._with_cards = (
            [(name, record.say_as.get(name_key(name), name)) for name in names]
            for names in (
                [seat.name for seat in record.seats],
                record.card_game.names if record.card_game else [],
            )
        )

    def caption(self, lines: Sequence[Line], langs: Sequence[str]) -> dict[str, str]:
        books = {lang: Phrasebook(lang, self._voice.settings.style) for lang in langs}
        named = [(line, [Name(written, written) for written, _ in self._names(line)]) for line in lines]
        return {lang: " ".join(book.written(*each) for each in named) for lang, book in books.items()}

    def utterance(self, beat: Beat) -> Utterance:
        assert beat.line
        settings = self._voice.settings
        lang = beat.lang or settings.lang
        people = self._names(beat.line)
        said = [spoken_name(say_as, lang) for _, say_as in people]
        said = told_apart(said, self._voice.phonemes([it or "" for it in said], lang), lang)
        names = [Name(written, it) for (written, _), it in zip(people, said, strict=True)]
        text = Phrasebook(lang, settings.style, settings.wake).spoken(
            beat.line, names, self._voice.respelling(lang)
        )
        character = 0 if beat.speaker is None else self._characters[beat.speaker]
        return Utterance(text, lang, settings.speed, character)

    @property
    def people(self) -> list[str]:
        """Everyone's name, or what is to be said for it."""
        return [say_as for _, say_as in self._seated + self._with_cards]

    def sound_out(self) -> None:
        """Have the voice find which names sound alike, in time for the first line that holds one."""
        lang = self._voice.settings.lang
        self._voice.sound_out(filter(None, (spoken_name(name, lang) for name in self.people)), lang)

    def _names(self, line: Line) -> list[tuple[str, str]]:
        """Those who play with real cards need not be those whose phones have joined."""
        return self._with_cards if self._with_cards and names_players(line) else self._seated


def _characters(record: Record) -> dict[int, int]:
    """By seat, each bot's voice. It goes with the name, and a bot with another name gets one that is free."""
    voices = {name: number for number, name in enumerate(BOT_NAMES, 1)}
    own = {seat: voices.pop(record.seats[seat].name, None) for seat in record.bots}
    return {seat: voice or voices.popitem()[1] for seat, voice in own.items()}
