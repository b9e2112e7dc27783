import numpy as np
import pytest
import statsmodels.api as sm
from scipy.stats import shapiro
from statsmodels.stats.diagnostic import het_breuschpagan
from statsmodels.stats.outliers_influence import variance_inflation_factor
from statsmodels.stats.stattools import durbin_watson

from core import generate, load
from core.diagnostics import diagnose

UNITLESS = ("r2", "adjusted_r2", "f", "f_p", "leverage", "standardised", "cooks_distance", "vif")
TESTS = ("breusch_pagan_p", "durbin_watson", "shapiro_p")


@pytest.mark.parametrize("name", ["cars", "engel", "stackloss", "anscombe3"])
def test_agrees_with_statsmodels(name):
    data = load(name)
    found, matrix = diagnose(data.x, data.y), sm.add_constant(data.x)
    model = sm.OLS(data.y, matrix).fit()
    influence = model.get_influence()
    expected = {
        "fitted": model.fittedvalues,
        "r2": model.rsquared,
        "adjusted_r2": model.rsquared_adj,
        "f": model.fvalue,
        "f_p": model.f_pvalue,
        "leverage": influence.hat_matrix_diag,
        "standardised": influence.resid_studentized_internal,
        "cooks_distance": influence.cooks_distance[0],
        "hc3_se": model.HC3_se,
        "breusch_pagan_p": het_breuschpagan(model.resid, matrix, robust=True)[1],
        "durbin_watson": durbin_watson(model.resid),
        "shapiro_p": shapiro(model.resid).pvalue,
    }
    for figure, value in expected.items():
        np.testing.assert_allclose(getattr(found, figure), value, rtol=1e-7, err_msg=figure)


def test_vif_keeps_the_intercept_and_needs_two_predictors():
    data = load("stackloss")
    expected = [variance_inflation_factor(sm.add_constant(data.x), column) for column in (1, 2, 3)]
    assert diagnose(data.x, data.y).vif == pytest.approx(expected)
    assert diagnose(data.x[:, 0], data.y).vif is None


@pytest.mark.parametrize(("unit", "origin"), [(1e-150, 0), (1e90, 0), (1, 1e15)])
def test_units_and_origin_change_nothing(unit, origin):
    data = load("stackloss")
    plain, moved = diagnose(data.x, data.y), diagnose(origin + unit * data.x, origin + unit * data.y)
    for figure in (*UNITLESS, *TESTS):
        np.testing.assert_allclose(getattr(moved, figure), getattr(plain, figure), rtol=1e-8, err_msg=figure)
    assert moved.hc3_se[1:] == pytest.approx(plain.hc3_se[1:])


def test_leverage_one_leaves_hc3_and_cook_undefined():
    data = load("anscombe4")
    found = diagnose(data.x, data.y)
    assert list(found.pinned) == [7]
    assert found.hc3_se is None
    assert found.cooks_distance is None
    assert found.standardised[7] == 0


@pytest.mark.parametrize(("slope", "r2"), [(0.3, 1), (0, None)])
def test_a_perfect_fit_has_nothing_to_test(slope, r2):
    x = np.arange(8) / 10
    found = diagnose(x, 0.1 + slope * x)
    assert found.r2 == found.adjusted_r2 == r2
    assert {getattr(found, figure) for figure in ("f", "f_p", "cooks_distance", "hc3_se", *TESTS)} == {None}


def test_residuals_of_one_size_leave_breusch_pagan_undefined():
    assert diagnose([0, 0, 1, 1], [0, 1, 0, 1]).breusch_pagan_p is None


@pytest.mark.filterwarnings("error")
def test_shapiro_wilk_samples_large_data():
    gaussian, laplace = (generate(20_000, noise=noise) for noise in ("gaussian", "laplace"))
    assert diagnose(laplace.x, laplace.y).shapiro_p < 1e-9 < 0.01 < diagnose(gaussian.x, gaussian.y).shapiro_p
