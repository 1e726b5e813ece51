"""One table's lock and transaction: a change is on disk before anything shows it."""

import threading
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from narrator.clock import Timer
from narrator.errors import Refusal
from narrator.table import reactions
from narrator.table.activities import activity_of
from narrator.table.bot_moves import BotMoves
from narrator.table.ports import Audience, Clock, Store, Voice
from narrator.table.presenter.presenter import Presenter
from narrator.table.seats import presence, shared_phones
from narrator.table.state.refusals import Unknown
from narrator.table.state.reports import Report, TimePassed
from narrator.table.state.table import Table


class Room:
    def __init__(self, table: Table, clock: Clock, store: Store, voice: Voice) -> None:
        self.table = table
        self.code = table.record.code
        self.lock = threading.RLock()
        self.audience: Audience | None = None
        self.closed = False
        self.version = 0  # It changes whenever a view may have.
        self._depth, self._version_shown = 0, 0
        self._clock, self._store = clock, store
        self._reports: deque[Report] = deque()
        self._alarm: float | None = None  # When time is next to pass.
        self._owes = False  # The disk has refused something that holds all the same.
        self.presenter = Presenter(table, clock.now, self._later, voice, self._reports.append)
        self._bots = BotMoves(table, self._later, self._reports.append)

    @contextmanager
    def change(self, urgent: bool = False) -> Iterator[Table]:
        """All that the block does is stored, or else undone. What is `urgent` holds even on a full disk."""
        with self._held():
            if self.closed:
                raise Unknown("no_such_room")
            with self._transaction(urgent):
                yield self.table
            self._present()

    def tick(self) -> None:
        """Once a second: for what no deadline foretells."""
        with self._held():
            if self._owes or self.table.live.claims:
                self._pass_time()
                self._present()
            elif presence.look(self.table, self._clock.now()):
                self.touch()

    def touch(self) -> None:
        """Something that a view shows may have changed."""
        with self._held():
            self.table.now = self._clock.now()
            presence.look(self.table, self.table.now)
            self.version += 1

    def close(self) -> None:
        self.closed = True
        self.touch()

    @contextmanager
    def _held(self) -> Iterator[None]:
        """A change may touch the room on its way, and nobody may see it half made."""
        with self.lock:
            self._depth += 1
            try:
                yield
            finally:
                self._depth -= 1
                if not self._depth and self._version_shown != self.version:
                    self._version_shown = self.version
                    if self.audience:
                        self.audience.show()

    @contextmanager
    def _transaction(self, urgent: bool) -> Iterator[None]:
        table, cues = self.table, self.presenter.cues
        table.now, table.audible, table.speaking = self._clock.now(), cues.audible, cues.busy
        table.begin_change()
        try:
            yield
            vital = not urgent and table.altered
            shared_phones.cover_idle(table)
            activity_of(table).settle()
            self._save(vital)
        except BaseException:
            table.undo()
            raise

    def _save(self, vital: bool) -> None:
        try:
            if self.table.unsaved:
                self._store.save(self.table)
            self._owes = False
        except Refusal:
            if vital:
                raise
            self._owes = True
            if self.table.play:
                self.table.play.roll_back()

    def _present(self) -> None:
        self.presenter.show()
        while self._reports:
            report = self._reports.popleft()
            with suppress(Refusal), self._transaction(reactions.is_urgent(report)):
                reactions.react(self.table, report)
            self.presenter.show()
        self._bots.follow()
        self._set_alarm(reactions.next_deadline(self.table))
        self.touch()

    def _set_alarm(self, due: float | None) -> None:
        """One that is set already is never put off, since its time may just have come."""
        if due is not None and (self._alarm is None or due < self._alarm):
            self._alarm = due
            self._later(due - self._clock.now(), self._pass_time)

    def _pass_time(self) -> None:
        if self._alarm is not None and self._alarm <= self._clock.now():
            self._alarm = None
        self._reports.append(TimePassed())

    def _later(self, seconds: float, action: Callable[[], None]) -> Timer:
        """The action runs under the lock. Any thread may ask, and does not wait for it."""
        timers: list[Timer] = []

        def locked() -> None:
            with self._held():
                if not self.closed and not any(timer.cancelled for timer in timers):
                    action()
                    self._present()

        timers.append(self._clock.later(seconds, locked))
        return timers[0]
