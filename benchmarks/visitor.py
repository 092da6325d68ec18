"""A visitor without a browser: it says to the server what a browser says, over the websocket."""

import asyncio
import json
import time
from contextlib import asynccontextmanager

from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.asyncio.client import connect

POLL = 0.35  # seconds, as in presses.js


class Visitor:
    def __init__(self, socket):
        self.socket, self.page, self.errors = socket, {}, 0
        self.kept = set()  # hashes of the large messages that a browser would have cached

    async def click(self, link):
        """Seconds until the whole page has arrived."""
        path, _, query = link.partition("?")
        state = {"page_name": path, "query_string": query, "cached_message_hashes": self.kept}
        start = time.perf_counter()
        await self.socket.send(BackMsg(rerun_script=state).SerializeToString())
        while not self._read(ForwardMsg.FromString(await self.socket.recv())):
            pass
        return time.perf_counter() - start

    async def wait_for_counts(self, link):
        """Seconds until the page has all that it asked for."""
        start = time.perf_counter()
        await self.click(link)
        while self.page["waiting"]:
            await asyncio.sleep(POLL)
            await self.click(link)
        return time.perf_counter() - start

    def _read(self, message):
        """Whether that was the page's last message."""
        if message.metadata.cacheable:
            self.kept.add(message.hash)
        element = message.delta.new_element
        if element.bidi_component.component_name == "page":
            self.page = json.loads(element.bidi_component.bytes)
            self.errors += 'role="alert"' in self.page["html"]
        self.errors += element.HasField("exception")
        return message.WhichOneof("type") == "script_finished"


@asynccontextmanager
async def visiting(url):
    stream = url.replace("http", "ws", 1) + "_stcore/stream"
    patient = {"open_timeout": 120, "ping_interval": None, "max_size": None, "proxy": None}
    async with connect(stream, subprotocols=["streamlit"], **patient) as socket:
        yield Visitor(socket)
