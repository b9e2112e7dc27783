import numpy as np
import pytest
from scipy.spatial.distance import cdist

from core import fit, generate, load, score
from core.landscape import landscape, window_around


def mapped(data, noise, scale):
    x = data.x[:, 0] - data.x.mean()
    least_squares = fit(x, data.y)
    found = landscape(
        x, fit(x, data.y, noise, scale=scale), least_squares, window_around(least_squares.coef, x, data.y)
    )
    return x, found


def same_rings(found):
    pairs = zip(found.rss, found.loglik, strict=True)
    return all(cdist(np.vstack(a), np.vstack(b)).min(axis=0).max() < 1e-6 for a, b in pairs)


@pytest.mark.parametrize("data", [load("cars"), generate(20_000, noise="student_t")], ids=["cars", "pooled"])
def test_the_rings_are_the_same_under_gaussian_noise_only(data):
    assert same_rings(mapped(data, "gaussian", 2)[1])
    assert not same_rings(mapped(data, "laplace", 2)[1])


@pytest.mark.parametrize("noise", ["gaussian", "laplace", "cauchy"])
@pytest.mark.parametrize("n", [40, 20_000])
def test_lines_on_one_ring_are_equally_likely(noise, n):
    data = generate(n, noise="student_t", seed=9)
    x, found = mapped(data, noise, 1)
    inner, outer = (
        [score(x, data.y, [height, slope], noise, scale=1).loglik for slope, height in ring[0][::8]]
        for ring in (found.loglik[-1], found.loglik[-2])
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
        for ring in landscape(x, best, best, window).loglik[:-3:-1]
    )
    assert np.ptp(inner) < 0.05 * (np.mean(inner) - np.mean(outer))


def test_the_stars_open_with_a_ring_round_each_cauchy_peak():
    stars = load("stars")
    _, found = mapped(stars, "cauchy", stars.about.opening_scale)
    assert found.second_peak[1] < 0
    assert any(len(ring) == 2 for ring in found.loglik)
    assert mapped(stars, "gaussian", stars.about.opening_scale)[1].second_peak is None
