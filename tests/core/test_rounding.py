"""Every family against exact arithmetic, on numbers that are hard for floats."""

import itertools
from fractions import Fraction
from functools import cache

import numpy as np
import pytest

from core import FAMILIES, DataProblem, fit
from core.diagnostics import diagnose

each_family = pytest.mark.parametrize("noise", FAMILIES)
SEEDS = range(2)


def plain(random, values):
    return values


def subtracted(random, values, largest=3):
    """As a spreadsheet's after − before."""
    before = (10 ** random.uniform(0, largest) * random.uniform(1, 2, len(values))).round(1)
    return (before + values).round(1) - before


def most(random, values, value):
    return np.where(random.permutation(len(values)) < random.uniform(0.55, 0.75) * len(values), value, values)


KINDS = {
    "plain": plain,
    "last bits": lambda random, v: most(random, v, 0.3 + 2.0**-54 * random.integers(-2, 3, len(v))),
    "after − before": lambda random, v: subtracted(random, most(random, v, 0.3)),
    "large after − before": lambda random, v: subtracted(random, most(random, v, 0.3), largest=9),
    "saved to 15 digits": lambda random, v: np.array(
        [float(f"{u:.15g}") for u in subtracted(random, most(random, v, 0.3))]
    ),
    "nearly zero": lambda random, v: subtracted(random, most(random, v, 0.3)) - 0.3,
    "large last bits": lambda random, v: 1e11 * most(random, v, 0.3 + 2.0**-54 * random.integers(-2, 3, len(v))),
    "mostly tiny": lambda random, v: most(random, v, 1e-12 * v),
    "one wild": lambda random, v: np.append(v[1:], 1e13),
    "many magnitudes": lambda random, v: v * 10.0 ** random.integers(-6, 7, len(v)),
    "timestamps": lambda random, v: 1.7e9 + v,
    "few digits left": lambda random, v: 1e14 + v,
    "tiny units": lambda random, v: 1e-20 * v,
}
each_pair = pytest.mark.parametrize(
    ("x_kind", "y_kind"), [pair for pair in itertools.product(KINDS, KINDS) if "plain" in pair or len(set(pair)) == 1]
)


def table(seed, x_kind, y_kind):
    random = np.random.default_rng(seed)
    n = random.integers(10, 16)
    x = KINDS[x_kind](random, random.uniform(1, 9, n))
    return x, KINDS[y_kind](random, 5 + 3 * random.normal(size=n))


def exact(values):
    return np.array([Fraction(value) for value in values])


@cache
def through_pairs(*which):
    """The exact residuals of every line through two points."""
    x, y = map(exact, table(*which))
    pairs = [(i, j) for i, j in itertools.combinations(range(len(x)), 2) if x[i] != x[j]]
    return np.array([y - y[i] - (x - x[i]) * ((y[j] - y[i]) / (x[j] - x[i])) for i, j in pairs], dtype=float)


@each_pair
def test_least_squares_is_exact(x_kind, y_kind):
    for seed in SEEDS:
        x, y = table(seed, x_kind, y_kind)
        dx, dy = (values - values.sum() / len(x) for values in (exact(x), exact(y)))
        slope = (dx @ dy) / (dx @ dx)
        rss = dy @ dy - slope * (dx @ dy)
        se = float(rss / (len(x) - 2) / (dx @ dx)) ** 0.5
        best = fit(x, y)
        assert (best.rss, best.se[1]) == pytest.approx((float(rss), se), rel=1e-6, abs=0)
        assert best.coef[1] == pytest.approx(float(slope), rel=1e-12, abs=1e-6 * se)
        assert diagnose(x, y).r2 == pytest.approx(float(1 - rss / (dy @ dy)), abs=1e-8)


@each_pair
def test_least_absolute_deviations_is_exact(x_kind, y_kind):
    for seed in SEEDS:
        x, y = table(seed, x_kind, y_kind)
        least = np.abs(through_pairs(seed, x_kind, y_kind)).sum(axis=1).min()
        assert len(x) * fit(x, y, "laplace").scale == pytest.approx(least, rel=1e-6, abs=0)


@each_pair
@pytest.mark.parametrize("noise", ["cauchy", "student_t"])
def test_a_peak_is_true_and_above_every_line_through_two_points(noise, x_kind, y_kind):
    for seed in SEEDS:
        x, y = table(seed, x_kind, y_kind)
        best = fit(x, y, noise)
        residuals = through_pairs(seed, x_kind, y_kind)
        if not best.has_maximum:  # Only the ties that were planted in y can do that.
            assert np.median(np.abs(y - np.median(y))) <= 1e-9 * np.ptp(y)
            assert np.mean(best.residuals == 0) >= best.noise.df / (best.noise.df + 1)
            continue
        scales = best.noise.best_scale(residuals)[:, None]
        peaked = scales[:, 0] > 1e-10 * np.median(np.abs(y - np.median(y)))
        assert best.loglik >= best.noise.log_heights(residuals[peaked], scales[peaked]).sum(axis=1).max() - 1e-4
        assert best.scale == pytest.approx(best.noise.best_scale(best.residuals), rel=1e-3, abs=0)


@each_family
@pytest.mark.parametrize("column", ["x", "y", "another x"])
def test_values_equal_but_for_rounding_fit_as_equal_values_do(noise, column):
    for seed in range(10):
        random = np.random.default_rng(seed)
        n = random.choice([15, 40, 300])
        x, y = random.normal(size=(2, n))
        clean = most(random, random.uniform(1, 9, n).round(1), 0.3)
        rough, tidy = (
            fit(*{"x": (v, y), "y": (x, v), "another x": (np.column_stack([x, v]), y)}[column], noise)
            for v in (subtracted(random, clean), clean)
        )
        assert rough.note == tidy.note
        assert rough.scale == pytest.approx(tidy.scale, rel=1e-6, abs=0)
        assert rough.residuals == pytest.approx(tidy.residuals, abs=1e-6)


@each_family
def test_a_column_that_is_constant_but_for_rounding_is_constant(noise):
    before = np.arange(1, 21) * 1.7
    constant = (before + 0.3) - before
    assert np.ptp(constant) > 1e-15
    assert fit(before, constant, noise).note.startswith("Every point lies exactly")
    assert diagnose(before, constant).r2 is None
    with pytest.raises(DataProblem, match="Every value of x is the same"):
        fit(constant, before, noise)


@each_family
@pytest.mark.parametrize(("x_origin", "y_origin"), [(0, 0), (1.7e9, 0), (0, 1e9), (1e6, -1e6)])
def test_a_perfect_fit_is_seen_through_rounding(noise, x_origin, y_origin):
    for seed in range(10):
        random = np.random.default_rng(seed)
        x = random.lognormal(size=(random.choice([12, 200]), random.integers(1, 4)))
        best = fit(x + x_origin, x @ random.normal(size=x.shape[1]) + y_origin, noise)
        assert best.note.startswith("Every point lies exactly")


@each_family
def test_a_far_predictor_neither_hides_small_noise_nor_makes_others_collinear(noise):
    random = np.random.default_rng(0)
    x = random.normal(size=(40, 3))
    x[:, 2] = x[:, 1] + 1e-5 * x[:, 2]
    y = x[:, 1] + 1e-6 * random.normal(size=40)
    far = x + np.array([1e12, 0, 0])
    assert fit(far, y, noise).scale == pytest.approx(fit(x, y, noise).scale, rel=0.01)
    with pytest.raises(DataProblem, match="collinear"):
        fit(np.column_stack([far[:, 0], x[:, 0] / 60]), y, noise)
