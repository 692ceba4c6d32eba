"""Many browsers at a set pace. Requests are prepared before a run, and replies are read after it."""

import asyncio
import gc
from collections import defaultdict
from math import ceil
from time import perf_counter

from .throughput import content_length, is_chunked


class Load:
    """The timings of one run."""

    def __init__(self, server):
        self.port = server.port
        self.seconds = defaultdict(list)
        self.errors = []

    def run(self, jobs):
        """Each job is a coroutine function, which gets the time at which the run starts."""

        async def together():
            start = perf_counter() + 1
            await asyncio.gather(*(job(start) for job in jobs))

        # A full collection in this process would be timed as the server's delay.
        gc.freeze()
        asyncio.run(together())

    def p99(self, *kinds):
        """In milliseconds."""
        ordered = sorted(seconds for kind in kinds or self.seconds for seconds in self.seconds[kind])
        return 1000 * ordered[ceil(0.99 * len(ordered)) - 1] if ordered else float("inf")


class Connection:
    def __init__(self, load):
        self._load = load
        self._streams = None

    async def send(self, kind, request, due=None):
        """The raw reply. Timed from when it was due, so a stall counts for every request that it delays."""
        due = due or perf_counter()
        await asyncio.sleep(due - perf_counter())
        try:
            reply = await self._exchange(request)
        except (OSError, EOFError) as error:
            self._load.errors.append(f"{kind}: {error!r}")
            self.close()
            return b""
        self._load.seconds[kind].append(perf_counter() - due)
        if not reply.startswith((b"HTTP/1.1 200", b"HTTP/1.1 204")):
            self._load.errors.append(f"{kind}: {reply[:12].decode()}")
        return reply

    def close(self):
        if self._streams:
            self._streams[1].close()
        self._streams = None

    async def _exchange(self, request):
        self._streams = self._streams or await asyncio.open_connection("127.0.0.1", self._load.port)
        reader, writer = self._streams
        writer.write(request)
        head = await reader.readuntil(b"\r\n\r\n")
        if not is_chunked(head):
            return head + await reader.readexactly(content_length(head))
        chunks = []
        while size := int(await reader.readline(), 16):
            chunks.append((await reader.readexactly(size + 2))[:-2])
        await reader.readline()
        return head + b"".join(chunks)
