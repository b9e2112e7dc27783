import pytest

from core.lessons.assumptions.breaking import ASSUMPTIONS, STEPS, performance
from core.lessons.assumptions.methods import WEIGHTED
from core.lessons.bigger_models import cause


def slide_to_the_end(screen):
    box = screen.page.locator(".slider input").bounding_box()
    level = box["y"] + box["height"] / 2
    screen.page.mouse.move(box["x"] + 6, level)
    screen.page.mouse.down()
    screen.page.mouse.move(box["x"] + box["width"] + 10, level, steps=4)
    screen.page.mouse.up()
    screen.settle()


def test_a_fan_spoils_coverage_and_weights_restore_it(visit):
    screen = visit("Broken_assumptions?part=even")
    assert screen.read("coverage") > 0.93
    slide_to_the_end(screen)
    assert screen.read("coverage") < 0.8
    screen.press("Weights")
    assert screen.read("remedy-spread") == performance(ASSUMPTIONS["even"], WEIGHTED, STEPS).spread

    before = screen.read("coverage")
    screen.choose("1 Linear")
    screen.wait_for_change("coverage", before)
    assert screen.read("coverage") > 0.93  # Each assumption has a dial of its own.


def test_each_dial_of_bigger_models_moves_its_numbers(visit):
    screen = visit("Bigger_models")
    straight = screen.read("rss")
    screen.page.locator(".slider input").fill("16")
    screen.settle()
    assert screen.read("rss") < straight / 10

    def open_part(label, stage):
        screen.choose(label)
        screen.page.wait_for_selector(f".stage.bigger_models-{stage}[data-ready=true]")

    open_part("Overfitting", "overfit")
    screen.page.get_by_label("Held-out points").check()
    screen.page.get_by_label("Fits to other samples").check()
    training, held_out = screen.read("training"), screen.read("held-out")
    slide_to_the_end(screen)
    assert screen.read("training") < training
    assert screen.read("held-out") > held_out

    open_part("Two predictors", "plane")
    slide_to_the_end(screen)
    assert screen.read("vif") == pytest.approx(1 / (1 - 0.99**2))
    turn = screen.handle("orbit").get_attribute("aria-valuenow")
    screen.drag("orbit", 60, 0)
    assert screen.handle("orbit").get_attribute("aria-valuenow") != turn
    slope = screen.read("b1")
    screen.page.get_by_label("Keep redrawing the noise").check()
    screen.wait_for_change("b1", slope)

    open_part("Hidden cause", "cause")
    slide_to_the_end(screen)
    assert screen.read("slope") == pytest.approx(cause.ice_cream_slope(cause.summer(1), with_heat=True).slope)
