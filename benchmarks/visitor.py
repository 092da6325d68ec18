"""A visitor without a browser: it says to the server what a browser says, over the websocket."""

import asyncio
import time
from contextlib import asynccontextmanager

from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.asyncio.client import connect


class Visitor:
    def __init__(self, socket):
        self.socket, self.link, self.html, self.errors = socket, "", "", 0
        self.kept = set()  # hashes of the large messages that a browser would have cached
        self.polling = None  # the interval and id of a progress bar
        self.drawn = asyncio.Event()

    async def click(self, link):
        """Seconds until the whole page has arrived."""
        self.link, self.html, self.polling = link, "", None
        self.drawn.clear()
        start = time.perf_counter()
        await self._rerun()
        await self.drawn.wait()
        return time.perf_counter() - start

    async def _rerun(self, **more):
        page, _, query = self.link.partition("?")
        state = {"page_name": page, "query_string": query, "cached_message_hashes": self.kept}
        await self.socket.send(BackMsg(rerun_script=state | more).SerializeToString())

    async def listen(self):
        bar = None
        async for data in self.socket:
            message = ForwardMsg.FromString(data)
            if message.metadata.cacheable:
                self.kept.add(message.hash)
            kind, element = message.WhichOneof("type"), message.delta.new_element
            if kind == "auto_rerun":
                bar = message.auto_rerun
            elif kind == "delta":
                self.html += element.html.body
                self.errors += element.HasField("exception") or 'role="alert"' in element.html.body
            elif kind == "script_finished":
                if message.script_finished == ForwardMsg.FINISHED_SUCCESSFULLY:
                    self.polling = bar
                    self.drawn.set()
                bar = None

    async def poll(self):
        while True:
            bar = self.polling
            await asyncio.sleep(bar.interval if bar else 0.2)
            if bar and bar is self.polling:
                await self._rerun(fragment_id=bar.fragment_id, is_auto_rerun=True)


@asynccontextmanager
async def visiting(url):
    stream = url.replace("http", "ws", 1) + "_stcore/stream"
    patient = {"open_timeout": 120, "ping_interval": None, "max_size": None, "proxy": None}
    async with (
        connect(stream, subprotocols=["streamlit"], **patient) as socket,
        asyncio.TaskGroup() as group,
    ):
        visitor = Visitor(socket)
        tasks = [group.create_task(job) for job in (visitor.listen(), visitor.poll())]
        yield visitor
        for task in tasks:
            task.cancel()
