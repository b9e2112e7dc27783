import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import optimize

from core import fit, load
from core.design import design_for
from core.solvers.least_absolute.band import least_absolute_in_band
from core.solvers.least_absolute.simplex import least_absolute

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
