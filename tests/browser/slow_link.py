"""A slow link to a server on this machine, which can also stall or break."""

import socket
import threading
import time
from contextlib import suppress
from queue import SimpleQueue
from urllib.parse import urlsplit

from tests.serving import HOST


class SlowLink:
    """Passes each connection on, with `delay` seconds added to each round trip of a websocket."""

    def __init__(self, url, delay=0.0):
        self.delay, self._stalled_until, self._sockets = delay, 0, []
        self._server = (HOST, urlsplit(url).port)
        self._listener = socket.create_server((HOST, 0))
        self.url = f"http://{HOST}:{self._listener.getsockname()[1]}/"
        self._start(self._accept)

    def stall(self, seconds):
        self._stalled_until = time.monotonic() + seconds

    def cut(self):
        """Breaks every connection, and loses what was on its way. New ones can be made."""
        while self._sockets:
            self._shut(self._sockets.pop())

    def close(self):
        self._shut(self._listener)
        self._listener.close()
        self.cut()

    def _start(self, work, *args):
        def quietly():
            with suppress(OSError):
                work(*args)

        threading.Thread(target=quietly, daemon=True).start()

    def _shut(self, end):
        with suppress(OSError):
            end.shutdown(socket.SHUT_RDWR)

    def _accept(self):
        while True:
            near, _ = self._listener.accept()
            self._sockets.append(near)
            self._start(self._pass_on, near)

    def _pass_on(self, near):
        is_websocket = b"/_stcore/stream" in near.recv(1000, socket.MSG_PEEK)
        self._sockets.append(far := socket.create_connection(self._server))
        for source, sink in ((near, far), (far, near)):
            self._start(self._read, source, on_the_way := SimpleQueue(), is_websocket * self.delay)
            self._start(self._write, sink, on_the_way)

    def _read(self, source, on_the_way, delay):
        try:
            while data := source.recv(2**16):
                on_the_way.put((time.monotonic() + delay / 2, data))
        finally:
            on_the_way.put((0, b""))

    def _write(self, sink, on_the_way):
        while (piece := on_the_way.get())[1]:
            due, data = piece
            while (wait := max(due, self._stalled_until) - time.monotonic()) > 0:
                time.sleep(min(wait, 0.1))  # a stall may be ended early
            sink.sendall(data)
        self._shut(sink)
