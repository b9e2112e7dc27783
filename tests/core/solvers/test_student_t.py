import itertools

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import stats

from core import family, fit, generate, load, score
from core.fitting import fit_many, refit
from core.solvers.student_t import extra_starts
from core.solvers.student_t.likelihood import Likelihood
from core.solvers.student_t.newton import maximise
from core.solvers.student_t.rows import WeightedRows

seeds = st.integers(0, 2**32 - 1)


def highest_by_plain_em(design, y, starts):
    misses = y - starts @ design.T
    scale = np.median(np.abs(misses), axis=1, keepdims=True)
    for _ in range(150):
        weights = 2 / (1 + (misses / scale) ** 2)
        weighted = design.T * weights[:, None]
        misses = y - np.linalg.solve(weighted @ design, (weighted @ y)[..., None])[..., 0] @ design.T
        scale = np.sqrt(np.mean(weights * misses**2, axis=1, keepdims=True))
    return stats.cauchy.logpdf(misses, scale=scale).sum(axis=1).max()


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
    starts = np.linalg.solve(design[pairs], y[pairs, None])[..., 0]
    assert fit(x, y, "cauchy").loglik >= highest_by_plain_em(design, y, starts) - 1e-8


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


@pytest.mark.parametrize("n", [300, 1000])
def test_each_of_ten_small_categories_gets_its_own_best_peak(n):
    x = (np.arange(n)[:, None] // 7 == np.arange(10)).astype(float)
    for seed in range(5):
        random = np.random.default_rng(seed)
        levels, rivals = 30 * random.normal(size=(2, 10))
        y = random.normal(size=n)
        y[:70] += np.where(np.arange(7) < 4, levels[:, None], rivals[:, None]).ravel()
        told = highest_by_plain_em(np.column_stack([np.ones(n), x]), y, np.append(0, levels)[None])
        assert fit(x, y, "cauchy").loglik >= told - 1e-6


def test_stars_have_a_second_cauchy_peak():
    stars = load("stars")
    best = fit(stars.x, stars.y, "cauchy")
    assert [round(best.coef[1], 2), *(round(peak[1], 2) for peak in best.other_peaks)] == [2.33, -0.64]


def test_of_the_starts_that_share_a_lesser_peak_only_one_climbs_it():
    stars = load("stars")
    x, y = stars.x[:, 0], stars.y
    best = fit(x, y, "cauchy")
    lesser = score(x, y, best.other_peaks[0], "cauchy")
    peaks = np.array([[*line.coef, np.log(line.scale)] for line in (best, lesser, lesser)])
    starts = peaks + np.outer([0.01, 0.02, 0.06], [1, 0, 1])
    rows = WeightedRows(np.column_stack([np.ones(len(x)), x]), np.ones(len(x)))
    cauchy = Likelihood(rows, y[None], df=1, least_log_scale=np.array([-30.0]), scale_is_free=True)
    (ends,), (logliks,), _ = maximise(cauchy, starts[None], np.ones((1, 3), bool))
    assert np.isfinite(logliks).tolist() == [True, True, False]
    assert ends[:2] == pytest.approx(peaks[:2], abs=1e-6)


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


@pytest.mark.parametrize("n", [20, 47, 150])
def test_a_line_through_most_of_many_tied_points_is_found(n):
    """Counts and ratings put several lines through a third of the points each."""
    found = []
    for seed in range(200):
        random = np.random.default_rng([seed, n])
        x = random.lognormal(0, 0.7, n)
        x, y = x.round(), (random.normal() * x + random.normal(0, 0.2, n)).round()
        pairs = itertools.combinations(np.unique(np.column_stack([x, y]), axis=0), 2)
        most = max(np.sum((y - b) * (c - a) == (x - a) * (d - b)) for (a, b), (c, d) in pairs if a != c)
        if 2 * most > n:
            found.append(not fit(x, y, "cauchy").has_maximum)
    assert len(found) > 100
    assert all(found)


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
        x, y = random.normal(size=(30, 10)), np.append(np.full(16, 2.0), 9 * random.normal(size=14))
        found = fit_many(x, y[None], family("cauchy"))
        assert found.scale[0] == 0
        assert found.coef[0] == pytest.approx([2] + [0] * 10, abs=1e-9)


def planted(random, kind, n, k):
    """Two planes that share the points about evenly. Returns the data and each plane's coefficients."""
    x = random.lognormal(size=(n, k)) if random.random() < 0.3 else random.normal(size=(n, k))
    planes = random.normal(size=(2, k + 1)) + np.array([[1], [-1]])
    astray = np.arange(n) < n * random.uniform(0.3, 0.48)
    match kind:
        case "parallel":
            planes[1] = planes[0] + 10 * np.eye(k + 1)[0]
            x[astray] += random.normal(size=k)
        case "far in x":
            x[astray, 0] += random.uniform(3, 20)
        case "clump":
            x[astray] = 4 * random.normal(size=k) + x[astray] / 10
    design = np.column_stack([np.ones(n), x])
    y = np.where(astray, design @ planes[1], design @ planes[0]) + random.normal(size=n) * 10 ** random.uniform(-3, -1)
    return design, y, planes


@pytest.mark.parametrize("kind", ["crossing", "parallel", "far in x", "clump"])
def test_the_search_climbs_as_high_as_one_that_is_told_the_true_planes(kind):
    for seed, (n, k) in enumerate(3 * list(itertools.product([200, 1500], [1, 3, 10]))):
        design, y, planes = planted(np.random.default_rng(seed), kind, n, k)
        assert fit(design[:, 1:], y, "cauchy").loglik >= highest_by_plain_em(design, y, planes) - 1e-6


def bare_majority(seed, n, k):
    random = np.random.default_rng(seed)
    x = random.normal(size=(n, k))
    return x, x.sum(axis=1) + np.where(np.arange(n) <= n // 2, 0, 5 * random.normal(size=n))


def test_a_single_fit_searches_longer_where_the_usual_starts_miss():
    x, y = bare_majority(0, 30, 9)
    assert fit_many(x, y[None], family("cauchy")).scale[0] > 0
    best = fit(x, y, "cauchy")
    assert not best.has_maximum
    assert best.coef == pytest.approx([0] + [1] * 9, abs=1e-9)


def test_a_search_that_cannot_try_enough_starts_says_so(monkeypatch):
    monkeypatch.setattr(extra_starts, "MOST_WORK", 1e7)
    x, y = bare_majority(0, 40, 10)
    y += generate(40).y
    assert "there may be a higher one" in fit(x, y, "cauchy").note
    assert fit(x, y, "student_t").note == fit(x[:, :3], y, "cauchy").note == ""


@pytest.mark.parametrize("df", [1, 4])
def test_one_or_two_predictors_never_pay_for_the_longer_search(df):
    assert {extra_starts.Budget.of(n, p, df) for n in range(4, 40) for p in (2, 3)} == {extra_starts.Budget()}


def test_a_refit_keeps_the_peak_that_the_longer_search_found():
    x, y = bare_majority(0, 30, 9)
    y += generate(30).y * 1e-6
    best = fit(x, y, "cauchy")
    assert refit(x[:-1], y[:-1], [best], 1)[0].coef == pytest.approx(best.coef, abs=1e-3)
