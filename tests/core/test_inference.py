import numpy as np
import pytest
import statsmodels.api as sm

from core import FAMILIES, DataProblem, family, generate, load
from core.draws import Draws
from core.fitting import fit_many
from core.inference import gaussian_intervals, terms

GAUSSIAN = family("gaussian")
OTHERS = [noise for noise in FAMILIES.values() if noise != GAUSSIAN]
each_other_family = pytest.mark.parametrize("noise", OTHERS, ids=lambda noise: noise.name)


def test_cars_agrees_with_r():
    # R 4.2: summary(lm(dist ~ speed, cars)) and confint().
    found = terms(load("cars").x, load("cars").y, GAUSSIAN)
    assert found.se == pytest.approx([6.7584402, 0.4155128], rel=1e-6)
    assert found.low == pytest.approx([-31.167850, 3.096964], rel=1e-6)
    assert found.high == pytest.approx([-3.990340, 4.767853], rel=1e-6)
    assert found.p_value == pytest.approx([1.231882e-02, 1.489836e-12], rel=1e-5, abs=0)


def test_several_predictors_at_another_level_agree_with_statsmodels():
    data = load("stackloss")
    found, reference = terms(data.x, data.y, GAUSSIAN, 0.8), sm.OLS(data.y, sm.add_constant(data.x)).fit()
    assert np.column_stack([found.low, found.high]) == pytest.approx(reference.conf_int(0.2))
    assert found.p_value == pytest.approx(reference.pvalues)


def test_batched_intervals_match_those_of_each_sample():
    x, responses = load("stackloss").x, Draws(2).uniform(3, 21)
    batch = gaussian_intervals(x, responses)
    for row, y in enumerate(responses):
        assert batch.low[row] == pytest.approx(terms(x, y, GAUSSIAN).low)


@each_other_family
@pytest.mark.parametrize(("n", "predictors", "samples"), [(30, 1, 3000), (30, 3, 1000), (200, 1, 800), (80, 5, 250)])
def test_intervals_cover_93_to_97_per_cent(noise, n, predictors, samples):
    x = np.exp(2 * Draws(5).uniform(n, predictors))
    truth = np.arange(1.0, predictors + 2)
    responses = truth[0] + x @ truth[1:] + 3 * noise.sample(Draws(6), samples, n)
    fits = fit_many(x, responses, noise, quick=True)
    # At the same x, every sample's interval is the same multiple of its scale. Two samples show that.
    first, second = (terms(x, y, noise) for y in responses[:2])
    reach = (first.high - first.estimate) / fits.scale[0]
    assert (second.high - second.estimate) / fits.scale[1] == pytest.approx(reach, rel=1e-4)
    covered = np.abs(fits.coef - truth) <= reach * fits.scale[:, None]
    assert 0.93 <= covered.mean() <= 0.97


@each_other_family
@pytest.mark.parametrize("n", [30, 400])
def test_the_p_value_passes_5_per_cent_where_the_interval_reaches_zero(noise, n):
    data = generate(n, noise=noise)
    low = terms(data.x, data.y, noise).low[1]
    kept, rejected = (terms(data.x, data.y - (low + nudge) * data.x[:, 0], noise) for nudge in (1e-5, -1e-5))
    assert rejected.p_value[1] <= 0.05 < kept.p_value[1]


@each_other_family
def test_a_simulated_p_value_stops_at_its_floor(noise):
    data = generate(30, slope=100, noise=noise)
    found = terms(data.x, data.y, noise)
    assert found.p_value[1] == found.least_p > 0


def test_a_coefficient_that_rests_on_a_few_rows_is_flagged():
    data, laplace = generate(5000, noise="laplace"), family("laplace")
    rare = np.arange(5000) < 3
    assert "A few rows" not in terms(data.x, data.y, laplace).method
    assert "A few rows" in terms(np.column_stack([data.x, rare]), data.y, laplace).method


@pytest.mark.parametrize("noise", FAMILIES.values(), ids=FAMILIES)
def test_no_maximum_and_a_bad_level_are_refused(noise):
    with pytest.raises(DataProblem, match="no maximum"):
        terms([1, 2, 3, 4, 5], [2, 4, 6, 8, 10], noise)
    with pytest.raises(DataProblem, match="level"):
        terms(load("cars").x, load("cars").y, noise, level=95)
