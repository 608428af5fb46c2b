"""Daphne, with limits. Importing it installs Twisted's reactor, so only `serve` should."""

# mypy: allow-untyped-calls

import gc
import socket
from typing import Any

from daphne.server import Server, twisted_loop
from django.conf import settings
from twisted.web.http import HTTPChannel

from battles.runtime.sockets import MAX_MESSAGE_LENGTH

SLOWEST_BYTES_A_SECOND = 32_000
ANSWER_SECONDS = 300
LINGER_SECONDS = 2


class BoundedChannel(HTTPChannel):
    """Refuses a request as it arrives. Daphne takes in a whole body before Django sees any."""

    _allowed = _received = 0
    _refused = False

    def resetTimeout(self) -> None:  # noqa: N802
        """Twisted would start the wait afresh at every byte, which a trickle could keep up."""

    def allHeadersReceived(self) -> None:  # noqa: N802
        request = self.requests[-1]
        # Django parses the form. Twisted would too, on the event loop, for nobody.
        request._parsePOSTFormSubmission = False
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

    def rawDataReceived(self, data: bytes) -> None:  # noqa: N802
        if self.length is None and not self._refused:
            # A chunked body does not say how long it is.
            self._received += len(data)
            if self._received > self._allowed:
                self._refuse()
        if not self._refused:
            super().rawDataReceived(data)

    def allContentReceived(self) -> None:  # noqa: N802
        # The next request on this connection gets the usual time, not this body's.
        self.setTimeout(settings.REQUEST_SECONDS)
        super().allContentReceived()

    def _refuse(self) -> None:
        self._refused = True
        reason = f"That is too large. The most that this server takes is {self._allowed >> 20} MB."
        self.write(
            b"HTTP/1.1 413 Content Too Large\r\nConnection: close\r\nContent-Type: text/plain\r\n"
            b"Content-Length: %d\r\n\r\n%s" % (len(reason), reason.encode())
        )
        # Closing while data still arrives would reset the connection before the answer is read.
        self.setTimeout(LINGER_SECONDS)


def run(application: Any, listener: socket.socket) -> None:
    def ready() -> None:
        server.http_factory.protocol = BoundedChannel
        server.http_factory.timeOut = settings.REQUEST_SECONDS
        application.start(twisted_loop)
        # All that is loaded so far stays for good, and a turn's garbage seldom forms a cycle.
        gc.freeze()
        gc.set_threshold(20_000)

    server = Server(
        application,
        endpoints=[f"fd:fileno={listener.detach()}"],
        http_timeout=ANSWER_SECONDS,
        request_buffer_size=2**16,
        # Daphne would close each socket after a day, with a code on which htmx does not reconnect.
        websocket_timeout=-1,
        # Its limit on whole messages also binds what we send, so the tight one is on frames.
        websocket_max_frame_size=MAX_MESSAGE_LENGTH,
        ready_callable=ready,
    )
    server.run()
