"""Updates a second while a real pointer drags, beside the browser's own frame rate."""

import asyncio
import math
import time
from pathlib import Path

import numpy as np
from playwright.async_api import Browser, Page, async_playwright

from core import FAMILIES

from .rig import READY, SCREEN, browser_options, serve

SECONDS = 2.0
MOUSE_RATE = 125  # Reports a second, as from an ordinary mouse.
WATCH = Path(__file__).with_name("watch.js").read_text(encoding="utf-8")
IDLE_FRAMES = """async () => {
  const start = await new Promise(requestAnimationFrame);
  for (let frame = 1; frame < 60; frame++) await new Promise(requestAnimationFrame);
  return 60000 / ((await new Promise(requestAnimationFrame)) - start);
}"""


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


async def measure(address: str) -> None:
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(**browser_options())
        idle = await (await browser.new_page()).evaluate(IDLE_FRAMES)
        print(f"An empty page draws {idle:.0f} frames a second.\n")
        print("Line drag               updates/s  of idle  input to paint, p95")
        cases = [(n, name, 1) for n in (10, 1000, 100_000) for name in FAMILIES]
        for n, name, density in [*cases, (10, "gaussian", 2), (100_000, "cauchy", 2)]:
            page = await open_page(browser, f"{address}/?data=generated&n={n}&seed=7&noise={name}", density)
            [(rate, delay)] = await drag(page, "line-right", [("[data-readout=loglik]", "data-value")])
            print(f"{n:>7,} {name:<10} {density}× {rate:>11.0f} {rate / idle:>8.2f} {delay:>17.0f} ms")
            await page.close()

        print("\nPoint drag on Outliers  point/s  of idle  refits/s")
        for n in (30, 1000, 100_000):
            page = await open_page(browser, f"{address}/Outliers?data=generated&n={n}&seed=7")
            watched = [("[data-handle=point]", "aria-valuenow"), ("[data-readout=slope-gaussian]", "data-value")]
            (moves, _), (refits, _) = await drag(page, "point", watched)
            print(f"{n:>7,} {moves:>23.0f} {moves / idle:>8.2f} {refits:>9.0f}")
            await page.close()


def main() -> None:
    with serve() as address:
        asyncio.run(measure(address))
