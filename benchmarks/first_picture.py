"""Bytes and seconds to the first picture on a slow mobile connection, on a first visit and on a second."""

import tempfile
from dataclasses import dataclass
from pathlib import Path

from playwright.sync_api import Browser, BrowserContext, sync_playwright

from .rig import READY, SCREEN, STREAMLIT, browser_options, serve

# The "slow 4G" of Lighthouse: 1.6 Mbit/s down, 750 kbit/s up, and 150 ms for a round trip.
SLOW = {"offline": False, "latency": 150, "downloadThroughput": 1_600_000 / 8, "uploadThroughput": 750_000 / 8}
LESSONS = {"The guided path": "", "Drag the line": "?part=explorer", "Outliers": "Outliers"}
WHEN_SHOWN = "selector => document.querySelector(selector) && performance.now()"


@dataclass(frozen=True, order=True)
class Visit:
    seconds: float
    megabytes: float
    requests: int


def visit(context: BrowserContext, link: str, shown: str) -> Visit:
    """Counts what crossed the network, headers and WebSocket frames included, until `shown` is on the page."""
    page = context.new_page()
    replies: list[int] = []
    frames: list[int] = []
    network = context.new_cdp_session(page)
    network.send("Network.enable")
    network.send("Network.emulateNetworkConditions", SLOW)
    network.on("Network.loadingFinished", lambda event: replies.append(event["encodedDataLength"]))
    page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: frames.append(len(frame))))
    page.goto(link, wait_until="commit")
    milliseconds = page.wait_for_function(WHEN_SHOWN, arg=shown, timeout=120_000).json_value()
    measured = Visit(milliseconds / 1000, sum(replies + frames) / 1e6, sum(size > 0 for size in replies))
    page.close()
    return measured


def typical_visits(browser: Browser, link: str, shown: str) -> list[Visit]:
    """The first and the second, each the middle one of three by its time."""
    pairs = []
    for _ in range(3):
        with browser.new_context(viewport=SCREEN) as context:  # Each starts with an empty cache.
            pairs.append([visit(context, link, shown) for _ in range(2)])
    return [sorted(visits)[1] for visits in zip(*pairs, strict=True)]


def main() -> None:
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as folder:
        browser = playwright.chromium.launch(**browser_options())
        (Path(folder) / "bare.py").write_text("import streamlit as st\nst.title('Hello')\n", encoding="utf-8")
        with serve("--browser.gatherUsageStats=false", command=(*STREAMLIT, "bare.py"), folder=Path(folder)) as address:
            peer = typical_visits(browser, address, "h1")
        with serve() as address:
            ours = {title: typical_visits(browser, f"{address}/{path}", READY) for title, path in LESSONS.items()}
    print("Page                 Visit    Seconds      MB   Requests   Time ÷ the one-line app's")
    for title, visits in ({"A one-line app": peer} | ours).items():
        for name, seen, bare in zip(("first", "second"), visits, peer, strict=True):
            figures = f"{seen.seconds:>8.1f} {seen.megabytes:>7.2f} {seen.requests:>10}"
            print(f"{title:<20} {name:<7} {figures} {seen.seconds / bare.seconds:>8.2f}")
