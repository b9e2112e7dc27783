"""A refit takes short cuts from an earlier fit. It must end where a fit from nothing does."""

import numpy as np
import pytest

from core import family, fit
from core.fitting import refit


def two_lines(random, n):
    """Nearly half of the points lie along a second line, so the Cauchy likelihood has rival peaks."""
    x = random.choice([random.normal, random.lognormal])(size=n)
    (a, b), (c, d) = random.normal(size=(2, 2))
    on_second = np.arange(n) < random.uniform(0.3, 0.5) * n
    return x, np.where(on_second, a + b * x, c + d * x) + random.normal(size=n) * 10 ** random.uniform(-1.5, 0)


@pytest.mark.parametrize("seed", range(60))
@pytest.mark.parametrize("n", [8, 30, 2000])
def test_a_refit_finds_what_a_fit_does(n, seed):
    random = np.random.default_rng(seed)
    x, y = two_lines(random, n)
    x, y = (x + random.choice([0, 1e6])) * 10.0 ** random.integers(-6, 6), y * 10.0 ** random.integers(-6, 6)
    scale, changed = random.choice([None, y.std() / 2]), random.choice([1, 1, 3])
    earlier = [fit(x, y, family(name), scale=scale) for name in ("gaussian", "laplace", "cauchy")]
    x[:changed] += x.std() * random.normal(size=changed) * random.choice([0, 1, 30])
    y[:changed] += y.std() * random.normal(size=changed) * 5
    kept = slice(random.choice([0, 0, changed]), None)

    for line in refit(x[kept], y[kept], earlier, changed):
        afresh = fit(x[kept], y[kept], line.noise, scale=scale)
        assert line.loglik == pytest.approx(afresh.loglik, abs=1e-6)
        assert line.residuals == pytest.approx(afresh.residuals, abs=1e-5 * y.std())
        assert line.aic == pytest.approx(afresh.aic, abs=1e-5)


@pytest.mark.parametrize("n", [20, 1000])
def test_one_point_can_take_the_maximum_away_and_bring_it_back(n):
    random = np.random.default_rng(n)
    x, y = random.normal(size=(2, n))
    y[: n // 2 - 1] = 0.0
    for _ in range(2):
        earlier, y[np.flatnonzero(y)[0]] = fit(x, y, "cauchy"), 0.0
        (line,) = refit(x, y, [earlier], changed=1)
    assert not line.has_maximum

    y[:2] = 0.5, -0.5
    earlier = fit(x, np.where(np.arange(n) == 0, 0.0, y), "cauchy")
    (line,) = refit(x, y, [earlier], changed=1)
    assert line.has_maximum
    assert line.loglik == pytest.approx(fit(x, y, "cauchy").loglik)
