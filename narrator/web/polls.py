"""Long polls. Each holds a thread, so each kind of viewer has a capped pool and cannot starve another."""

import math
import threading
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from wsgiref.types import StartResponse, WSGIEnvironment

import msgspec
from flask import Response, request
from waitress.channel import ClientDisconnected

from narrator.clock import Clock
from narrator.errors import log_failure
from narrator.kiosk.kiosk import Kiosk
from narrator.kiosk.views import render
from narrator.language.messages import Message
from narrator.pages import language
from narrator.serving import if_client_leaves, is_loopback
from narrator.table.room import Room
from narrator.table.state.devices import SCREEN, Device
from narrator.web.guards import BadRequest
from narrator.web.revisions import Revisions

LONGEST_WAIT = 30.0
# More than one, or two tabs would end each other's polls for ever.
POLLS_PER_DEVICE = 3
POLLS_PER_WATCHING_ADDRESS = 6
POOLS = {"home": 45, "further": 130, "watchers": 30}
THREADS = sum(POOLS.values()) + 20
TOO_MANY = "web.too_many_polls"

Send = Callable[[str, bytes], None]  # A status, and a body.


class Held(Response):
    """A reply that waits only after Flask is done with it. Any thread may then send it."""

    def __init__(self, wait: Callable[[Send], None], clock: Clock) -> None:
        super().__init__(mimetype="application/json")
        self._wait, self._clock = wait, clock

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> list[bytes]:
        headers = dict(self.headers)

        def send(status: str, body: bytes) -> None:
            every = headers | {"Content-Length": str(len(body)), **time_header(self._clock)}
            write = start_response(status, list(every.items()))
            with suppress(ClientDisconnected):
                write(b"" if environ["REQUEST_METHOD"] == "HEAD" else body)

        self._wait(send)
        return []


def time_header(clock: Clock) -> dict[str, str]:
    return {"X-Clock": f"{clock.now():.2f}"}


@dataclass(eq=False)
class _Poll:
    viewer: Device | None
    pool: str
    address: str
    look: Callable[[], tuple[bytes, bool]]  # The view, and whether it is due.
    send: Send
    ended: threading.Event = field(default_factory=threading.Event)

    def answer(self, anyway: bool = False) -> bool:
        """False if it is to go on waiting. The caller holds the room's lock."""
        try:
            body, due = self.look()
        except Exception as error:
            log_failure(error)  # Waitress would log its text too.
            self.send("500 Internal Server Error", b"")
            return True
        if due or anyway:
            self.send("200 OK", body)
        return due or anyway


class _Audience:
    """One room's waiting polls. Whoever changed the room answers them, in half the time that it takes to
    wake a thread for each."""

    def __init__(self) -> None:
        self.polls: list[_Poll] = []  # The oldest first. Under the room's lock.

    def add(self, poll: _Poll) -> None:
        """A device's oldest poll gives way to its newest."""
        self.polls.append(poll)
        own = [each for each in self.polls if poll.viewer and each.viewer is poll.viewer]
        if len(own) > POLLS_PER_DEVICE:
            own[0].answer(anyway=True)
            self._end(own[:1])

    def show(self) -> None:
        screens_first = sorted(self.polls, key=lambda poll: bool(poll.viewer and poll.viewer.id != SCREEN))
        self._end([poll for poll in screens_first if poll.answer()])

    def _end(self, answered: list[_Poll]) -> None:
        for poll in answered:
            self.polls.remove(poll)
            poll.ended.set()


class Polls:
    def __init__(self, kiosk: Kiosk, build: str) -> None:
        self._kiosk, self._build = kiosk, build.encode()
        # By device, or by room for those who watch with no cookie.
        self._revisions: dict[Device | str, Revisions] = {}
        self._waiting: list[_Poll] = []  # In all rooms, the oldest first.
        self._lock = threading.Lock()

    def reply(self, room: Room, viewer: Device | None) -> Response:
        """The viewer's view: at once, or when its revision is no longer `after` or the wait ends."""
        after, deadline = request.args.get("after"), time.monotonic() + _wait()
        kiosk, table, lang = self._kiosk, room.table, language()
        revisions = self._revisions.setdefault(viewer or room.code, Revisions(kiosk.first_number))

        def look() -> tuple[bytes, bool]:
            view = render(kiosk, room, viewer, lang)
            revision = revisions.of(view, lang)
            body = b'{"revision":%d,"build":"%b",%b}' % (revision, self._build, view)
            gone = room.closed or bool(viewer and viewer.room != room.code)
            return body, str(revision) != after or gone or time.monotonic() >= deadline

        with room.lock:
            body, due = look()
            if due:
                return Response(body, mimetype="application/json")
            watches = not viewer or (
                table.home and not table.is_host(viewer) and not table.record.held_by(viewer.id)
            )
            if not isinstance(audience := room.audience, _Audience):
                audience = room.audience = _Audience()
        pool = "watchers" if watches else "home" if table.home else "further"
        share = POLLS_PER_WATCHING_ADDRESS if watches and not is_loopback() else POOLS[pool]
        environ, address = request.environ, request.remote_addr or ""

        def wait(send: Send) -> None:
            poll = _Poll(viewer, pool, address, look, send)
            with self._place(poll, share), if_client_leaves(environ, poll.ended.set):
                with room.lock:
                    if poll.answer():
                        return
                    audience.add(poll)
                ousted = _sleep(poll, deadline)
            with room.lock:
                if poll in audience.polls:
                    audience.polls.remove(poll)
                    if not poll.answer(anyway=not ousted):
                        # The screen then pauses, or one too many would take each other's places for ever.
                        refusal = {"error": Message(TOO_MANY).text(lang), "code": TOO_MANY}
                        send("429 Too Many Requests", msgspec.json.encode(refusal))
            if viewer:
                kiosk.seen(viewer)

        return Held(wait, kiosk.clock)

    @contextmanager
    def _place(self, poll: _Poll, share: int) -> Iterator[None]:
        """In a full pool, the oldest poll of the address with most gives way."""
        with self._lock:
            self._waiting.append(poll)
            pool = [each for each in self._waiting if each.pool == poll.pool]
            held, oldest = Counter(each.address for each in pool), None
            if held[poll.address] > share:
                oldest = next(each for each in pool if each.address == poll.address)
            elif len(pool) > POOLS[poll.pool]:
                oldest = max(pool, key=lambda each: held[each.address])
            if oldest:
                self._waiting.remove(oldest)
                oldest.ended.set()
        try:
            yield
        finally:
            with self._lock, suppress(ValueError):
                self._waiting.remove(poll)


def _sleep(poll: _Poll, deadline: float) -> bool:
    """False if it lasted to the deadline."""
    return poll.ended.wait(deadline - time.monotonic())


def _wait() -> float:
    try:
        seconds = float(request.args.get("wait", LONGEST_WAIT))
    except ValueError:
        seconds = math.nan
    if not seconds >= 0:
        raise BadRequest(400, "wrong_wait")
    return min(seconds, LONGEST_WAIT)
