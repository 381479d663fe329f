"""The sockets, on a thread of their own. Only parsed and rationed messages reach the table's thread."""

import asyncio
import logging
import socket
import sys
from collections import deque
from collections.abc import Callable, Coroutine, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain
from threading import Event, Thread
from time import monotonic
from typing import Any, NamedTuple

from websockets.asyncio.server import Server as Listener
from websockets.asyncio.server import ServerConnection, broadcast, serve
from websockets.exceptions import ConnectionClosed
from websockets.frames import CloseCode, Frame, Opcode
from websockets.http11 import Request as Asked
from websockets.http11 import Response
from websockets.protocol import Event as SocketEvent

from cardtable.host.guest_list import same_secret
from cardtable.language import ENGLISH, Language, message_of, say
from cardtable.phones import guards, protocol, web
from cardtable.phones.addresses import Listen, bound, explained
from cardtable.phones.protocol import BadMessageError, Join, Request, Return, Speak, refusal, written

HEARTBEAT_SECONDS = 4.0
_DOWNLOAD_SECONDS, _GOODBYE_SECONDS, _SAVE_SECONDS = 30.0, 0.5, 1.0

# What a guest gets wrong is no fault of the program, and must not fill its log.
_QUIET = logging.Logger("phones", logging.CRITICAL)
_FLOOD = refusal(say("That was too many messages at once."), because="flood")


@dataclass(eq=False)
class Link:
    """One open socket."""

    connection: ServerConnection
    allowance: guards.Allowance
    language: Language = ENGLISH
    welcome: bool = False
    """Whether it is a member's, or waits for the host's Allow. Any other is soon closed."""
    dismissed: bool = False


class Letter(NamedTuple):
    link: Link
    text: str
    last: bool = False
    """Whether the socket closes after it."""
    earned: bool = False
    """It tells of a move, which earns an answer however fast the game goes."""


class _Guarded(ServerConnection):
    """The limits that apply beneath whole messages."""

    crowd: guards.Crowd
    all: set[ServerConnection]

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self._address, self._frames = _address_of(self), guards.Allowance(guards.MESSAGES, monotonic())
        self._patience = self.loop.call_later(guards.SECONDS_TO_JOIN, self.transport.abort)
        self.all.add(self)
        if not self.crowd.admit(self._address):
            self.transport.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self._patience.cancel()
        self.all.discard(self)
        self.crowd.leave(self._address)

    def process_event(self, event: SocketEvent) -> None:
        """Pings and fragments never reach the conversation, which rations everything else."""
        self._patience.cancel()
        beneath = isinstance(event, Frame) and event.opcode in (Opcode.PING, Opcode.PONG, Opcode.CONT)
        if beneath and not self._frames.spend(monotonic()):
            self.transport.abort()
        elif not self.transport.is_closing():
            super().process_event(event)


