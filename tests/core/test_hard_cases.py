import itertools
import tracemalloc
from fractions import Fraction

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import optimize, stats

from core import DataProblem, fit, generate, load, score
from core.design import design_for
from core.solvers.band import least_absolute_in_band
from core.solvers.simplex import least_absolute

seeds = st.integers(0, 2**32 - 1)


@settings(max_examples=150)
@given(seed=seeds, n=st.integers(12, 300), k=st.integers(1, 6), ties=st.booleans())
def test_laplace_matches_a_linear_programme(seed, n, k, ties):
    random = np.random.default_rng(seed)
    x, y = 2 * random.normal(size=(n, k)), random.standard_cauchy(n)
    if ties:
        x, y = x.round(), y.round()
    design = np.column_stack([np.ones(n), x])
    least = -optimize.linprog(-y, A_eq=design.T, b_eq=np.zeros(k + 1), bounds=(-1, 1)).fun
    assert np.abs(y - design @ fit(x, y, "laplace").coef).sum() == pytest.approx(least, rel=1e-9)


def test_laplace_finishes_where_lines_tie_and_many_points_lie_on_each():
    for seed in range(400):
        random = np.random.default_rng(seed)
        x = np.vstack([np.eye(5, 4), random.random((25, 4)) < 0.4])
        y = random.integers(0, 4, 30)
        design = np.column_stack([np.ones(30), x])
        least = -optimize.linprog(-y, A_eq=design.T, b_eq=np.zeros(5), bounds=(-1, 1)).fun
        assert np.abs(fit(x, y, "laplace").residuals).sum() == pytest.approx(least, rel=1e-9)


@pytest.mark.parametrize("wild", [1e9, 1e50])
def test_how_far_out_a_wild_value_lies_does_not_move_a_laplace_plane(wild):
    for seed in range(20):
        random = np.random.default_rng(seed)
        x, y = random.normal(size=(60, 6)), random.normal(size=59)
        near, far = (fit(x, np.append(y, last), "laplace").coef for last in (100, wild))
        assert far == pytest.approx(near, abs=1e-10)


@pytest.mark.parametrize(("k", "ties"), [(2, False), (2, True), (5, False), (5, True)])
def test_laplace_is_exact_on_many_rows(k, ties):
    random = np.random.default_rng(1)
    x = 3 * random.lognormal(size=(12_000, k))
    y = x.sum(axis=1) + 3 * random.standard_t(2, len(x))
    if ties:
        x, y = x.round(), y.round()
    design = np.column_stack([np.ones(len(y)), x])
    least = -optimize.linprog(-y, A_eq=design.T, b_eq=np.zeros(k + 1), bounds=(-1, 1), method="highs-ipm").fun
    assert np.abs(y - design @ fit(x, y, "laplace").coef).sum() == pytest.approx(least, rel=1e-10)


@pytest.mark.parametrize("kind", ["rare category", "far points", "curved", "rounded", "lopsided counts", "tied lines"])
def test_a_band_of_rows_gives_the_same_laplace_lines_as_all_of_them(kind):
    random = np.random.default_rng(2)
    x = random.normal(size=(6000, 2))
    y = x.sum(axis=1) + random.standard_t(2, len(x))
    match kind:
        case "rare category":
            x[:, 1] = np.arange(len(x)) < 2
        case "far points":
            x[:3] *= 1e5
        case "curved":
            y = x[:, 0] ** 5 * random.lognormal(size=len(x))
        case "rounded":
            x = x.round()
            y = x.sum(axis=1) + random.integers(-2, 3, len(x))
        case "lopsided counts":
            x = x.round()
            y = random.random(len(x)) < 0.5 + 0.01 * x[:, 0]
        case "tied lines":
            x = np.tile([[0, 0], [0, 1], [1, 0]], (2000, 1))
    design, responses = design_for(x, "ab"), y[None].astype(float)
    in_band, in_full = least_absolute_in_band(design, responses)[0], least_absolute(design.matrix, responses)[0]
    assert in_band[:, 1:].min(axis=0) == pytest.approx(in_full[:, 1:].min(axis=0), abs=1e-9)
    assert in_band[:, 1:].max(axis=0) == pytest.approx(in_full[:, 1:].max(axis=0), abs=1e-9)


def test_laplace_reports_a_tie_in_any_units():
    phones, cars = load("phones"), load("cars")
    best = fit(phones.x, phones.y, "laplace")
    assert best.note == "Many lines tie under Laplace noise, with any slope from 1.157 to 1.622."
    assert fit(phones.x * -7 + 3, phones.y / 9, "laplace").coef[1] * -63 == pytest.approx(best.coef[1])
    assert fit(cars.x, cars.y, "laplace").note == ""


