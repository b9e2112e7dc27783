"""A slow or broken network between a browser and a server, both on loopback."""

import asyncio
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from urllib.parse import urlsplit


class Relay:
    """Unlike a browser's own throttling, it also holds up and cuts WebSockets."""

    def __init__(self, port: int, loop: asyncio.AbstractEventLoop) -> None:
        self.port, self.loop = port, loop
        self.address = ""
        self.round_trip = 0.0  # Seconds.
        self.is_down = False
        self.writers: set[asyncio.StreamWriter] = set()

    def cut(self) -> None:
        """Breaks every connection, and each new one until `is_down` is cleared."""
        self.is_down = True
        for writer in self.writers.copy():
            self.loop.call_soon_threadsafe(writer.transport.abort)

    async def join(self, from_browser: asyncio.StreamReader, to_browser: asyncio.StreamWriter) -> None:
        ends = {to_browser}
        with suppress(OSError):
            if not self.is_down:
                from_server, to_server = await asyncio.open_connection("127.0.0.1", self.port)
                ends.add(to_server)
                self.writers |= ends
                await asyncio.gather(self._carry(from_browser, to_server), self._carry(from_server, to_browser))
        self.writers -= ends
        for end in ends:
            end.close()

    async def _carry(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        queue: asyncio.Queue[tuple[float, bytes]] = asyncio.Queue()

        async def receive() -> None:
            with suppress(OSError):
                while chunk := await reader.read(2**16):
                    queue.put_nowait((time.monotonic() + self.round_trip / 2, chunk))
            queue.put_nowait((0, b""))

        async def send() -> None:
            while (entry := await queue.get())[1] and not writer.is_closing():
                await asyncio.sleep(entry[0] - time.monotonic())
                if not writer.is_closing():
                    writer.write(entry[1])
            writer.close()

        await asyncio.gather(receive(), send())


@contextmanager
def relay(server: str) -> Iterator[Relay]:
    """It runs in a thread of its own, since Playwright has this one's loop."""
    loop = asyncio.new_event_loop()
    network, stop = Relay(urlsplit(server).port or 80, loop), asyncio.Event()

    async def run(listener: asyncio.Server) -> None:
        await stop.wait()
        listener.close()
        await asyncio.gather(*asyncio.all_tasks() - {asyncio.current_task()}, return_exceptions=True)

    with ThreadPoolExecutor(1) as thread:
        listener = thread.submit(loop.run_until_complete, asyncio.start_server(network.join, "127.0.0.1", 0)).result()
        network.address = f"http://127.0.0.1:{listener.sockets[0].getsockname()[1]}"
        thread.submit(loop.run_until_complete, run(listener))
        try:
            yield network
        finally:
            network.cut()
            loop.call_soon_threadsafe(stop.set)
    loop.close()