class Server:
    def __init__(self, code: str, await_save: Callable[[], object]) -> None:
        """Letters wait for `await_save`, so that no phone hears of a move that a crash would undo."""
        self.code = code
        self.arrived = Event()
        self.visited = False
        """Whether anything has got through to this computer."""
        self._await_save = await_save
        # Each letter sent gives up the interpreter, and by default waits 5 ms for a busy window to return it.
        sys.setswitchinterval(0.001)
        self._names = guards.own_names()
        self._inbox: deque[tuple[Link, Request | None]] = deque()
        self._outbox: asyncio.Queue[Sequence[Letter]] = asyncio.Queue()
        self._listeners: list[Listener] = []
        self._connections: set[ServerConnection] = set()
        self._tasks: set[asyncio.Task[None]] = set()
        self._guesses, self._crowd = guards.Guesses(), guards.Crowd()
        self._loop = asyncio.SelectorEventLoop()
        self._thread = Thread(target=self._loop.run_forever, name="phones", daemon=True)
        self._thread.start()
        self._loop.call_soon_threadsafe(lambda: self._start(self._deliver()))

    def listen(self, where: Listen) -> int:
        """Listens there too, and gives the port. Raises `CannotListenError`."""
        door = bound(where)
        try:
            asyncio.run_coroutine_threadsafe(self._listen(door), self._loop).result()
        except OSError as error:
            door.close()
            raise explained(error, where) from error
        return int(door.getsockname()[1])

    def received(self) -> Iterator[tuple[Link, Request | None]]:
        """What has come since the last call. None means that the socket has closed."""
        self.arrived.clear()
        for _ in range(len(self._inbox)):
            yield self._inbox.popleft()

    def post(self, letters: Sequence[Letter]) -> None:
        self._loop.call_soon_threadsafe(self._outbox.put_nowait, letters)

    def close(self) -> None:
        """Sends what was posted, and frees the port."""
        asyncio.run_coroutine_threadsafe(self._close(), self._loop).result()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    async def _listen(self, door: socket.socket) -> None:
        listener = await serve(
            self._converse,
            sock=door,
            create_connection=type(
                "Connection", (_Guarded,), {"crowd": self._crowd, "all": self._connections}
            ),
            process_request=self._answer,
            server_header=None,
            compression=None,
            max_size=protocol.LARGEST_MESSAGE,
            open_timeout=_DOWNLOAD_SECONDS,
            close_timeout=_DOWNLOAD_SECONDS,
            ping_interval=None,
            logger=_QUIET,
        )
        self._listeners.append(listener)

    def _answer(self, connection: ServerConnection, request: Asked) -> Response | None:
        self.visited = True
        return web.answer(request, self._names | {connection.local_address[0]})

    async def _converse(self, connection: ServerConnection) -> None:
        link = Link(connection, guards.Allowance(guards.MESSAGES, monotonic()))
        watch = self._start(self._watch(link))
        try:
            async for data in connection:
                if not link.allowance.spend(monotonic()):
                    _refuse(link, _FLOOD)
                    break
                try:
                    await self._hear(link, protocol.parse(data))
                except BadMessageError as error:
                    _refuse(link, refusal(message_of(error)))
        except ConnectionClosed:
            pass
        finally:
            watch.cancel()
            self._hand_in(link, None)
        await _hang_up(connection, CloseCode.POLICY_VIOLATION)

    async def _hear(self, link: Link, request: Request) -> None:
        if isinstance(request, Join | Return | Speak):
            link.language = request.language
        if request == protocol.PING:
            _send(link, '{"type":"pong"}')
        elif not isinstance(request, Join) or await self._has_the_code(link, request):
            self._hand_in(link, request)

    async def _has_the_code(self, link: Link, join: Join) -> bool:
        address = _address_of(link.connection)
        wait = self._guesses.wait(address, monotonic())
        if wait is None:
            reason = say("Too many wrong codes. Wait a few seconds, then try again.")
            _refuse(link, refusal(reason, join.kind, "rate"))
            return False
        await asyncio.sleep(wait)
        if not (right := same_secret(join.code, self.code)):
            self._guesses.missed(address)
            reason = say("That code is wrong. Type the one on the table's screen, or scan it.")
            _refuse(link, refusal(reason, join.kind, "code"))
        return right

    async def _watch(self, link: Link) -> None:
        """Drops a socket that takes no seat, and one that has gone silent, as a sleeping phone's does."""
        connection, deadline = link.connection, monotonic() + guards.SECONDS_TO_JOIN
        with suppress(TimeoutError, ConnectionClosed):
            while link.welcome or monotonic() < deadline:
                await asyncio.sleep(min(HEARTBEAT_SECONDS, guards.SECONDS_TO_JOIN))
                async with asyncio.timeout(2 * HEARTBEAT_SECONDS):
                    await (await connection.ping())
        connection.transport.abort()

    def _hand_in(self, link: Link, request: Request | None) -> None:
        self._inbox.append((link, request))
        self.arrived.set()

    async def _deliver(self) -> None:
        while True:
            batches = [await self._outbox.get()]
            batches += [self._outbox.get_nowait() for _ in range(self._outbox.qsize())]
            with suppress(TimeoutError):
                await asyncio.wait_for(asyncio.to_thread(self._await_save), _SAVE_SECONDS)
            for letter in chain(*batches):
                _send(letter.link, letter.text)
                if letter.earned:
                    letter.link.allowance.refund()
                if letter.last:
                    self._start(_hang_up(letter.link.connection, CloseCode.NORMAL_CLOSURE))
            for _ in batches:
                self._outbox.task_done()

    def _start(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = self._loop.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    async def _close(self) -> None:
        await self._outbox.join()
        for listener in self._listeners:
            listener.server.close()
        await asyncio.gather(*(_hang_up(each, CloseCode.GOING_AWAY) for each in list(self._connections)))
        others = asyncio.all_tasks() - {asyncio.current_task()}
        for task in others:
            task.cancel()
        await asyncio.gather(*others, return_exceptions=True)


def _address_of(connection: ServerConnection) -> str:
    return str((connection.remote_address or [""])[0])


def _send(link: Link, text: str) -> None:
    """Never waits, so that a guest who stops reading holds up nobody."""
    if link.connection.transport.get_write_buffer_size() > guards.LARGEST_BACKLOG:
        link.connection.transport.abort()
    else:
        broadcast([link.connection], text)


def _refuse(link: Link, message: dict[str, object]) -> None:
    _send(link, written(message, link.language))


async def _hang_up(connection: ServerConnection, code: CloseCode) -> None:
    if connection.response and connection.response.status_code == 101:
        with suppress(TimeoutError):
            await asyncio.wait_for(connection.close(code), _GOODBYE_SECONDS)
    connection.transport.abort()
