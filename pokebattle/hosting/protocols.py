"""Daphne's two protocols, with limits on what one connection can cost."""

# mypy: allow-untyped-calls, allow-subclassing-any
# ruff: noqa: N802

import math
import sys
from functools import partial
from typing import Any

from daphne.http_protocol import WebRequest
from daphne.ws_protocol import WebSocketProtocol
from django.conf import settings
from twisted.web.http import HTTPChannel

from common.errors import RefusedError
from common.throttles import Throttle

SLOWEST_BYTES_A_SECOND = 32_000
ANSWER_SECONDS = 300
LINGER_SECONDS = 2
MAX_UNSENT_BYTES = 2**20
# On Windows the event loop fails if it has more than 512 sockets to watch.
MAX_CONNECTIONS = 500 if sys.platform == "win32" else math.inf
TOO_MUCH = 4002
FRAMES = Throttle("messages", 5, "Too many messages.")
BOT_FRAMES = Throttle("bot_messages", 5, "Too many messages.")


class BoundedChannel(HTTPChannel):
    """Refuses a request as it arrives. Daphne takes in a whole body before Django sees any."""

    _allowed = _received = 0
    _refused = _behind = False

    def connectionMade(self) -> None:
        # Django parses the form. Twisted would too, on the event loop, for nobody.
        self.requestFactory = partial(WebRequest, parsePOSTFormSubmission=False)  # type: ignore[assignment]
        super().connectionMade()
        transport: Any = self.transport
        if len(transport.reactor.getReaders()) > MAX_CONNECTIONS:
            transport.abortConnection()

    def resetTimeout(self) -> None:
        """Twisted would start the wait afresh at every byte, which a trickle could keep up."""

    def allHeadersReceived(self) -> None:
        request = self.requests[-1]
        # Daphne lets any client choose the prefix of every link, and links are cached for all.
        request.requestHeaders.removeHeader(b"daphne-root-path")
        upload = (request.getHeader(b"content-type") or b"").startswith(b"multipart/form-data")
        self._allowed = (
            settings.MAX_UPLOAD_BYTES if upload else settings.DATA_UPLOAD_MAX_MEMORY_SIZE
        )
        self._received = 0
        if (self.length or 0) > self._allowed:
            self._refuse()
            return
        if self.length != 0:
            expected = self.length or self._allowed
            self.setTimeout(settings.REQUEST_SECONDS + expected / SLOWEST_BYTES_A_SECOND)
        super().allHeadersReceived()

    def rawDataReceived(self, data: bytes) -> None:
        if self.length is None and not self._refused:
            # A chunked body does not say how long it is.
            self._received += len(data)
            if self._received > self._allowed:
                self._refuse()
        if not self._refused:
            super().rawDataReceived(data)

    def allContentReceived(self) -> None:
        # The next request on this connection gets the usual time, not this body's.
        self.setTimeout(settings.REQUEST_SECONDS)
        super().allContentReceived()

    def pauseProducing(self) -> None:
        self._behind = True
        super().pauseProducing()

    def resumeProducing(self) -> None:
        self._behind = False
        super().resumeProducing()

    def checkPersistence(self, request: Any, version: bytes) -> bool:
        """One who asks again before reading the last answer gets no more after this one."""
        return bool(super().checkPersistence(request, version)) and not self._behind

    def requestDone(self, request: Any) -> None:
        if not self.persistent:
            # Twisted would wait for ever for its last answer to be read.
            self.setTimeout(ANSWER_SECONDS)
        super().requestDone(request)

    def _refuse(self) -> None:
        self._refused = True
        reason = f"That is too large. The most that this server takes is {self._allowed >> 20} MB."
        self.write(
            b"HTTP/1.1 413 Content Too Large\r\nConnection: close\r\nContent-Type: text/plain\r\n"
            b"Content-Length: %d\r\n\r\n%s" % (len(reason), reason.encode())
        )
        # Closing while data still arrives would reset the connection before the answer is read.
        self.setTimeout(LINGER_SECONDS)


class BoundedSocket(WebSocketProtocol):
    """Counts every frame, pings included, and drops a page that has stopped reading."""

    _unsent: int | None = None
    """What has been written since the transport's buffer filled, or None while it has room."""

    def connectionMade(self) -> None:
        super().connectionMade()
        self._throttle_key = object()
        # In place of the HTTP channel, so as to hear when the buffer fills and empties.
        self.transport.unregisterProducer()
        self.transport.registerProducer(self, True)

    def onFrameBegin(self) -> None:
        super().onFrameBegin()
        if self.state == self.STATE_OPEN:
            try:
                is_for_bots = self.http_request_path == "/showdown/websocket"
                (BOT_FRAMES if is_for_bots else FRAMES).spend(self._throttle_key)
            except RefusedError:
                self.sendClose(TOO_MUCH)

    def onMessage(self, payload: bytes, binary: bool) -> None:
        if self.state == self.STATE_OPEN:
            super().onMessage(payload, binary)

    def sendData(self, data: bytes, *args: Any, **options: Any) -> None:
        if self._unsent is not None:
            self._unsent += len(data)
            if self._unsent > MAX_UNSENT_BYTES:
                self.dropConnection(abort=True)
                return
        transport = self.transport
        if self.state == self.STATE_OPEN and transport not in transport.reactor.getWriters():
            # Twisted would first ask the selector, at two more system calls and a turn of the loop.
            sent = transport.writeSomeData(data)
            data = data[sent:] if isinstance(sent, int) else data
        if data:
            super().sendData(data, *args, **options)

    def pauseProducing(self) -> None:
        self._unsent = self._unsent or 0

    def resumeProducing(self) -> None:
        self._unsent = None

    def stopProducing(self) -> None:
        pass
