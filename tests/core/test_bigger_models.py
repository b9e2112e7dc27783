"""The claims of Bigger models."""

import numpy as np
import pytest
import statsmodels.api as sm
from numpy.polynomial import Polynomial

from core import DataProblem, fit, load, score
from core.lessons.models import collinear, hidden_cause, polynomials, transforms
from core.lessons.models.polynomials import GRID, TRAINING_X, compare_degrees, split_variance

TRUE_DEGREE = 3


@pytest.fixture(scope="module")
def comparisons():
    return [compare_degrees(seed) for seed in range(1, 31)]


@pytest.mark.parametrize("law", transforms.LAWS.values(), ids=transforms.LAWS)
def test_the_best_power_on_the_dial_is_the_laws_own(law):
    best = min(transforms.power_fits(law), key=lambda rung: rung.rss)
    x, y = law.measure()
    assert best.power == law.power
    assert best.coef == pytest.approx(sm.OLS(y, sm.add_constant(x**law.power)).fit().params)
    assert best.curve[[0, -1]] == pytest.approx(best.fitted[[0, -1]])


@pytest.mark.parametrize("degree", [1, 3, 12])
def test_each_degree_agrees_with_numpy_and_statsmodels(comparisons, degree):
    sample, found = comparisons[0], comparisons[0].degrees[degree - 1]
    expected = Polynomial.fit(TRAINING_X, sample.y, degree)
    assert found.curve == pytest.approx(expected(GRID), abs=1e-7)
    assert found.held_out == pytest.approx(np.sqrt(np.mean((sample.held_out_y - expected(sample.held_out_x)) ** 2)))
    model = sm.OLS(sample.y, np.vander(TRAINING_X / 5 - 1, degree + 1)).fit()
    assert found.aic == pytest.approx(model.aic + 2)  # statsmodels leaves out the scale.
    assert found.bic == pytest.approx(model.bic + np.log(len(sample.y)))


def test_training_error_only_falls_and_wildness_only_grows(comparisons):
    for sample in comparisons:
        assert (np.diff([degree.training for degree in sample.degrees]) <= 0).all()
        assert sample.degrees[0].wildness < sample.degrees[5].wildness < sample.degrees[-1].wildness


def test_held_out_error_is_least_at_the_true_degree_on_average(comparisons):
    errors = np.mean([[degree.held_out for degree in sample.degrees] for sample in comparisons], axis=0)
    assert errors.argmin() + 1 == TRUE_DEGREE
    assert errors[-1] > 1.5 * errors.min()


def test_bic_never_picks_a_higher_degree_than_aic_and_both_can_be_fooled(comparisons):
    aic, bic = (np.array([sample.best_by(name) for sample in comparisons]) for name in ("aic", "bic"))
    assert (bic <= aic).all()
    assert np.bincount(bic).argmax() == TRUE_DEGREE < bic.max()


def test_r2_never_falls_with_the_degree_but_adjusted_r2_can():
    data = load("cars")
    splits = [split_variance(data.x[:, 0], data.y, degree) for degree in range(1, 7)]
    model = sm.OLS(data.y, np.vander(data.x[:, 0], 3)).fit()
    assert (splits[1].r2, splits[1].adjusted_r2) == pytest.approx((model.rsquared, model.rsquared_adj))
    assert splits[1].r2 == pytest.approx(splits[1].fitted.var() / data.y.var())
    assert np.diff([split.r2 for split in splits]).min() > 0 > np.diff([split.adjusted_r2 for split in splits]).min()
    assert split_variance(1e15 + data.x[:, 0], 1e15 + data.y, 6).r2 == pytest.approx(splits[5].r2)


@pytest.mark.parametrize(
    ("x", "y", "words"),
    [
        ([1, 2, 3], [1, 3, 2], "at least 4 points"),
        ([1, 1, 2, 2, 2], [1, 2, 3, 4, 5], "3 well-separated values"),
        ([1, 2, 3, 4], [5, 5, 5, 5], "no variance"),
        ([1, 1, 1, 1], [1, 2, 3, 4], "Every value of x"),
    ],
)
def test_an_impossible_parabola_is_refused_in_words(x, y, words):
    with pytest.raises(DataProblem, match=words):
        polynomials.split_variance(np.array(x, float), np.array(y, float), 2)


@pytest.mark.parametrize("correlation", [0, 0.6, 0.99])
def test_correlation_inflates_each_slope_but_not_their_sum(correlation):
    found = collinear.planes(correlation)
    assert np.corrcoef(found.x.T)[0, 1] == pytest.approx(correlation, abs=1e-12)
    assert found.vif == pytest.approx(1 / (1 - correlation**2))
    assert found.se == pytest.approx(np.sqrt(found.vif / collinear.POINTS))
    assert found.coef[:, 1:].std(axis=0) == pytest.approx([found.se] * 2, rel=0.2)
    assert found.coef[:, 1:].sum(axis=1).std() < 0.3


def test_each_ring_is_a_contour_of_the_likelihood():
    found = collinear.planes(0.9)
    x, y, peak = found.x, found.responses[0], found.coef[0]
    for drop, ring in zip(collinear.DROPS, found.rings, strict=True):
        logliks = [score(x, y, peak + np.append(0, step), scale=1).loglik for step in ring[::5]]
        assert logliks == pytest.approx([fit(x, y, scale=1).loglik - drop] * len(logliks))


def test_the_slope_is_strong_alone_and_vanishes_beside_the_common_cause():
    summers = [hidden_cause.summer(seed) for seed in range(300)]
    alone, together = (
        [hidden_cause.ice_cream_slope(days, with_heat) for days in summers] for with_heat in (False, True)
    )
    assert all(found.slope > 3 * found.margin and found.r2 > 0.65 for found in alone)
    assert abs(np.mean([found.slope for found in together])) < 0.06
    assert 0.92 < np.mean([abs(found.slope) < found.margin for found in together]) < 0.98


def test_taking_out_the_heat_ends_at_the_slope_of_the_bigger_model():
    days = hidden_cause.summer(1)
    _, own, heat = sm.OLS(days.burns, sm.add_constant(np.column_stack([days.ices, days.heat]))).fit().params
    steps = hidden_cause.partial_out_heat(days)
    assert steps[-1].coef[1] == pytest.approx(own)
    assert steps[0].coef[1] == pytest.approx(own + heat * fit(days.ices, days.heat).coef[1])
