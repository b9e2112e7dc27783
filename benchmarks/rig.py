"""A server on loopback and a headless browser, for the benchmarks and the browser tests."""

import socket
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import psutil
from playwright.sync_api import Locator, Page

from run import ROOT, find_browser

STREAMLIT = (sys.executable, "-m", "streamlit", "run")
READY = ".stage[data-ready=true]"
SCREEN: Any = {"width": 1366, "height": 768}

UNWANTED_FEATURES = (
    # Chromium draws its own toolbar as web pages, even when headless, at a quarter of the cost of opening ours.
    *("InitialWebUI", "WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "WebUIReloadButton", "PreloadTopChromeWebUI"),
    "SpareRendererForSitePerProcess",
    # This list replaces Playwright's own, so it repeats those that use the network or that Playwright relies on.
    *("AimEnabled", "LensOverlay", "MediaRouter", "NetworkTimeServiceQuerying", "OptimizationHints"),
    *("PreconnectToSearch", "HttpsUpgrades", "HttpsFirstBalancedModeAutoEnable", "PaintHolding"),
    *("AvoidUnnecessaryBeforeUnloadCheckSync", "AvoidCorsURLLoaderRestartOnRedirect", "DestroyProfileOnBrowserClose"),
    "ThirdPartyStoragePartitioning",
)


def browser_options() -> dict[str, Any]:
    quiet = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
    return {"executable_path": find_browser(), "args": [*quiet, f"--disable-features={','.join(UNWANTED_FEATURES)}"]}


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@contextmanager
def serve(
    *flags: str, command: Sequence[str] = (*STREAMLIT, "app.py"), folder: Path = ROOT, port: int | None = None
) -> Iterator[str]:
    """Yields the server's address once it is listening."""
    port = port or free_port()
    local = ["--server.address=127.0.0.1", f"--server.port={port}", "--server.headless=true"]
    with subprocess.Popen([*command, *local, *flags], cwd=folder, stdout=subprocess.DEVNULL) as server:
        try:
            deadline = time.monotonic() + 60
            while not _listening(port):
                if server.poll() is not None or time.monotonic() > deadline:
                    raise RuntimeError("The server did not start.")
                time.sleep(0.02)
            yield f"http://127.0.0.1:{port}"
        finally:
            server.kill()


def _listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def _servers() -> list[psutil.Process]:
    """Those that `serve` has started."""
    return [child for child in psutil.Process().children() if "--server.headless=true" in child.cmdline()]


def server_megabytes() -> float:
    return sum(server.memory_info().rss for server in _servers()) / 2**20


def server_cpu_seconds() -> float:
    return sum(sum(server.cpu_times()[:2]) for server in _servers())


def parts_of(page: Page) -> list[Locator]:
    """The buttons beside a lesson's title, if it has several parts."""
    return page.get_by_role("radiogroup", name="Part", exact=True).get_by_role("radio").all()


def come_to_rest(page: Page) -> float:
    """Waits until Python has answered and nothing moves. Returns when that began, on the page's clock in ms."""
    return page.evaluate(Path(__file__).with_name("rest.js").read_text(encoding="utf-8"))
