"""A relay on the loopback address that can go silent, as a broken network does."""

import socket
from contextlib import suppress
from threading import Thread
from urllib.parse import urlsplit


class TcpRelay:
    """Its `url` leads to the service. A connection that lives through a silence stays dead."""

    def __init__(self, url):
        parts = urlsplit(url)
        self._target, self._listener = parts.port, socket.create_server(("127.0.0.1", 0))
        self.url = url.replace(f":{parts.port}", f":{self._listener.getsockname()[1]}")
        self._sockets, self._working = [self._listener], set()
        Thread(target=self._accept, daemon=True).start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for each in self._sockets:
            with suppress(OSError), each:
                each.shutdown(socket.SHUT_RDWR)

    def fall_silent(self):
        self._working = None

    def recover(self):
        self._working = set()

    def _accept(self):
        with suppress(OSError):
            while True:
                self._sockets.append(client := self._listener.accept()[0])
                if (working := self._working) is not None:
                    self._sockets.append(service := socket.socket())
                    service.connect(("127.0.0.1", self._target))
                    working |= {client, service}
                    for ends in ((client, service), (service, client)):
                        Thread(target=self._carry, args=ends, daemon=True).start()

    def _carry(self, source, sink):
        with suppress(OSError):
            while data := source.recv(2**16):
                if source in (self._working or ()):
                    sink.sendall(data)
            if source in (self._working or ()):
                sink.shutdown(socket.SHUT_WR)
