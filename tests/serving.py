"""A server and a browser on this machine, for the benchmarks and the browser tests."""

import os
import shutil
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).parents[1]
HOST = "127.0.0.1"
UNWANTED_FEATURES = (
    # Chromium would draw its own toolbar for each context, which takes a third of a test's time.
    "InitialWebUI,PreloadTopChromeWebUI,SpareRendererForSitePerProcess,WebUIReloadButton",
    "WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,WebUIOmniboxPopup",
    # Naming any replaces Playwright's own list, of which these matter here.
    "AimEnabled,AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades",
    "LensOverlay,MediaRouter,OptimizationHints,PaintHolding,SuppressFullscreenFromUnfocusedView",
)


class Server(NamedTuple):
    url: str
    pid: int


def free_port():
    with socket.create_server((HOST, 0)) as listener:
        return listener.getsockname()[1]


@contextmanager
def running(command, port, *, cwd=ROOT, env=None, log=subprocess.DEVNULL):
    """Runs a command until the block ends, once it listens on the port."""
    environment = {**os.environ, **(env or {})}
    process = subprocess.Popen(command, cwd=cwd, env=environment, stdout=log, stderr=log)
    try:
        for _ in range(600):
            if process.poll() is not None:
                break
            with socket.socket() as probe:
                if probe.connect_ex((HOST, port)) == 0:
                    yield Server(f"http://{HOST}:{port}/", process.pid)
                    return
            time.sleep(0.1)
        raise RuntimeError(f"Nothing listened on port {port}: {command}")
    finally:
        process.terminate()
        try:
            process.wait(10)
        except subprocess.TimeoutExpired:
            process.kill()


def streamlit(script=ROOT / "streamlit_app.py", *flags, port=None, **options):
    """A server started by `streamlit run`. Any script gets the app's settings."""
    port = port or free_port()
    command = [sys.executable, "-m", "streamlit", "run", str(script), "--server.headless=true"]
    command += [f"--server.address={HOST}", f"--server.port={port}", *flags]
    return running(command, port, **options)


def chromium(playwright):
    """The system's Chromium, or else Playwright's own. It can reach no other host."""
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    alone = ["--no-proxy-server", f"--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE {HOST}"]
    lean = f"--disable-features={','.join(UNWANTED_FEATURES)}"
    return playwright.chromium.launch(
        executable_path=path, args=[*alone, lean, "--process-per-site"]
    )


def command(*flags, port=None, **options):
    """The `bridgeviz` command's own server."""
    port = port or free_port()
    line = [
        sys.executable,
        "-m",
        "bridgeviz",
        "--no-browser",
        f"--address={HOST}",
        f"--port={port}",
    ]
    return running([*line, *flags], port, **options)
