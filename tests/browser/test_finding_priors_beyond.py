"""Dragging in Finding the line and Priors."""

import pytest
from numpy.testing import assert_allclose
from playwright.sync_api import expect


def open_still(visit, link):
    """With no gliding or playing to wait for."""
    screen = visit(link)
    screen.page.emulate_media(reduced_motion="reduce")
    return screen


def test_three_ways_to_the_line(visit):
    screen = open_still(visit, "Finding_the_line")
    slope = screen.read("slope")
    screen.handle("point").focus()
    screen.settle()
    screen.drag("point", 0, -200)
    screen.wait_for_change("slope", slope)
    assert screen.read("slope") == pytest.approx(screen.read("covariance") / screen.read("variance"))
    assert screen.read("slope") < slope

    screen.choose("Right angles")
    screen.page.wait_for_selector(".projection[data-ready=true]")
    rss, place = screen.read("rss"), screen.centre("fit")
    screen.drag("fit", 20, -40)
    assert screen.centre("fit") == pytest.approx((place[0] + 20, place[1] - 40), abs=2)
    assert screen.read("rss") < rss
    screen.drag("orbit", 60, 0)
    assert screen.centre("fit")[0] != pytest.approx(place[0] + 20, abs=2)
    screen.press("Find the nearest fit")
    assert_allclose([screen.read(name) for name in ("angle", "total", "moment")], [90, 0, 0], atol=1e-4)

    screen.choose("Downhill")
    screen.page.wait_for_selector(".descent[data-ready=true]")
    screen.drag("map", 150, -80)
    screen.press("Play")
    assert_allclose([screen.read("rss-batch"), screen.read("rss-lms")], screen.read("rss"), rtol=1e-3)
    screen.page.locator("[data-knob=rate]").press("End")
    expect(screen.page.locator("[data-text=arrived-batch]")).to_contain_text("diverged")


def test_a_prior_pulls_until_it_is_flat(visit):
    screen = visit("Priors")
    before = screen.read("slope-posterior")
    screen.drag("map", 150, 0)
    screen.wait_for_change("slope-posterior", before)
    assert screen.read("slope-prior") > screen.read("slope-posterior") > screen.read("slope-likelihood")
    before = screen.read("slope-posterior")
    screen.page.locator("[data-knob=width]").press("End")
    screen.wait_for_change("slope-posterior", before)
    assert screen.read("slope-posterior") == pytest.approx(screen.read("slope-likelihood"))

    screen.choose("Two intervals")
    screen.page.wait_for_selector(".credible[data-ready=true]")
    screen.drag("slope", 150, 0)
    assert screen.read("coverage-credible") < 0.9 < screen.read("coverage-confidence")
