"""Updates a second while a real pointer drags, beside a slider and a Plotly chart."""

import asyncio
import math
import sys
import time
from pathlib import Path

import numpy as np
from playwright.async_api import Browser, Page, async_playwright

from core import FAMILIES

from .rig import READY, SCREEN, STREAMLIT, browser_options, serve

SECONDS = 2.0
MOUSE_RATE = 125  # Reports a second, as from an ordinary mouse.
HIDE_UVLOOP = "import runpy, sys; sys.modules['uvloop'] = None; runpy.run_module('streamlit', run_name='__main__')"
AS_ON_WINDOWS = (sys.executable, "-c", HIDE_UVLOOP, "run", "app.py")
WATCH = Path(__file__).with_name("watch.js").read_text(encoding="utf-8")


async def drag(page: Page, handle: str, watched: list[tuple[str, str]]) -> list[tuple[float, float]]:
    """Swing a handle up and down. For each watched attribute: changes a second, and p95 delay in ms."""
    box = await page.locator(f"[data-handle={handle}]").bounding_box()
    assert box is not None
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    await page.mouse.move(x, y)
    await page.mouse.down()
    records = [await page.evaluate_handle(WATCH, list(target)) for target in watched]
    start = time.perf_counter()
    async with asyncio.TaskGroup() as moves:  # A mouse does not wait for the page.
        while (elapsed := time.perf_counter() - start) < SECONDS:
            moves.create_task(page.mouse.move(x, y - 60 + 60 * math.cos(4 * elapsed)))
            await asyncio.sleep(1 / MOUSE_RATE)
    seen = [await record.json_value() for record in records]
    await page.mouse.up()
    return [
        (1000 * (len(s["changes"]) - 1) / np.ptp(s["changes"]), float(np.percentile(s["delays"], 95))) for s in seen
    ]


async def open_page(browser: Browser, address: str, density: int = 1) -> Page:
    page = await browser.new_page(viewport=SCREEN, device_scale_factor=density)
    await page.goto(address)
    await page.wait_for_selector(READY)
    await page.wait_for_timeout(1500 if "Outliers" in address else 300)  # Let the rest of the page arrive.
    return page


async def peer_rate(browser: Browser, link: str) -> float:
    """A slider answers only on release, so its best rate is a new click as soon as the chart has changed."""
    page = await browser.new_page(viewport=SCREEN)
    await page.goto(link)
    await page.wait_for_selector(".gtitle")
    box = await page.get_by_test_id("stSlider").bounding_box()
    assert box is not None
    start, updates = time.perf_counter(), 0
    while time.perf_counter() - start < 2 * SECONDS:
        shown = await page.text_content(".gtitle")
        updates += 1
        await page.mouse.click(box["x"] + box["width"] * (0.3 + 0.4 * (updates % 2)), box["y"] + box["height"] - 20)
        await page.wait_for_function(
            "old => (document.querySelector('.gtitle')?.textContent ?? old) !== old", arg=shown
        )
    rate = updates / (time.perf_counter() - start)
    await page.close()
    return rate


async def drag_outlier(browser: Browser, address: str, n: int) -> tuple[float, float]:
    """Moves of the point and refits, a second."""
    page = await open_page(browser, f"{address}/Outliers?data=generated&n={n}&seed=7")
    watched = [("[data-handle=point]", "aria-valuenow"), ("[data-readout=slope-gaussian]", "data-value")]
    (moves, _), (refits, _) = await drag(page, "point", watched)
    await page.close()
    return moves, refits


async def measure(address: str, without_uvloop: str, peers: list[str]) -> None:
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(**browser_options())
        print("Last come the peer's updates a second and ours ÷ theirs: as Streamlit comes, then with our tuning.")
        print("Line drag, worst family   updates/s   input to paint, p95")
        for n in (10, 1000, 100_000):
            theirs = [await peer_rate(browser, f"{peer}/?n={n}") for peer in peers]
            for density in (1, 2):
                found = []
                for name in FAMILIES:
                    page = await open_page(browser, f"{address}/?data=generated&n={n}&seed=7&noise={name}", density)
                    found += await drag(page, "line-right", [("[data-readout=loglik]", "data-value")])
                    await page.close()
                rate, delay = min(rate for rate, _ in found), max(delay for _, delay in found)
                print(f"{n:>7,} at {density}× density {rate:13.0f} {delay:18.0f} ms", beside(rate, theirs))

        print("\nOutlier drag   point/s   refits/s   without uvloop")
        for n in (30, 1000, 100_000):
            moves, refits = await drag_outlier(browser, address, n)
            _, plain = await drag_outlier(browser, without_uvloop, n)
            theirs = [await peer_rate(browser, f"{peer}/?n={n}&outlier=1") for peer in peers]
            print(f"{n:>7,} {moves:>14.0f} {refits:>10.0f} {plain:>16.0f}", beside(refits, theirs))


def beside(ours: float, theirs: list[float]) -> str:
    return " ".join(f"{rate:10.1f} {ours / rate:5.1f}×" for rate in theirs)


def main() -> None:
    # The peer would otherwise inherit this folder's setting, which about doubles its rate.
    peer, untuned = (*STREAMLIT, "benchmarks/peer_app.py"), "--runner.postScriptGC=true"
    with (
        serve() as address,
        serve(untuned, command=peer) as plain,
        serve(command=peer) as tuned,
        serve(command=AS_ON_WINDOWS) as without_uvloop,
    ):
        asyncio.run(measure(address, without_uvloop, [plain, tuned]))
