"""Plays the console's game for one remote player, on a thread of its own."""

import asyncio
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from queue import Empty, SimpleQueue

import msgspec
from django.contrib.auth import authenticate
from django.db import connection

from battles.console import game
from battles.console.remote.greetings import VERSION, Goodbye, Hello, Welcome
from battles.console.ui.screen.messages import Answer, Message
from battles.console.ui.screen.terminal import ScreenTerminal
from battles.runtime.sockets import GroupSocket
from battles.runtime.threads import in_thread
from common.errors import RefusedError
from common.throttles import Capacity, address_key
from pokedex.worlds import WORLDS
from trainers.accounts.passwords import guessing_from
from trainers.models import Account

GREETING_SECONDS, CHECK_SECONDS = 10, 5
CONSOLES, ACCOUNT_CONSOLES = Capacity("consoles"), Capacity("account_consoles")


class ConsoleSocket(GroupSocket):
    """It takes a name and a password, and no cookie."""

    async def connect(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._hello: asyncio.Future[str] = self._loop.create_future()
        self._outbox: asyncio.Queue[msgspec.Struct] = asyncio.Queue()
        await self.accept()
        self._display = _RemoteDisplay(self)
        self.beside(self._keep_sending())
        self.beside(self._serve())

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if not self._hello.done():
            self._hello.set_result(text_data or "")
        elif self._display.answers.qsize() < 4:
            with suppress(msgspec.DecodeError):
                self._display.answers.put(msgspec.json.decode(text_data or "", type=Answer))

    def post(self, message: msgspec.Struct) -> None:
        """From any thread."""
        self._loop.call_soon_threadsafe(self._outbox.put_nowait, message)

    async def _keep_sending(self) -> None:
        while True:
            message = await self._outbox.get()
            await self.send(msgspec.json.encode(message).decode())
            if isinstance(message, Goodbye):
                return await self.close()

    async def _serve(self) -> None:
        thread = ThreadPoolExecutor(1, thread_name_prefix="console")
        try:
            hello = _read(await asyncio.wait_for(self._hello, GREETING_SECONDS))
            with CONSOLES.place(None) as has_room:
                if not has_room:
                    raise RefusedError("This server has all the consoles that it can take.")
                address = address_key(self.scope["client"][0])  # type: ignore[index]
                account = await in_thread(_log_in, hello, address, threads=thread)
                with ACCOUNT_CONSOLES.place(account.pk) as has_room:
                    if not has_room:
                        raise RefusedError("You have too many consoles open. Close one.")
                    self.post(Welcome())
                    await in_thread(self._play, account, hello, threads=thread)
            self.post(Goodbye())
        except RefusedError as refusal:
            self.post(Goodbye(str(refusal)))
        except TimeoutError:
            await self.close()
        finally:
            self._display.has_left = True
            thread.submit(lambda: connection.close())
            thread.shutdown(wait=False)

    def _play(self, account: Account, hello: Hello) -> None:
        self._display.account = account
        terminal = ScreenTerminal(self._display, has_colour=hello.has_colour)
        with suppress(EOFError):
            game.play_remotely(terminal, account, hello.world, self.runtime)


class _RemoteDisplay:
    account: Account

    def __init__(self, socket: ConsoleSocket) -> None:
        self.answers: SimpleQueue[Answer] = SimpleQueue()
        self.has_left = False
        self._socket, self._checked = socket, time.monotonic()

    def send(self, message: Message) -> None:
        self._socket.post(message)

    def receive(self, seconds: float) -> Answer | None:
        if time.monotonic() > self._checked + CHECK_SECONDS:
            self._checked = time.monotonic()
            same = Account.objects.filter(pk=self.account.pk, password=self.account.password)
            if not same.filter(is_active=True).exists():
                self._socket.post(Goodbye("This account has been closed, or its password changed."))
                self.has_left = True
        if self.has_left:
            raise EOFError
        # A player who is thinking must not hold one of the pool's connections.
        connection.close_if_unusable_or_obsolete()
        try:
            return self.answers.get(timeout=seconds)
        except Empty:
            return None


def _read(text: str) -> Hello:
    try:
        hello = msgspec.json.decode(text, type=Hello)
    except msgspec.DecodeError:
        raise RefusedError("The server could not read this console’s greeting.") from None
    if hello.version != VERSION:
        older = "your PokéBattle" if hello.version < VERSION else "the server"
        raise RefusedError(
            f"This console and that server are of different versions: upgrade {older}."
        )
    if hello.world not in WORLDS:
        raise RefusedError("That server has no such world.")
    return hello


def _log_in(hello: Hello, address: str) -> Account:
    with guessing_from(address, hello.name):
        is_plain = hello.name.isprintable() and "\0" not in hello.password
        account = is_plain and authenticate(username=hello.name, password=hello.password)
        if not isinstance(account, Account):
            raise RefusedError("That name and password don’t match.")
    return account
