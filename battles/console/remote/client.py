"""Carries messages between a server's game and the display here."""

import time
from contextlib import suppress
from urllib.parse import urlsplit

import msgspec
from websockets.exceptions import InvalidStatus, WebSocketException
from websockets.sync.client import ClientConnection, connect

from battles.console.remote.greetings import PATH, Goodbye, Hello, Welcome
from battles.console.ui.screen.messages import Display, Message, Print, Question, Span
from common.errors import RefusedError

RETRY_SECONDS, PATIENCE_SECONDS = 1, 600
_POLL_SECONDS, _FRAME_LENGTH = 0.03, 900
_decoder = msgspec.json.Decoder(Message | Welcome | Goodbye)


class UnreachableError(RefusedError):
    pass


class Client:
    def __init__(self, server: str, hello: Hello) -> None:
        """Logs in at once, so that a refusal comes before any screen does."""
        self._server, self._hello = server, hello
        self._socket = self._log_in()

    def play(self, display: Display) -> None:
        while True:
            with suppress(OSError, WebSocketException), self._socket:
                return self._relay(display)
            display.send(Question())
            display.send(Print([[Span("The connection was lost. Trying again…", "ansiyellow")]]))
            self._socket = self._come_back(display)

    def _relay(self, display: Display) -> None:
        while True:
            try:
                message = self._hear(self._socket, _POLL_SECONDS)
            except TimeoutError:
                if answer := display.receive(0):
                    _say(self._socket, answer)
                continue
            if isinstance(message, Goodbye):
                return
            if not isinstance(message, Welcome):
                display.send(message)

    def _come_back(self, display: Display) -> ClientConnection:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while True:
            display.receive(0)
            time.sleep(RETRY_SECONDS)
            try:
                return self._log_in()
            except UnreachableError:
                if time.monotonic() > deadline:
                    raise

    def _log_in(self) -> ClientConnection:
        server = self._server
        try:
            socket = connect(_address_of(server), ping_interval=5, ping_timeout=10, close_timeout=1)
            try:
                _say(socket, self._hello)
                self._hear(socket, 30)
            except BaseException:
                socket.close()
                raise
        except InvalidStatus as error:
            status = error.response.status_code
            fault = f"{server} answered {status}. Is it a PokéBattle server, of 2.0 or later?"
            raise UnreachableError(fault) from None
        except (OSError, WebSocketException) as error:
            cause = getattr(error, "strerror", "") or error
            raise UnreachableError(f"Could not reach {server}: {cause}.") from None
        return socket

    def _hear(self, socket: ClientConnection, seconds: float) -> Message | Welcome | Goodbye:
        try:
            message: Message | Welcome | Goodbye = _decoder.decode(socket.recv(seconds))
        except msgspec.DecodeError:
            raise RefusedError(f"{self._server} sent what this version cannot read.") from None
        if isinstance(message, Goodbye) and message.refusal:
            raise RefusedError(" ".join(message.refusal.split()))
        return message


def _address_of(server: str) -> str:
    with suppress(ValueError):
        parts = urlsplit(server if "://" in server else f"http://{server}")
        if parts.scheme in ("http", "https") and parts.hostname and parts.port != 0:
            return f"{parts.scheme.replace('http', 'ws')}://{parts.netloc}{PATH}"
    raise RefusedError(f"“{server}” is no server’s address. One looks like http://192.168.1.5:8000")


def _say(socket: ClientConnection, message: msgspec.Struct) -> None:
    """In parts, since a server takes only short frames."""
    text = msgspec.json.encode(message).decode()
    socket.send([text[at : at + _FRAME_LENGTH] for at in range(0, len(text), _FRAME_LENGTH)])
