import numpy as np
import pytest

from core import fit, generate, load, score
from core.landscape import Surface, loglik_rings, rss_rings, second_peak, window_around
from core.points import Points


def mapped(data, noise, scale):
    x = data.x[:, 0] - data.x.mean()
    best, least_squares = fit(x, data.y, noise, scale=scale), fit(x, data.y).coef
    rival = second_peak(x, best)
    window = window_around(least_squares, x, data.y).including([best.coef])
    return x, loglik_rings(Surface.of(x, best, window), x, best, rival), rival


@pytest.mark.parametrize("data", [load("cars"), generate(20_000, noise="student_t")], ids=["cars", "pooled"])
def test_the_rings_of_rss_are_those_of_the_gaussian_likelihood(data):
    x, y = data.x[:, 0], data.y  # Not centred, so that the rings are aslant.
    best = fit(x, y)
    window = window_around(best.coef, x, y)
    exact, gridded = rss_rings(x, best.coef, window), loglik_rings(Surface.of(x, best, window), x, best, None)
    for (ellipse,), outlines in zip(exact, gridded, strict=True):
        on_ellipse, on_grid = (
            [score(x, y, line[::-1], scale=1).rss - best.rss for line in ring[::3]]
            for ring in (ellipse, np.vstack(outlines))
        )
        assert on_ellipse == pytest.approx([on_ellipse[0]] * len(on_ellipse), rel=1e-9)
        assert max(on_grid) == pytest.approx(on_ellipse[0], rel=0.02)


@pytest.mark.parametrize("noise", ["laplace", "cauchy"])
def test_moving_points_on_a_surface_changes_it_as_much_as_it_changes_each_likelihood(noise):
    data = generate(600, seed=3)
    x, y, edits = data.x[:, 0] - 5, data.y, {3: (9.0, -40.0), 7: None, 600: (-2.0, 1e6)}
    best, before, after = fit(x, y, noise, scale=0.7), Points.edited(x, y, {}), Points.edited(x, y, edits)
    surface = Surface.of(x, best, window_around(best.coef, x, y))
    moved = surface.moved(before.only(tuple(edits)), after.only(tuple(edits)))
    for row, column in [(0, 0), (30, 31), (55, 9)]:
        line = [surface.heights[row], surface.slopes[column]]
        was, now = (score(points.x, points.y, line, noise, scale=0.7).loglik for points in (before, after))
        assert moved.loglik[row, column] - surface.loglik[row, column] == pytest.approx(now - was)


@pytest.mark.parametrize("noise", ["gaussian", "laplace", "cauchy"])
@pytest.mark.parametrize("n", [40, 20_000])
def test_lines_on_one_ring_are_equally_likely(noise, n):
    data = generate(n, noise="student_t", seed=9)
    x, rings, _ = mapped(data, noise, 1)
    inner, outer = (
        [score(x, data.y, [height, slope], noise, scale=1).loglik for slope, height in ring[0][::8]]
        for ring in (rings[-1], rings[-2])
    )
    assert np.ptp(inner) < 0.03 * (np.mean(inner) - np.mean(outer))


@pytest.mark.parametrize(("noise", "scale"), [("laplace", 1), ("cauchy", 1), ("cauchy", 0.2), ("student_t", 1)])
def test_points_far_outside_the_window_count_in_full(noise, scale):
    data = generate(200, seed=4)
    x, y = data.x[:, 0] - 5, data.y.copy()
    window = window_around(fit(x, y).coef, x, y)
    y[:60] += np.geomspace(10, 1e10, 60)
    best = fit(x, y, noise, scale=scale)
    inner, outer = (
        [score(x, y, [height, slope], noise, scale=scale).loglik for slope, height in ring[0][::4]]
        for ring in loglik_rings(Surface.of(x, best, window.including([best.coef])), x, best, None)[:-3:-1]
    )
    assert np.ptp(inner) < 0.05 * (np.mean(inner) - np.mean(outer))


def test_the_stars_open_with_a_ring_round_each_cauchy_peak():
    stars = load("stars")
    _, rings, rival = mapped(stars, "cauchy", stars.about.opening_scale)
    assert rival[1] < 0
    assert any(len(ring) == 2 for ring in rings)
    assert mapped(stars, "gaussian", stars.about.opening_scale)[2] is None
