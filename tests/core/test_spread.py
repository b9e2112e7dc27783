"""Intervals where the spread changes with x. benchmarks/coverage.py tries many more cases."""

import numpy as np
import pytest
import statsmodels.api as sm

from core import FAMILIES, family, fit, load
from core.design import design_for
from core.diagnostics import diagnose
from core.draws import Draws
from core.inference import Inference, intervals, terms
from core.spread import SpreadTest

GAUSSIAN = family("gaussian")
EVEN_X, SKEWED_X = 10 * Draws(1).uniform(200), np.exp(GAUSSIAN.sample(Draws(1), 200))


@pytest.mark.parametrize("noise", ["laplace", "cauchy", "student_t"])
@pytest.mark.parametrize(
    ("x", "spread"),
    [(SKEWED_X, SKEWED_X), (EVEN_X, EVEN_X**2), (EVEN_X, 0.1 + np.abs(EVEN_X - 5))],
    ids=["skewed x", "square", "V"],
)
def test_robust_intervals_cover(noise, x, spread):
    found = intervals(x, spread * GAUSSIAN.sample(Draws(2), 100, 200), family(noise))
    assert found.covers(0.0).mean(axis=0).min() >= 0.9
    assert np.median(found.se[:, 1]) < 1.8 * found.estimate[:, 1].std()


def test_engels_laplace_error_is_a_bootstraps():
    data = load("engel")
    resamples = (235 * Draws(0).uniform(200, 235)).astype(int)
    slopes = [fit(data.x[rows], data.y[rows], "laplace").coef[1] for rows in resamples]
    found = terms(data.x, data.y, "laplace")
    assert found.se[1] == pytest.approx(np.std(slopes), rel=0.15)
    assert "spread changes with x" in found.method


@pytest.mark.parametrize("true", ["gaussian", "cauchy"])
@pytest.mark.parametrize("predictors", [1, 3])
def test_an_equal_spread_raises_one_false_alarm_in_twenty(true, predictors):
    design = design_for(np.exp(GAUSSIAN.sample(Draws(3), 60, predictors)), "abc")
    assert 0.02 < SpreadTest.of(design, family(true).sample(Draws(4), 1000, 60)).is_unequal.mean() < 0.07


def test_a_small_wide_category_is_noticed_among_many_rows():
    is_rare = np.arange(100_000) < 20
    assert diagnose(is_rare, np.where(is_rare, 20, 1) * GAUSSIAN.sample(Draws(5), 100_000)).spread_p < 0.001


@pytest.mark.parametrize("noise", FAMILIES)
def test_a_new_points_interval_follows_the_spread(noise):
    new, shares = np.array([2.0, 9.5]), []
    for errors in GAUSSIAN.sample(Draws(6), 12, 600):
        found = Inference.of(fit(EVEN_X, EVEN_X * errors[:200], noise), EVEN_X).allowing_for_spread().prediction(new)
        shares.append(found.new_point.covers(new * errors[200:, None]).mean(axis=0))
    assert np.mean(shares, axis=0) == pytest.approx([0.96, 0.96], abs=0.025)


def test_least_squares_is_lms_until_asked_for_hc3():
    data = load("engel")
    usual, model = Inference.of(fit(data.x, data.y), data.x), sm.OLS(data.y, sm.add_constant(data.x))
    hc3, reference = usual.allowing_for_spread(), model.fit(cov_type="HC3", use_t=True)
    assert usual.terms().se == pytest.approx(model.fit().bse)
    assert hc3.terms().p_value == pytest.approx(reference.pvalues)
    assert hc3.prediction(2000).mean.high == pytest.approx(reference.get_prediction([1, 2000]).conf_int()[:, 1])


@pytest.mark.parametrize("noise", FAMILIES)
def test_units_and_origin_change_nothing(noise):
    x, y = np.round(load("engel").x), load("engel").y
    plain, moved = (
        Inference.of(fit(x + origin, unit * y, noise), x + origin).allowing_for_spread().prediction(origin + 2000)
        for origin, unit in ((0, 1), (1e12, 1e-60))
    )
    assert 1e60 * moved.mean.se == pytest.approx(plain.mean.se, rel=1e-4)
    assert 1e60 * moved.new_point.se == pytest.approx(plain.new_point.se, rel=1e-4)


def test_a_spread_that_follows_no_one_predictor_is_noticed():
    x = Draws(7).uniform(300, 2)
    assert diagnose(x, np.abs(x[:, 0] - x[:, 1]) * GAUSSIAN.sample(Draws(8), 300)).spread_p < 0.01


def test_a_balanced_design_can_be_tested():
    x = np.tile([[0, 0], [0, 1], [1, 0], [1, 1]], (25, 1))
    assert diagnose(x, (1 + 4 * x[:, 1]) * GAUSSIAN.sample(Draws(9), 100)).spread_p < 0.01
