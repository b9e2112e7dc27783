"""The page carries on by itself after a restart or a dropped network."""

import pytest
from playwright.sync_api import expect

from benchmarks.rig import READY, free_port, serve
from core import fit, load

pytestmark = pytest.mark.long

SEEDLINGS = load("seedlings")


def test_a_drag_and_streamlits_controls_carry_on_through_a_restart(visit):
    """To the page, this is the same as losing the network for so long that Streamlit drops its session."""
    port = free_port()
    with serve(port=port) as address:
        screen = visit("Outliers?noise=laplace", at=address)
        screen.drag("point", 0, -60, release=False)
    page, (x, y) = screen.page, screen.centre("point")
    page.mouse.move(x, y - 80)
    expect(page.locator(".stage .note")).to_contain_text("not answering")
    expect(page.locator(".toast")).to_contain_text("You can still drag")

    with serve(port=port):
        screen.settle()
        page.mouse.move(x, y - 120)
        page.mouse.up()
        screen.settle()
        moved = SEEDLINGS.y.copy()
        moved[8] = float(screen.handle("point").get_attribute("aria-valuenow"))
        assert screen.read("slope-gaussian") == pytest.approx(fit(SEEDLINGS.x, moved).coef[1])

        screen.choose("Phones")  # As soon as it can be clicked.
        phones = load("phones")
        screen.wait_for("slope-gaussian", fit(phones.x, phones.y).coef[1])
        assert "noise=laplace" in page.url
        expect(page.locator(".toast")).to_be_hidden()


def test_a_lesson_comes_after_the_network_drops_while_it_loads(visit, network):
    screen = visit(at=network.address, viewport={"width": 1366, "height": 768})
    page = screen.page
    screen.drag("line-left", 0, 40)
    slope = screen.read("slope")

    # Our own files and calls, a click that Streamlit never hears of, and one of Streamlit's own scripts.
    for title, lost, shown in (
        ("Outliers", "**/outliers/index.js", f"{READY}.outliers-outliers"),
        ("Bigger models", None, f"{READY}.bigger_models-transform"),
        ("Your data", "**/PlotlyChart.*.js", ".js-plotly-plot"),
    ):
        if lost:
            page.route(lost, lambda route: (network.cut(), route.abort()), times=1)
            sign = page.locator(".stage-host .loading" if title == "Outliers" else "html[data-recovering]")
        else:
            network.cut()
            sign = page.locator(".toast:not([hidden])")
        with page.expect_event("requestfailed"):
            page.get_by_role("link", name=title).first.click()
        expect(sign).to_be_attached()
        expect(page.get_by_text("dynamically imported module").filter(visible=True)).to_have_count(0)
        network.is_down = False
        page.wait_for_selector(shown)
        page.wait_for_selector("html:not([data-arriving]) [data-test-connection-state=CONNECTED]")

    screen.open_lesson("Drag the line")
    screen.wait_for("slope", slope)
