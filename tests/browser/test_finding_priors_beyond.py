"""Dragging in Finding the line and Priors."""

import pytest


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
