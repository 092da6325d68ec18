"""The `bridgeviz` command's server: Streamlit's, with plain first pages and compressed scripts."""

import gzip
import logging
import re
import sys
from pathlib import Path

import streamlit as st
from cachetools.func import lru_cache
from markupsafe import Markup
from starlette.concurrency import run_in_threadpool
from starlette.datastructures import Headers
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import FileResponse, HTMLResponse, Response
from starlette.routing import Route
from starlette.types import ASGIApp, Receive, Scope, Send

from bridgeviz.ui import HOME
from bridgeviz.ui.frame import site
from bridgeviz.ui.frame.first_page import first_page, no_such_page
from bridgeviz.ui.host import settings
from bridgeviz.ui.kit.address import Address

# Where Streamlit keeps its front end is not documented.
_STREAMLIT = Path(st.__file__).parent / "static"
_ASK_AGAIN = {"Cache-Control": "no-cache"}
_COMPRESSED = {
    "Content-Encoding": "gzip",
    "Vary": "Accept-Encoding",
    "Cache-Control": "public, immutable, max-age=31536000",  # each script is named by its hash
}


def serve(address: str, port: int, base_path: str) -> None:
    """Runs the app until it is stopped."""
    base = f"/{base_path}/" if base_path else "/"
    script = HOME / "streamlit_app.py"
    app = st.App(
        script,
        routes=[Route(base, _page), Route(base + "{page}", _page)],
        middleware=[
            Middleware(_compressed_scripts, base),
            Middleware(GZipMiddleware, compresslevel=5),
        ],
    )
    sys.argv = [str(script)]  # Streamlit looks for its settings beside the program that was run
    app.run(
        config={
            "server.address": address,
            "server.port": port,
            "server.baseUrlPath": base_path,
            "server.headless": True,
            "logger.hideWelcomeMessage": True,
        }
    )


def _page(request: Request) -> Response:
    """The first page for a request. Starlette runs this on a thread, so nobody else waits."""
    path = request.path_params.get("page", "")
    if path not in site.PATHS:
        return HTMLResponse(no_such_page(path), status_code=404)
    try:
        home = settings.home(str(request.url), site.PATHS)
        address = Address(path, dict(request.query_params))
        return HTMLResponse(first_page(address, home, _streamlits_scripts()), headers=_ASK_AGAIN)
    except Exception:
        logging.getLogger(__name__).exception("A first page failed")
        return FileResponse(_STREAMLIT / "index.html", headers=_ASK_AGAIN)


def _streamlits_scripts() -> Markup:
    """The scripts of Streamlit's own page. Without its style sheet, it fetches no fonts."""
    index = (_STREAMLIT / "index.html").read_text(encoding="utf-8")
    return Markup("".join(re.findall(r"<script\b.*?</script>", index, re.DOTALL)))


def _compressed_scripts(app: ASGIApp, base: str) -> ASGIApp:
    """Middleware that compresses Streamlit's scripts, of which it would send 3 MB as they are."""
    scripts = {f"{base}static/js/{file.name}": file for file in _STREAMLIT.glob("static/js/*.js")}

    async def answer(scope: Scope, receive: Receive, send: Send) -> None:
        is_script = scope["type"] == "http" and scope["path"] in scripts
        if not (is_script and "gzip" in Headers(scope=scope).get("accept-encoding", "")):
            return await app(scope, receive, send)
        body = await run_in_threadpool(_compressed, scripts[scope["path"]])
        return await Response(body, 200, _COMPRESSED, "text/javascript")(scope, receive, send)

    return answer


@lru_cache(maxsize=None)  # a whole room asks for the same script at once
def _compressed(file: Path) -> bytes:
    return gzip.compress(file.read_bytes())
