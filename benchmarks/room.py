"""A full room on loopback: 30 learners changing controls, and the server's memory over many refits."""

import asyncio
import json
import random
import time
from urllib.parse import urlencode

import numpy as np
import psutil
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.asyncio.client import ClientConnection, connect
from websockets.typing import Subprotocol

from core import DATASETS, FAMILIES
from lessons import course

from .rig import serve, server_megabytes

LEARNERS, PAUSE, SECONDS, REFITS = 30, 3.0, 45, 10_000


class Learner:
    """Speaks Streamlit's protocol as a browser does, since 30 browsers would crowd out the server."""

    def __init__(self, socket: ClientConnection, title: str) -> None:
        self.socket, self.page = socket, course.page(title)
        self.stage: dict[str, str] = {}

    async def ask(self, parameters: dict[str, object], request: dict[str, object] | None = None) -> float:
        """Seconds until the whole answer has come."""
        message = BackMsg()
        message.rerun_script.page_name = self.page
        message.rerun_script.query_string = urlencode(parameters)
        if request:
            message.rerun_script.fragment_id = self.stage["fragment"]
            message.rerun_script.widget_states.widgets.add(
                id=self.stage["id"], json_value=json.dumps({"request": request})
            )
        start = time.perf_counter()
        await self.socket.send(message.SerializeToString())
        while not (reply := ForwardMsg.FromString(await self.socket.recv(decode=False))).HasField("script_finished"):
            element = reply.delta.new_element
            assert not element.HasField("exception"), f"{self.page} failed with {parameters}"
            if payload := element.bidi_component.bytes:
                header = json.loads(payload[4 : 4 + int.from_bytes(payload[:4], "little")])
                self.stage = {"id": element.bidi_component.id, "fragment": reply.delta.fragment_id, **header}
        return time.perf_counter() - start


def joining(address: str) -> connect:
    url = address.replace("http", "ws") + "/_stcore/stream"
    return connect(url, subprotocols=[Subprotocol("streamlit")], max_size=None, proxy=None)


async def attend(address: str, seat: int) -> list[float]:
    chance, titles = random.Random(seat), course.titles()
    await asyncio.sleep(chance.uniform(0, PAUSE))
    async with joining(address) as socket:
        learner = Learner(socket, titles[seat % len(titles)])
        waits = []
        for _ in range(int(SECONDS / PAUSE)):
            waits.append(await learner.ask({"data": chance.choice([*DATASETS]), "noise": chance.choice([*FAMILIES])}))
            await asyncio.sleep(max(0, PAUSE - waits[-1]))
    return waits


async def full_room(address: str) -> None:
    async with asyncio.TaskGroup() as room:
        seats = [room.create_task(attend(address, seat)) for seat in range(LEARNERS)]
        most = 0.0
        while not all(seat.done() for seat in seats):
            most = max(most, server_megabytes())
            await asyncio.sleep(0.5)
    waits = np.array([seat.result() for seat in seats])
    median, slow = np.percentile(waits[:, 1:], [50, 95])
    print(f"{LEARNERS} learners across every lesson, each changing data and noise every {PAUSE:g} s")
    print(f"  answers: median {median:.2f} s, p95 {slow:.2f} s; first page, worst {waits[:, 0].max():.1f} s")
    print(f"  server memory at most {most:.0f} MB, on {psutil.cpu_count()} cores")


async def many_refits(address: str) -> None:
    async with joining(address) as socket:
        learner, link = Learner(socket, "Outliers"), {"data": "generated", "n": 30}
        await learner.ask({**link})
        memory = []
        for serial in range(1, REFITS + 1):
            request = {
                "serial": serial,
                "data": learner.stage["data"],
                "edits": {0: [9, serial / 500]},
                "state": {"selected": 0},
            }
            await learner.ask({**link}, request)
            assert learner.stage["serial"] == request["serial"]
            if serial % (REFITS // 5) == 0:
                memory.append(f"{server_megabytes():.0f}")
    print(f"Server memory after each {REFITS // 5:,} of {REFITS:,} refits: {', '.join(memory)} MB")


def main() -> None:
    for measure in (full_room, many_refits):
        with serve() as address:
            asyncio.run(measure(address))
