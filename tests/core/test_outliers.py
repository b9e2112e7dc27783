"""The claims that Outliers makes."""

import numpy as np
import pytest
from scipy import stats

from core import FAMILIES, family, fit, generate, load
from core.framing import featured
from core.outliers import (
    favoured,
    follower,
    laplace_leverage_limit,
    left_out,
    relative_cost,
    shifts,
    slope_by_distance,
    slope_by_share,
)
from core.points import Points

GAUSSIAN, LAPLACE, CAUCHY = THREE = [FAMILIES[name] for name in ("gaussian", "laplace", "cauchy")]
DATA = generate(40, seed=6)
POINTS = Points.edited(DATA.x[:, 0], DATA.y, {})


def test_the_cost_of_a_point_ten_sigma_out():
    cauchy = stats.cauchy(scale=stats.norm.ppf(0.75))
    expected = (cauchy.logpdf(0) - cauchy.logpdf(10)) / (cauchy.logpdf(0) - cauchy.logpdf(1))
    assert [relative_cost(noise, 10) for noise in THREE] == pytest.approx([100, 10, expected])


@pytest.mark.parametrize(("lift", "expected"), [(0, None), (60, GAUSSIAN)])
def test_a_line_is_said_to_follow_a_point_only_when_it_clearly_does(lift, expected):
    without = [fit(POINTS.x, POINTS.y, noise).coef for noise in THREE]
    lines = [fit(np.append(POINTS.x, 9), np.append(POINTS.y, 8 + lift), noise) for noise in THREE]
    assert follower(dict(zip(THREE, shifts(lines, without, 9), strict=True)), margin=1) is expected


def test_one_point_moving_out():
    sweep = slope_by_distance(POINTS, 9, 40, THREE)
    clean = {noise: fit(POINTS.x, POINTS.y, noise).coef[1] for noise in THREE}
    gaussian, laplace, cauchy = (sweep.slopes[noise] for noise in THREE)
    assert np.ptp(np.diff(gaussian) / np.diff(sweep.damage)) < 1e-9
    assert laplace[-1] == pytest.approx(laplace[-10])
    assert abs(cauchy[-1] - clean[CAUCHY]) < 0.2 * np.abs(cauchy - clean[CAUCHY]).max()


def test_gaussian_breaks_down_first_and_cauchy_last():
    sweep = slope_by_share(POINTS, THREE)
    breaks = [sweep.damage[np.argmax(sweep.slopes[noise] < 0.4)] for noise in THREE]
    assert 0 < breaks[0] < breaks[1] < breaks[2] <= 0.5


def test_student_t_runs_from_cauchy_to_gaussian():
    data = load("wild_y")
    for df, limit in ((1, "cauchy"), (1e6, "gaussian")):
        assert fit(data.x, data.y, family("student_t", df)).coef == pytest.approx(fit(data.x, data.y, limit).coef, 1e-4)


@pytest.mark.parametrize("truth", THREE)
def test_aic_favours_the_family_that_made_the_data(truth):
    data = generate(500, noise=truth)
    assert [line.noise for line in favoured([fit(data.x, data.y, noise) for noise in THREE])] == [truth]


def test_nothing_is_favoured_when_a_likelihood_has_no_maximum():
    data = load("anscombe3")
    assert favoured([fit(data.x, data.y, noise) for noise in THREE]) == []


def test_points_keep_their_numbers_through_edits():
    points = Points.edited(np.arange(3.0), np.zeros(3), {0: None, 2: (5, 6), 4: (7, 8)})
    assert (points.numbers.tolist(), points.x.tolist(), points.y.tolist()) == ([1, 2, 4], [1, 5, 7], [0, 6, 8])


def test_a_removed_point_is_not_counted_among_those_left_out():
    phones = load("phones")
    points = Points.edited(phones.x[:, 0], phones.y, {14: None, 15: None})
    assert left_out(points, 19, phones.about.suspects) == (19, 16, 17, 18)


@pytest.mark.parametrize("seed", range(12))
def test_the_laplace_line_must_pass_through_a_point_only_beyond_the_limit(seed):
    data = generate(5 + seed, seed=seed)
    x, limit = data.x[:, 0], laplace_leverage_limit(data.x[:, 0])
    for height in (-1e5, 1e5):
        beyond, short = (fit([*x, limit + step], [*data.y, height], "laplace") for step in (0.01, -0.01))
        assert beyond.residuals[-1] == pytest.approx(0, abs=1e-6)
        assert abs(short.residuals[-1]) > 1


@pytest.mark.parametrize("seed", range(8))
def test_the_worst_point_of_every_fit_is_marked(seed):
    data = generate(200, noise="cauchy", seed=seed)
    lines = [fit(data.x, data.y, noise) for noise in THREE]
    marked = featured(data.x[:, 0], lines)
    assert {np.abs(line.residuals).argmax() for line in lines} <= set(marked)
    assert len(marked) < 20