@settings(max_examples=15)
@given(seed=seeds, bad=st.integers(1, 6), reach=st.sampled_from([0, 4, 30]))
def test_no_line_through_two_points_climbs_higher_than_the_cauchy_fit(seed, bad, reach):
    random = np.random.default_rng(seed)
    x = random.normal(size=15)
    y = x + 0.3 * random.normal(size=15)
    x[:bad] += reach
    y[:bad] -= 5
    design = np.column_stack([np.ones(15), x])
    pairs = np.array(list(itertools.combinations(range(15), 2)))
    misses = y - np.linalg.solve(design[pairs], y[pairs, None])[..., 0] @ design.T
    scale = np.median(np.abs(misses), axis=1, keepdims=True)
    for _ in range(300):  # Plain EM, from every pair.
        weights = 2 / (1 + (misses / scale) ** 2)
        weighted = design.T * weights[:, None]
        misses = y - np.linalg.solve(weighted @ design, (weighted @ y)[..., None])[..., 0] @ design.T
        scale = np.sqrt(np.mean(weights * misses**2, axis=1, keepdims=True))
    assert fit(x, y, "cauchy").loglik >= stats.cauchy.logpdf(misses, scale=scale).sum(axis=1).max() - 1e-8


def test_cauchy_finds_the_majority_in_large_data():
    random = np.random.default_rng(0)
    x = np.append(random.normal(size=14_000), 9 + random.normal(size=6000) / 3)
    y = np.append(2 * x[:14_000], np.full(6000, -9.0)) + random.normal(size=20_000) / 100
    assert fit(x, y, "cauchy").coef[1] == pytest.approx(2, abs=0.02)


@pytest.mark.parametrize("cluster", ["far in x", "far in y"])
def test_cauchy_finds_a_bare_majority_among_more_predictors_than_chance_starts_can_cover(cluster):
    random = np.random.default_rng(5)
    x = random.normal(size=(600, 25))
    y = x.sum(axis=1) + random.normal(size=600) / 10_000
    if cluster == "far in x":
        x[:240, 0] += 10
    else:
        y[:285] += 30
    assert np.median(np.abs(fit(x, y, "cauchy").residuals[300:])) < 0.05


def test_cauchy_finds_the_narrow_peak_of_one_far_point():
    data = generate(3000, seed=2)
    near = fit(data.x, data.y, "cauchy")
    slope = near.coef[1] + near.se[1]
    x, y = np.append(data.x, 1e6), np.append(data.y, 1 + slope * 1e6)
    assert abs(fit(x, y, "cauchy").residuals[-1]) < near.scale


@pytest.mark.parametrize("n", [400, 30_000])
def test_cauchy_finds_the_majority_within_each_rare_category(n):
    random = np.random.default_rng(3)
    category = np.arange(n) // 7
    x = (category[:, None] == np.arange(6)).astype(float)
    y = random.normal(size=n) / 10
    y[:42] += np.tile([5, 5, 5, 5, 20, 20, 90], 6)  # Each category's mean is nearest its lesser peak.
    assert fit(x, y, "cauchy").coef[1:] == pytest.approx(np.full(6, 5), abs=0.3)


def test_stars_have_a_second_cauchy_peak():
    stars = load("stars")
    best = fit(stars.x, stars.y, "cauchy")
    assert [round(best.coef[1], 2), *(round(peak[1], 2) for peak in best.other_peaks)] == [2.33, -0.64]


@pytest.mark.parametrize(
    ("df", "n", "on_line", "has_maximum"),
    [(1, 11, 5, True), (1, 11, 6, False), (4, 20, 15, True), (4, 20, 17, False), (1, 5000, 2501, False)],
)
def test_too_many_points_on_one_line_leave_no_maximum(df, n, on_line, has_maximum):
    data = generate(n, seed=3)
    y = np.where(np.arange(n) < on_line, 0.1 + 0.7 * data.x[:, 0], data.y)
    best = fit(data.x, y, "student_t", df)
    assert best.has_maximum == has_maximum
    if not has_maximum:
        assert best.coef == pytest.approx([0.1, 0.7])
        assert best.note.startswith(f"{on_line:,} of the {n:,} points lie exactly on one line")
        assert best.aic is None


def test_exactly_half_on_a_line_can_level_off_without_a_maximum():
    x, y = [0, 1, 2, 3, 4, 5], [0, 9, 2, -8, 4, 30]
    assert not fit(x, y, "cauchy").has_maximum
    narrow, narrower = (score(x, y, [0, 1], "cauchy", scale=scale).loglik for scale in (1e-2, 1e-3))
    assert narrow < narrower < narrow + 1e-3


@pytest.mark.parametrize(("n", "k"), [(4, 1), (10, 4), (150, 1)])
def test_a_likelihood_that_levels_off_is_never_taken_for_a_very_narrow_peak(n, k):
    for seed in range(25):
        random = np.random.default_rng(seed)
        x = random.normal(size=(n, k))
        y = x.sum(axis=1) + np.where(np.arange(n) < n // 2, 0, random.standard_cauchy(n))
        assert not 0 < fit(x, y, "cauchy").scale < 1e-5


def test_a_mostly_tied_response_has_no_cauchy_maximum_among_many_predictors():
    for seed in range(5):
        random = np.random.default_rng(seed)
        best = fit(random.normal(size=(30, 10)), np.append(np.full(16, 2.0), 9 * random.normal(size=14)), "cauchy")
        assert not best.has_maximum
        assert best.coef == pytest.approx([2] + [0] * 10, abs=1e-9)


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
