"""The guided path, walked as a beginner would."""

import itertools
import re

import numpy as np
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from core import load

CONTROLS = """() => [...document.querySelectorAll("a, button, input, summary, [tabindex='0']")]
    .filter((control) => control.checkVisibility({ visibilityProperty: true }) && control.closest(".path")).length"""


def least_absolute_sum():
    """The best such line passes through two of the points."""
    seedlings = load("seedlings")
    x, y = seedlings.x[:, 0], seedlings.y
    lines = (np.polyfit(x[list(two)], y[list(two)], 1) for two in itertools.combinations(range(len(y)), 2))
    return min(float(np.abs(y - np.polyval(line, x)).sum()) for line in lines)


class Walk:
    def __init__(self, screen):
        self.screen, self.page = screen, screen.page

    def press(self, label):
        self.page.get_by_role("button", name=label, exact=True).click()

    def onwards(self, step):
        self.page.click("[data-action=next]")
        expect(self.page.locator("[data-step]")).to_have_attribute("data-step", str(step))
        self.screen.settle()

    def expect_done(self, done=True):
        expect(self.page.locator(".task")).to_have_attribute("data-done", str(done).lower())
        expect(self.page.locator(".step .answer")).to_have_text(re.compile("." if done else "^$"))

    def drag_to_the_best_line(self):
        self.expect_done(False)
        self.screen.drag("line-left", 0, 150)
        self.screen.drag("line-right", 0, -110)
        self.expect_done()

    def answer(self, text):
        self.page.locator(".check input").fill(text)
        self.page.keyboard.press("Enter")


def test_each_step_notices_its_task_and_the_recap_tells_how_it_went(visit):
    screen = visit("", has_touch=False)
    walk, page = Walk(screen), screen.page
    assert page.evaluate(CONTROLS) <= 8
    walk.press("This is my line")
    expect(page.locator(".objection")).to_have_text("Drag the line first.")
    screen.drag("line-left", 0, 30)
    walk.press("This is my line")
    by_eye = screen.read("rss")

    walk.onwards(2)
    assert screen.read("rss") == by_eye
    screen.drag("line-left", 0, 120)
    screen.drag("line-right", 0, -110)
    walk.expect_done()
    near_best = screen.read("rss")
    walk.press("Back")
    screen.wait_for("rss", by_eye)
    screen.drag("line-left", 0, 30)  # A nudge is not an answer.
    walk.onwards(2)
    screen.wait_for("rss", near_best)
    residuals = [int(r.replace("−", "-")) for r in re.findall(r"−?\d+", page.locator(".check .asked").inner_text())]
    rss = sum(residual**2 for residual in residuals)
    walk.answer(str(rss + 1))
    expect(page.locator(".feedback")).to_contain_text("Not quite. Square each")
    walk.answer(str(rss))
    expect(page.locator(".feedback")).to_contain_text("Right.")
    page.locator(".words .glossed").first.click()
    expect(page.locator(".meaning")).to_contain_text("Below the line it is negative")

    walk.onwards(3)
    walk.press("Drop 1,000 errors")
    page.wait_for_selector("[data-filled=true]")
    for handle, key in (("strip-low", "ArrowLeft"), ("strip-high", "ArrowRight")):
        for _ in range(4):
            screen.handle(handle).press(key)
    screen.settle()
    walk.expect_done()
    assert round(screen.read("area"), 4) == 0.6827

    walk.onwards(4)
    expect(page.locator(".task")).to_be_hidden()
    walk.press("3, the middle number")
    for family, presses in (("Gaussian", 35), ("Laplace", 20)):
        walk.press(family)
        for _ in range(presses):
            screen.handle("centre").press("ArrowLeft")
        screen.settle()
    walk.expect_done()
    expect(page.locator(".outcome")).to_contain_text(
        "You predicted “3, the middle number”. The answer is “5, the mean”"
    )

    walk.onwards(5)
    walk.drag_to_the_best_line()
    walk.onwards(6)
    expect(page.locator("[data-readout=loglik]")).to_be_hidden()
    walk.press("always rise")
    walk.press("Try 200 lines")
    walk.expect_done()
    walk.onwards(7)
    for _ in range(4):
        walk.press("Continue")
    walk.expect_done()
    walk.onwards(8)
    walk.press("Skip")
    walk.press("Show me")
    screen.wait_for("loss", least_absolute_sum())
    walk.onwards(9)
    walk.press("Gaussian")
    screen.drag("point", 0, 130)
    walk.expect_done(False)
    screen.drag("point", 0, -380)
    walk.expect_done()

    page.click("[data-action=next]")
    recap = page.locator(".recap")
    expect(recap).to_contain_text(f"Your line's RSS is {by_eye:.3g}")
    expect(recap).to_contain_text("Your prediction was right: “Gaussian”")
    expect(recap).to_contain_text("1 of 4 right")
    expect(recap).to_contain_text("Right after a hint")
    page.go_back()
    expect(page.locator("[data-step]")).to_have_attribute("data-step", "9")
    page.go_forward()

    # Progress and pictures outlive the tab.
    page.evaluate("sessionStorage.clear()")
    page.reload()
    expect(page.locator(".path .count")).to_have_text("10 of 10")
    walk.press("2. Score it with squares")
    expect(page.locator(".check input")).to_have_value(str(rss))
    screen.wait_for("rss", near_best)
    walk.onwards(3)
    assert round(screen.read("area"), 4) == 0.6827


def test_on_a_phone_each_step_has_its_words_and_its_picture_in_one_view(visit):
    screen = visit("", viewport={"width": 390, "height": 844}, has_touch=True, is_mobile=True)
    walk, page = Walk(screen), screen.page
    for step in range(1, 10):
        if step > 1:
            walk.onwards(step)
        expect(page.locator("h1")).to_be_in_viewport(ratio=1)
        plot, footer = (
            page.locator(".steps > li" if step == 7 else ".stage .plot").first.bounding_box(),
            page.locator(".path > footer").bounding_box(),
        )
        assert plot["y"] + plot["height"] <= footer["y"] + 1, step
        assert plot["x"] + plot["width"] <= 390
        if step == 6:
            screen.press("Skip")
            assert screen.centre("line-left")[1] < page.locator(".trace").bounding_box()["y"] < footer["y"]
        if step == 7:
            screen.press("5")
            expect(page.locator(".steps > .verdict")).to_be_in_viewport(ratio=1)
        if step in (1, 4):
            found = Axe().run(page, ".path").response["violations"]
            assert not [fault["id"] for fault in found if fault["impact"] in ("serious", "critical")]
