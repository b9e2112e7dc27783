"""Bytes and seconds to the first picture on a slow mobile connection, on a first visit and on a second."""

import statistics
from dataclasses import dataclass

from playwright.sync_api import BrowserContext, sync_playwright

from .rig import SCREEN, browser_options, serve

# The "slow 4G" of Lighthouse: 1.6 Mbit/s down, 750 kbit/s up, and 150 ms for a round trip.
SLOW = {"offline": False, "latency": 150, "downloadThroughput": 1_600_000 / 8, "uploadThroughput": 750_000 / 8}
LESSONS = {"Drag the line": "", "Outliers": "Outliers"}
DRAWN = "() => document.querySelector('.stage [data-readout][data-value]') && performance.now()"


@dataclass(frozen=True)
class Visit:
    seconds: float
    megabytes: float
    requests: int


def visit(context: BrowserContext, link: str) -> Visit:
    """Counts what crossed the network, headers and WebSocket frames included, until a stage shows its numbers."""
    page = context.new_page()
    replies: list[int] = []
    frames: list[int] = []
    network = context.new_cdp_session(page)
    network.send("Network.enable")
    network.send("Network.emulateNetworkConditions", SLOW)
    network.on("Network.loadingFinished", lambda event: replies.append(event["encodedDataLength"]))
    page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: frames.append(len(frame))))
    page.goto(link, wait_until="commit")
    milliseconds = page.wait_for_function(DRAWN, timeout=120_000).json_value()
    measured = Visit(milliseconds / 1000, sum(replies + frames) / 1e6, sum(size > 0 for size in replies))
    page.close()
    return measured


def main() -> None:
    print("Lesson          Visit    Seconds      MB   Requests")
    with sync_playwright() as playwright, serve() as address:
        browser = playwright.chromium.launch(**browser_options())
        for title, path in LESSONS.items():
            pairs = []
            for _ in range(3):
                with browser.new_context(viewport=SCREEN) as context:  # Each has an empty cache.
                    pairs.append([visit(context, f"{address}/{path}") for _ in range(2)])
            for name, visits in zip(("first", "second"), zip(*pairs, strict=True), strict=True):
                middle = statistics.median_low(each.seconds for each in visits)
                shown = next(each for each in visits if each.seconds == middle)
                print(f"{title:<15} {name:<7} {shown.seconds:>8.1f} {shown.megabytes:>7.2f} {shown.requests:>10}")
