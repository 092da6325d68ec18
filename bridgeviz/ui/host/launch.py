"""Starts the app's server for the `bridgeviz` command."""

import errno
import os
import socket
import threading
import time
import webbrowser

from bridgeviz.errors import BridgeError, quoted
from bridgeviz.ui import HOME
from bridgeviz.ui.host import settings

_EVERY_NETWORK = ("", "0.0.0.0", "::")
_PORTS = range(8501, 9501)  # Windows reserves them by the hundred


def launch(
    page: str, address: str, port: int | None, browser: bool, memory_mb: int, url: str | None
) -> None:
    port = free_port(address, port)
    os.environ[settings.MEMORY] = str(memory_mb)
    if url:
        os.environ[settings.URL] = url
    settings.check()
    host = "localhost" if address in _EVERY_NETWORK else address
    link = f"http://{f'[{host}]' if ':' in host else host}:{port}/{page}"
    threading.Thread(target=_announce, args=(host, port, link, browser), daemon=True).start()

    from streamlit.web.cli import main

    options = {
        "server.address": address,
        "server.port": port,
        "server.headless": True,
        "logger.hideWelcomeMessage": True,
    }
    flags = [f"--{name}={value}" for name, value in options.items()]
    main(["run", str(HOME / "streamlit_app.py"), *flags], prog_name="streamlit")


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


def _announce(host: str, port: int, link: str, browser: bool) -> None:
    """Waits for the server, so that the browser never shows a failed page."""
    while True:
        try:
            socket.create_connection((host, port), timeout=1).close()
            break
        except OSError:
            time.sleep(0.1)
    print(f"bridgeviz is at {link} (Ctrl-C stops it)", flush=True)
    if browser:
        webbrowser.open(link)
