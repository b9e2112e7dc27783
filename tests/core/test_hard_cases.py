import tracemalloc
from fractions import Fraction

import numpy as np
import pandas as pd
import pytest
from scipy import stats

from core import DataProblem, fit, generate, score
from core.design import design_for


def test_one_wild_value_among_mostly_tied_ones_does_not_erase_the_other_residuals():
    x, y = np.arange(30.0), np.append(np.zeros(18), [*range(1, 12), 1e15])
    best = fit(x, y, "laplace")
    assert best.residuals[:-1] == pytest.approx((y - best.coef[0] - best.coef[1] * x)[:-1], abs=1e-9)


@pytest.mark.parametrize("period", [4, 10, 31])
def test_a_wild_value_in_every_so_many_rows_does_not_set_the_units(period):
    data = generate(3000, 1, 2, seed=6)
    best = fit(data.x, np.where(np.arange(3000) % period, data.y, 1e15), "cauchy")
    assert best.has_maximum
    assert best.coef == pytest.approx([1, 2], abs=0.2)


@pytest.mark.parametrize("noise", ["gaussian", "laplace", "cauchy"])
def test_wide_data_takes_memory_in_proportion(noise):
    random = np.random.default_rng(4)
    x = random.normal(size=(3000, 60))
    y = x.sum(axis=1) + random.standard_t(3, len(x))
    tracemalloc.start()
    best = fit(x, y, noise)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 30 * x.nbytes
    assert best.coef[1:] == pytest.approx(np.ones(60), abs=0.15)


@pytest.mark.parametrize("noise", ["laplace", "cauchy"])
def test_an_enormous_outlier_does_not_drown_the_rest(noise):
    data = generate(30, seed=5)
    far, farther = (fit(data.x, np.append(data.y[:-1], wild), noise) for wild in (1e7, 1e15))
    assert farther.has_maximum
    assert farther.coef == pytest.approx(far.coef, abs=1e-5)


def test_least_squares_keeps_its_digits_on_a_polynomial():
    x = np.arange(21.0)[:, None] ** np.arange(1, 6)
    exact = [Fraction(1, 2**power) for power in range(6)]
    assert fit(x, 1 + x @ np.array(exact[1:], dtype=float)).coef == pytest.approx(exact, rel=1e-9)


def test_the_qr_factors_stay_true_on_nearly_collinear_predictors():
    design = design_for(np.linspace(1, 2, 200)[:, None] ** np.arange(1, 11), list("abcdefghij"))
    assert np.linalg.cond(design.matrix) > 1e9
    assert design.q.T @ design.q == pytest.approx(np.eye(11), abs=1e-14)
    assert design.q @ design.r == pytest.approx(design.matrix, abs=1e-13)


def test_scoring_goes_point_by_point():
    line = score([0, 1, 2], [1, 2, 9], [1, 2], "laplace", scale=2)
    assert line.residuals.tolist() == [0, -1, 4]
    assert line.rss == 17
    assert line.log_heights == pytest.approx(stats.laplace.logpdf([0, -1, 4], scale=2))
    assert line.aic is None


X, Y = [1, 2, 3, 4, 5], [2, 1, 4, 3, 7]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ((X, [2, 1, np.nan, 3, 7]), r"y has a missing value \(NaN\) in row 3"),
        ((X, [2, None, 4, 3, 7]), "y has a missing value"),
        ((X, np.ma.array(Y, mask=[0, 0, 0, 1, 0])), "missing value .* row 4"),
        (([1, 2, 3, 4, np.inf], Y), "x has an infinite value in row 5"),
        ((X, [1e200, 1, 4, 3, 7]), "too large"),
        ((X, Y[:4]), "x has 5 rows and y has 4"),
        ((X, Y, "poisson"), "no noise family called 'poisson'. Choose from gaussian, laplace"),
        ((X, Y, "student_t", 0), "degrees of freedom"),
        ((list("abcde"), Y), "only real numbers"),
        ((np.arange(5).astype("datetime64[D]"), Y), "dates"),
        ((X[:2], Y[:2]), "at least 3, and the data has 2"),
        (([], []), "the data has 0"),
        ((pd.Series([3] * 5, name="dose"), Y), "Every value of dose is the same"),
        (([0.3, 0.1 + 0.2, 0.3, 0.3, 0.3], Y), "Every value of x is the same"),
        ((np.column_stack([X, [7] * 5]), Y), "column 2 of x"),
        ((pd.DataFrame({"C": X, "F": 1.8 * np.array(X) + 32}), Y), "collinear: F is"),
        ((X, np.ones((5, 2))), "single column"),
    ],
)
def test_bad_input_gets_a_sentence(arguments, message):
    with pytest.raises(DataProblem, match=message):
        fit(*arguments)
