"""What it takes to start a server: a port, a link to announce, and a thrifty heap."""

import ctypes
import errno
import platform
import socket
import threading
import time
import webbrowser
from contextlib import suppress
from functools import cache

from bridgeviz.errors import BridgeError, quoted

_EVERY_NETWORK = ("", "0.0.0.0", "::")
_PORTS = range(8501, 9501)  # Windows reserves them by the hundred
_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD, _M_ARENA_MAX = -1, -3, -8  # from glibc's malloc.h


def free_port(address: str, wanted: int | None) -> int:
    """The port wanted or, if none is, the first that the system allows."""
    if wanted is not None and not 1 <= wanted <= 65535:
        raise BridgeError(f"There is no port {wanted}: ports run from 1 to 65535.")
    family = socket.AF_INET6 if ":" in address else socket.AF_INET
    for port in [wanted] if wanted else _PORTS:
        try:
            socket.create_server((address, port), family=family).close()
        except (OSError, TypeError) as error:  # TypeError: not even spelt like an address
            if getattr(error, "errno", None) not in (errno.EADDRINUSE, errno.EACCES):
                raise BridgeError(
                    f"Cannot listen on {quoted(address)}: the address must be one of this "
                    "computer's own."
                ) from None
        else:
            return port
    tried = f"Port {wanted}" if wanted else f"Every port from {_PORTS[0]} to {_PORTS[-1]}"
    raise BridgeError(f"{tried} is in use or reserved: choose another with --port.")


def announce(address: str, port: int, page: str, browser: bool) -> None:
    """Prints the link to a page, and may open it, as soon as the server listens."""
    host = "localhost" if address in _EVERY_NETWORK else address
    link = f"http://{f'[{host}]' if ':' in host else host}:{port}/{page}"

    def when_listening() -> None:
        while True:
            with suppress(OSError), socket.create_connection((host, port), timeout=1):
                break
            time.sleep(0.1)
        print(f"bridgeviz is at {link} (Ctrl-C stops it)", flush=True)
        if browser:
            webbrowser.open(link)

    threading.Thread(target=when_listening, daemon=True).start()


@cache
def limit_heaps() -> None:
    """Stops glibc from hoarding freed memory, which would look like a leak.

    It would give the thread of each press a heap of its own. And once it had freed a big upload,
    each heap would keep up to 64 MB in hand for the next.
    """
    if platform.libc_ver()[0] == "glibc":
        mallopt = ctypes.CDLL(None).mallopt
        mallopt(_M_ARENA_MAX, 1)
        mallopt(_M_MMAP_THRESHOLD, 2**22)
        mallopt(_M_TRIM_THRESHOLD, 2**21)
