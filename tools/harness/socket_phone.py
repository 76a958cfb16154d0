"""A phone without a browser: it speaks to the game's server as the page does."""

import asyncio
import json
import time
from collections.abc import Callable, Coroutine
from contextlib import suppress
from threading import Thread
from typing import Any, TypeVar

import aiohttp

from tools.harness.driver import Driver

PATIENCE = 30.0  # real seconds
GLANCE = 0.002  # in which the other threads get their turn
THUMB_SECONDS = 0.15  # from picking the dice up to letting go

T = TypeVar("T")


def pump(game: Driver, done: Callable[[], T]) -> T:
    """Like `Driver.until`, but by the real clock, which is the one that the server keeps."""
    deadline = time.monotonic() + PATIENCE
    while not (result := done()):
        if time.monotonic() > deadline:
            raise AssertionError(f"still waiting for a phone; the screen says {game.words}")
        game.frame()
        time.sleep(GLANCE)
    return result


class SocketPhone:
    def __init__(self, game: Driver) -> None:
        self.game, self.origin = game, f"http://{game.phones.addresses[0]}"
        self._loop = asyncio.SelectorEventLoop()
        self._thread = Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        self._session = self._run(self._open_session())
        self.token = self.farewell = ""
        self.page: dict[str, Any] = {}
        self._page_text = b""
        self.received: list[str] = []
        self.sent, self.closed = 0, False

    def connect(self, origin: str | None = None) -> None:
        self._socket = self._run(self._connect(origin or self.origin))
        self.page, self.sent, self.closed, self.farewell = {}, 0, False, ""
        self._reader = asyncio.run_coroutine_threadsafe(self._read(self._socket), self._loop)

    def join(self, name: str, code: str | None = None) -> None:
        """Until it has a page, or has been turned away."""
        self.connect()
        code = self.game.phones.code if code is None else code
        self.write(json.dumps({"type": "hello", "code": code, "name": name, "token": self.token}))
        self.until(lambda: self.page or self.closed)

    def write(self, text: str) -> None:
        with suppress(ConnectionError):
            self._run(self._socket.send_str(text))

    def send(self, kind: str, ticket: int, **fields: object) -> None:
        self.sent += 1
        self.write(json.dumps({"type": kind, "ticket": ticket, **fields}))

    def reply(self, kind: str, ticket: int, **fields: object) -> None:
        """Send, and wait until the game has dealt with it."""
        self.send(kind, ticket, **fields)
        self.until(lambda: self.page["heard"] == self.sent or self.closed)

    def part(self, kind: str, having: str = "type") -> dict[str, Any]:
        """The first on its page of this kind in which that field is set, with its ticket."""
        parts = ({"ticket": ticket, **part} for ticket, part in self.page.get("parts", ()))
        return next((part for part in parts if part["type"] == kind and part[having]), {})

    def await_part(self, kind: str, having: str = "type") -> dict[str, Any]:
        return self.until(lambda: self.part(kind, having))

    def ticket_for(self, option: str) -> int | None:
        for ticket, part in self.page.get("parts", ()):
            if any(button["id"] == option for button in part.get("buttons", ())):
                return int(ticket)
        return None

    def press(self, option: str) -> None:
        self.reply("pick", self.until(lambda: self.ticket_for(option) or 0), option=option)

    def until(self, done: Callable[[], T]) -> T:
        def with_latest_page() -> T:
            self.catch_up()
            return done()

        return pump(self.game, with_latest_page)

    def catch_up(self) -> None:
        """Game time stands still until the page that the game sent last is here."""
        deadline = time.monotonic() + PATIENCE
        while self.page and not self.closed:
            if any(one.sent == self._page_text for one in self.game.phones.phones):
                return
            assert time.monotonic() < deadline, "a page never arrived"
            time.sleep(GLANCE)

    def await_arrival(self) -> None:
        """Game time stands still until what was sent is waiting for the next frame."""
        deadline = time.monotonic() + PATIENCE
        while not self.game.phones.has_unread and time.monotonic() < deadline:
            time.sleep(GLANCE)

    def hang_up(self) -> None:
        self._run(self._socket.close())
        self._reader.result(PATIENCE)

    def close(self) -> None:
        if hasattr(self, "_socket"):
            self.hang_up()
        self._run(self._session.close())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def _run(self, work: Coroutine[Any, Any, T]) -> T:
        return asyncio.run_coroutine_threadsafe(work, self._loop).result(PATIENCE)

    async def _open_session(self) -> aiohttp.ClientSession:
        return aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(total=PATIENCE))

    async def _connect(self, origin: str) -> aiohttp.ClientWebSocketResponse:
        return await self._session.ws_connect(f"{self.origin}/socket", origin=origin)

    async def _read(self, socket: aiohttp.ClientWebSocketResponse) -> None:
        async for frame in socket:
            if frame.type is not aiohttp.WSMsgType.TEXT:
                break
            self.received.append(frame.data)
            match json.loads(frame.data):
                case {"type": "welcome", "token": token}:
                    self.token = token
                case {"type": "farewell", "reason": reason}:
                    self.farewell = reason
                case {"type": "page"} as page:
                    self.page = page
                    self._page_text = frame.data.encode()
        self.closed = True


def frames_until_the_dice_move(phone: SocketPhone) -> int:
    """Pick the dice up and flick them. The first frame after the flick's arrival counts as 1."""
    game, ticket = phone.game, phone.await_part("DicePart", "throwing")["ticket"]
    phone.reply("grip", ticket, held=True)
    game.wait(THUMB_SECONDS)
    phone.send("toss", ticket, speed=2.0, aim=0.0, curl=0.0)
    phone.await_arrival()
    match = game.scene.match
    for frames in range(1, game.rate):
        game.single_frame()
        if match.flight and match.flight.roll.seconds:
            phone.until(lambda: phone.page["heard"] == phone.sent)
            return frames
    raise AssertionError("the dice never moved")
