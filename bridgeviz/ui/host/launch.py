"""Starts the app's server for the `bridgeviz` command."""

import errno
import os
import socket
import threading
import time
import webbrowser
from pathlib import Path

from bridgeviz.table import BridgeError, quoted
from bridgeviz.ui.host import settings

_PACKAGE = Path(__file__).parents[2]
# A wheel carries a copy of the entry script, with its theme beside it.
_HOME = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent
_EVERY_NETWORK = ("", "0.0.0.0", "::")


def launch(
    page: str, address: str, port: int | None, browser: bool, memory_mb: int, url: str | None
) -> None:
    port = _free_port(address, port)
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
    main(["run", str(_HOME / "streamlit_app.py"), *flags], prog_name="streamlit")


def _free_port(address: str, wanted: int | None) -> int:
    if wanted is not None and not 1 <= wanted <= 65535:
        raise BridgeError(f"There is no port {wanted}: ports run from 1 to 65535.")
    family = socket.AF_INET6 if ":" in address else socket.AF_INET
    for port in [wanted] if wanted else range(8501, 8601):
        try:
            socket.create_server((address, port), family=family).close()
        except (OSError, TypeError) as error:  # TypeError: not even spelt like an address
            if getattr(error, "errno", None) != errno.EADDRINUSE:
                raise BridgeError(
                    f"Cannot listen on {quoted(address)}, port {port}: the address must be one "
                    "of this computer's own, and the port one that you may use."
                ) from None
        else:
            return port
    raise BridgeError(f"Port {port} is in use: choose another with --port.")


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
